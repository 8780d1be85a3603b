#include "hipbackend/failure.h"
#include "hipbackend/os/system.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <windows.h>

namespace tandem::hip::os {
namespace {

/// No path and no variable is longer.
constexpr DWORD longestText = 32768;

std::wstring widen(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                                    static_cast<int>(wide.size())));
    return wide;
}

std::string narrow(std::wstring_view wide) {
    std::string text(wide.size() * 3, '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

Failure systemFailure(DWORD code, const std::string &call) {
    std::wstring reason(1024, L'\0');
    reason.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                                 reason.data(), static_cast<DWORD>(reason.size()), nullptr));
    reason.erase(reason.find_last_not_of(L" \r\n") + 1);
    return {static_cast<int>(code), call + ": error " + std::to_string(code) + ": " + narrow(reason)};
}

std::filesystem::path moduleFile(HMODULE module) {
    std::wstring file(longestText, L'\0');
    const DWORD length = GetModuleFileNameW(module, file.data(), longestText);
    if (length == 0) {
        const DWORD code = GetLastError();
        throw systemFailure(code, "GetModuleFileNameW");
    }
    return file.substr(0, length);
}

bool isSeparator(char character) {
    return character == '\\' || character == '/';
}

} // namespace

const int missingLibraryError = ERROR_MOD_NOT_FOUND;
const int missingSymbolError = ERROR_PROC_NOT_FOUND;

std::filesystem::path toPath(std::string_view text) {
    return widen(text);
}

std::string toText(const std::filesystem::path &path) {
    return narrow(path.native());
}

bool isAbsolute(std::string_view path) {
    if (path.size() < 3)
        return false;
    return (path[1] == ':' && isSeparator(path[2])) || (isSeparator(path[0]) && isSeparator(path[1]));
}

std::optional<std::string> variable(const char *name) {
    const std::wstring wideName = widen(name);
    std::wstring value(longestText, L'\0');
    SetLastError(ERROR_SUCCESS);
    const DWORD length = GetEnvironmentVariableW(wideName.c_str(), value.data(), longestText);
    if (length == 0 && GetLastError() == ERROR_ENVVAR_NOT_FOUND)
        return std::nullopt;
    return narrow(value.substr(0, length));
}

void *loadLibrary(const std::filesystem::path &file) {
    // The altered search path is defined only for a path with backslashes.
    std::wstring native = file.native();
    std::replace(native.begin(), native.end(), L'/', L'\\');
    if (HMODULE library = LoadLibraryExW(native.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH))
        return library;
    const DWORD code = GetLastError();
    throw systemFailure(code, "LoadLibraryExW(" + narrow(native) + ")");
}

void *findSymbol(void *library, const char *name) {
    return reinterpret_cast<void *>(GetProcAddress(static_cast<HMODULE>(library), name));
}

std::filesystem::path libraryFileAt(const void *address) {
    HMODULE module = nullptr;
    if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                            static_cast<LPCWSTR>(address), &module)) {
        const DWORD code = GetLastError();
        throw systemFailure(code, "GetModuleHandleExW");
    }
    return moduleFile(module);
}

std::filesystem::path programFile() {
    return moduleFile(nullptr);
}

void exitAtOnce(int status) {
    std::fflush(nullptr);
    // Even _Exit would call every DLL's detach routine.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::_Exit(status);
}

void crash() {
    RaiseException(EXCEPTION_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, nullptr);
    std::abort();
}

} // namespace tandem::hip::os
