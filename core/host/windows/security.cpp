#include "core/host/windows/security.h"

#include "core/base/findings.h"
#include "core/base/win_path.h"
#include "core/host/findings.h"
#include "core/host/windows/win32.h"

#include <aclapi.h>
#include <sddl.h>

#include <vector>

namespace tandem::win32 {
namespace {

constexpr SECURITY_INFORMATION ownerAndAccess = OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;

// Older SDK headers lack this error.
constexpr DWORD reparsePointEncountered = 4395;

struct Descriptor {
    LocalMemory memory;
    PSID owner = nullptr;
    PACL acl = nullptr;
    bool isProtected = false;
};

Descriptor parse(const QString &sddl) {
    PSECURITY_DESCRIPTOR raw = nullptr;
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(wide(sddl), SDDL_REVISION_1, &raw, nullptr))
        return {};
    Descriptor descriptor{LocalMemory(raw)};
    BOOL present = FALSE;
    BOOL defaulted = FALSE;
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorOwner(raw, &descriptor.owner, &defaulted);
    GetSecurityDescriptorDacl(raw, &present, &descriptor.acl, &defaulted);
    GetSecurityDescriptorControl(raw, &control, &revision);
    descriptor.isProtected = (control & SE_DACL_PROTECTED) != 0;
    return descriptor;
}

QString sidText(PSID sid) {
    wchar_t *text = nullptr;
    if (!sid || !ConvertSidToStringSidW(sid, &text))
        return {};
    const LocalMemory memory(text);
    return QString::fromWCharArray(text);
}

bool isTrusted(PSID sid, const QString &trustedSid) {
    // SYSTEM, Administrators, TrustedInstaller, and CREATOR OWNER, which grants nothing by itself.
    static const QStringList trusted{"S-1-5-18", "S-1-5-32-544",
                                     "S-1-5-80-956008885-3418522649-1831038044-1853292631-2271478464", "S-1-3-0"};
    const QString text = sidText(sid);
    return !text.isEmpty() && (trusted.contains(text) || text == trustedSid);
}

// Wine keeps no owners or access lists. It makes them up from Unix modes, with its one account, an administrator,
// as the owner of everything; only what it grants to others means anything there.
QString madeUpOwner() {
    if (!isWine())
        return {};
    alignas(TOKEN_USER) BYTE buffer[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    DWORD size = 0;
    if (!GetTokenInformation(GetCurrentProcessToken(), TokenUser, buffer, sizeof(buffer), &size))
        return {};
    return sidText(reinterpret_cast<TOKEN_USER *>(buffer)->User.Sid);
}

bool folderAllows(const QString &path, Threat threat) {
    const Result<QString> sddl = folderSecurity(path);
    return !sddl || allowsUsers(*sddl, threat, madeUpOwner());
}

bool exists(const QString &path) {
    return GetFileAttributesW(wide(longForm(path))) != INVALID_FILE_ATTRIBUTES;
}

// An administrator has these, but switched off.
void enablePrivilege(const wchar_t *name) {
    HANDLE raw = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_PRIVILEGES, &raw))
        return;
    const Handle token(raw);
    TOKEN_PRIVILEGES privileges{.PrivilegeCount = 1};
    privileges.Privileges[0].Attributes = SE_PRIVILEGE_ENABLED;
    if (LookupPrivilegeValueW(nullptr, name, &privileges.Privileges[0].Luid))
        AdjustTokenPrivileges(raw, FALSE, &privileges, 0, nullptr, nullptr);
}

// Through the handle that holds the folder. Opening it again could fail unseen, and leave its contents unlocked.
DWORD listFolder(HANDLE folder, QStringList &names) {
    std::vector<quint64> buffer(8192);
    const auto size = static_cast<DWORD>(buffer.size() * sizeof(quint64));
    while (GetFileInformationByHandleEx(folder, FileIdBothDirectoryInfo, buffer.data(), size)) {
        for (const char *next = reinterpret_cast<const char *>(buffer.data()); next;) {
            const auto *entry = reinterpret_cast<const FILE_ID_BOTH_DIR_INFO *>(next);
            const QString name = QString::fromWCharArray(entry->FileName, qsizetype{entry->FileNameLength} / 2);
            if (name != u"." && name != u"..")
                names += name;
            next = entry->NextEntryOffset != 0 ? next + entry->NextEntryOffset : nullptr;
        }
    }
    const DWORD end = GetLastError();
    return end == ERROR_NO_MORE_FILES ? ERROR_SUCCESS : end;
}

