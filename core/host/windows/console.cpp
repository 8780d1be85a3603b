#include "core/host/console.h"

#include "core/host/windows/win32.h"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

namespace tandem::console {
namespace {

std::stop_source interrupted;

// _isatty() would also say yes to NUL.
bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != FALSE;
}

BOOL WINAPI onControl(DWORD event) {
    interrupted.request_stop();
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

} // namespace

void write(Stream stream, const QString &text) {
    const DWORD id = stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
    DWORD written = 0;
    if (isConsole(id)) {
        WriteConsoleW(GetStdHandle(id), text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
    } else {
        const QByteArray bytes = text.toUtf8().replace("\n", "\r\n");
        WriteFile(GetStdHandle(id), bytes.constData(), static_cast<DWORD>(bytes.size()), &written, nullptr);
    }
}

bool isInteractive() {
    return isConsole(STD_INPUT_HANDLE) && isConsole(STD_ERROR_HANDLE);
}

std::stop_token watchForInterrupt() {
    SetConsoleCtrlHandler(onControl, TRUE);
    return interrupted.get_token();
}

void takeInputAsBytes() {
    if (!isConsole(STD_INPUT_HANDLE))
        _setmode(_fileno(stdin), _O_BINARY);
}

int statusOfCrash(int code) {
    return code;
}

} // namespace tandem::console
