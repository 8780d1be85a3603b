#include "core/host/shortcut.h"

#include "core/host/findings.h"
#include "core/host/windows/win32.h"

#include <QScopeGuard>

#include <shlobj.h>
#include <wrl/client.h>

namespace tandem::native {
namespace {

HRESULT saveLink(const QString &path, const Shortcut &shortcut) {
    QStringList words;
    for (const QString &word : shortcut.arguments)
        words += win32::quotedArgument(word);
    const QString program = QDir::toNativeSeparators(shortcut.program);
    Microsoft::WRL::ComPtr<IShellLinkW> link;
    Microsoft::WRL::ComPtr<IPersistFile> file;
    HRESULT status =
        CoCreateInstance(CLSID_ShellLink, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(link.GetAddressOf()));
    status = SUCCEEDED(status) ? link->SetPath(win32::wide(program)) : status;
    status = SUCCEEDED(status) ? link->SetArguments(win32::wide(words.join(u' '))) : status;
    status = SUCCEEDED(status) ? link.As(&file) : status;
    return SUCCEEDED(status) ? file->Save(win32::wide(path), TRUE) : status;
}

} // namespace

// Qt takes a .lnk for a link to follow, and would write over the program that it names.
Result<> saveShortcut(const QString &nativePath, const Shortcut &shortcut) {
    const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const auto leave = qScopeGuard([com] {
        if (SUCCEEDED(com))
            CoUninitialize();
    });
    const QString path = QDir::toNativeSeparators(nativePath);
    if (const HRESULT status = saveLink(path, shortcut); FAILED(status))
        return Finding::fail(kinds::writeFailed, {path, win32::errorText(static_cast<DWORD>(status))});
    return {};
}

} // namespace tandem::native
