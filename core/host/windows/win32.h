#pragma once

#include <QDir>
#include <QRegularExpression>
#include <QString>

#include <windows.h>

#include <memory>

/// Small bridges between Qt's types and Win32's.
namespace tandem::win32 {

/// Valid for as long as `text` is.
[[nodiscard]] inline const wchar_t *wide(const QString &text) {
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

/// Lifts the 260-character limit, which ROCm's files pass. `path` must be absolute.
[[nodiscard]] inline QString longForm(const QString &path) {
    const QString plain = QDir::toNativeSeparators(QDir::cleanPath(path));
    return plain.startsWith(R"(\\)") ? R"(\\?\UNC)" + plain.mid(1) : R"(\\?\)" + plain;
}

/// The number comes first because Windows translates the sentence.
[[nodiscard]] inline QString errorText(DWORD code) {
    return QStringLiteral("error %1: %2").arg(QString::number(code), qt_error_string(static_cast<int>(code)));
}

/// As CommandLineToArgvW reads it: backslashes count double before a quote.
[[nodiscard]] inline QString quotedArgument(QString word) {
    // moc loses its place in a raw string that holds a quote.
    static const QRegularExpression beforeQuote("(\\\\*)\x22");
    static const QRegularExpression atEnd(R"((\\+)$)");
    return u'"' + word.replace(beforeQuote, "\\1\\1\\\x22").replace(atEnd, R"(\1\1)") + u'"';
}

[[nodiscard]] inline bool isWine() {
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
}

struct CloseHandleOnExit {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseHandleOnExit>;

/// Wraps what CreateFileW returned; null if it failed.
[[nodiscard]] inline Handle fileHandle(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

struct LocalFreeOnExit {
    void operator()(void *memory) const { LocalFree(memory); }
};
using LocalMemory = std::unique_ptr<void, LocalFreeOnExit>;

} // namespace tandem::win32