// Walks down from the top, so that each item inherits from a parent that is already done. An owner can always
// rewrite permissions, so every item gets the new owner too.
DWORD secureTree(const QString &path, const Descriptor &top, const Descriptor &below, bool isTop) {
    // The handle names the item itself, never what a link points to. It keeps a folder from being swapped meanwhile
    // only if it may read it: Windows ignores the sharing mode of any other. A file in use must open all the same.
    const bool isFolder = (GetFileAttributesW(wide(longForm(path))) & FILE_ATTRIBUTE_DIRECTORY) != 0;
    const DWORD access = READ_CONTROL | WRITE_DAC | WRITE_OWNER | (isFolder ? FILE_LIST_DIRECTORY : 0);
    const auto open = [&](DWORD rights) {
        return fileHandle(CreateFileW(wide(longForm(path)), rights, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT,
                                      nullptr));
    };
    // With MAXIMUM_ALLOWED, SetSecurityInfo leaves alone what is below, which this walk visits anyway. Those rights
    // include deleting, so a folder that is some program's current one opens only without them.
    Handle item = isFolder ? open(access | MAXIMUM_ALLOWED) : nullptr;
    if (!item)
        item = open(access);
    BY_HANDLE_FILE_INFORMATION information{};
    if (!item || !GetFileInformationByHandle(item.get(), &information))
        return GetLastError();
    if (isFolder != ((information.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0))
        return ERROR_FILE_INVALID;
    // What a linked folder leads to would stay open to users, and is not Tandem's to change.
    if (isFolder && (information.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0)
        return top.isProtected || isTop ? reparsePointEncountered : ERROR_SUCCESS;

    const SECURITY_INFORMATION inheritance =
        isTop && top.isProtected ? PROTECTED_DACL_SECURITY_INFORMATION : UNPROTECTED_DACL_SECURITY_INFORMATION;
    DWORD status = SetSecurityInfo(item.get(), SE_FILE_OBJECT, ownerAndAccess | inheritance, top.owner, nullptr,
                                   isTop ? top.acl : below.acl, nullptr);
    if (!isFolder)
        return status;
    QStringList names;
    if (status == ERROR_SUCCESS)
        status = listFolder(item.get(), names);
    for (const QString &name : std::as_const(names)) {
        if (status == ERROR_SUCCESS)
            status = secureTree(winpath::join(path, name), top, below, false);
    }
    return status;
}

} // namespace

bool allowsUsers(const QString &sddl, Threat threat, const QString &trustedSid) {
    const Descriptor descriptor = parse(sddl);
    // No list at all grants everything.
    if (!descriptor.acl || !isTrusted(descriptor.owner, trustedSid))
        return true;
    ACCESS_MASK harmful = FILE_DELETE_CHILD | WRITE_DAC | WRITE_OWNER | GENERIC_ALL;
    if (threat != Threat::ReplacingChild)
        harmful |= DELETE;
    if (threat == Threat::Planting)
        harmful |= FILE_ADD_FILE | FILE_ADD_SUBDIRECTORY | GENERIC_WRITE;
    for (DWORD index = 0; index < descriptor.acl->AceCount; ++index) {
        ACCESS_ALLOWED_ACE *ace = nullptr;
        if (!GetAce(descriptor.acl, index, reinterpret_cast<void **>(&ace)))
            return true;
        // An entry that is only handed down does not touch this folder, but it does touch the programs in it.
        const bool applies = threat == Threat::Planting || (ace->Header.AceFlags & INHERIT_ONLY_ACE) == 0;
        // An entry with a condition begins like a plain one, and its condition may hold.
        const bool grants =
            ace->Header.AceType == ACCESS_ALLOWED_ACE_TYPE || ace->Header.AceType == ACCESS_ALLOWED_CALLBACK_ACE_TYPE;
        if (grants && applies && !isTrusted(&ace->SidStart, trustedSid) && (ace->Mask & harmful) != 0)
            return true;
    }
    return false;
}

bool isOpenToUsers(const QString &path) {
    if (!winpath::hasDrive(path))
        return true;
    // A missing folder is open to whoever can create it.
    QString folder = winpath::clean(path);
    while (!folder.isEmpty() && !exists(folder))
        folder = winpath::parent(folder);
    return folder.isEmpty() || folderAllows(folder, Threat::Planting) || hasOpenParent(folder);
}

bool hasOpenParent(const QString &path) {
    for (QString folder = winpath::parent(path); !folder.isEmpty(); folder = winpath::parent(folder)) {
        // A second drive's root lets users delete, which cannot move a root.
        const bool isRoot = winpath::parent(folder).isEmpty();
        if (folderAllows(folder, isRoot ? Threat::ReplacingChild : Threat::Replacing))
            return true;
    }
    return false;
}

Result<QString> folderSecurity(const QString &path) {
    PSECURITY_DESCRIPTOR raw = nullptr;
    const DWORD status =
        GetNamedSecurityInfoW(wide(path), SE_FILE_OBJECT, ownerAndAccess, nullptr, nullptr, nullptr, nullptr, &raw);
    if (status != ERROR_SUCCESS)
        return Finding::fail(kinds::fileUnreadable, {path, errorText(status)});
    const LocalMemory descriptor(raw);
    wchar_t *text = nullptr;
    if (!ConvertSecurityDescriptorToStringSecurityDescriptorW(raw, SDDL_REVISION_1, ownerAndAccess, &text, nullptr))
        return Finding::fail(kinds::fileUnreadable, {path, errorText(GetLastError())});
    const LocalMemory memory(text);
    return QString::fromWCharArray(text);
}

Result<> setFolderSecurity(const QString &path, const QString &sddl) {
    const Descriptor top = parse(sddl);
    if (!top.owner || !top.acl)
        return Finding::fail(kinds::writeFailed, {path, errorText(ERROR_INVALID_SECURITY_DESCR)}, sddl);
    // To give a folder to another owner, as unlocking does, and to open one that is closed to administrators.
    enablePrivilege(SE_RESTORE_NAME);
    enablePrivilege(SE_BACKUP_NAME);
    // Items below get no entries of their own, only what they inherit. Wine inherits nothing.
    const Descriptor below = parse(madeUpOwner().isEmpty() ? QStringLiteral("D:") : sddl);
    if (const DWORD status = secureTree(winpath::clean(path), top, below, true); status != ERROR_SUCCESS)
        return Finding::fail(kinds::writeFailed, {path, errorText(status)});
    return {};
}

} // namespace tandem::win32
