#include "core/host/console.h"

#include "core/env/power_shell.h"
#include "core/host/windows/win32.h"

#include <QRegularExpression>

#include <fcntl.h>
#include <io.h>

#include <array>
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
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

DWORD idOf(Stream stream) {
    return stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
}

class VirtualTerminal {
public:
    explicit VirtualTerminal(DWORD stream) : m_handle(GetStdHandle(stream)) {
        m_isChanged = GetConsoleMode(m_handle, &m_mode) &&
                      SetConsoleMode(m_handle, m_mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ~VirtualTerminal() {
        if (m_isChanged)
            SetConsoleMode(m_handle, m_mode);
    }
    Q_DISABLE_COPY_MOVE(VirtualTerminal)

private:
    HANDLE m_handle;
    DWORD m_mode = 0;
    bool m_isChanged = false;
};

// The streams usually share one mode, so they are put back in the opposite order.
struct VirtualTerminals : native::Guard {
    VirtualTerminal output{STD_OUTPUT_HANDLE};
    VirtualTerminal errors{STD_ERROR_HANDLE};
};

} // namespace

Terminal terminalOf(Stream stream) {
    HANDLE handle = GetStdHandle(idOf(stream));
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleMode(handle, &mode) || !GetConsoleScreenBufferInfo(handle, &screen))
        return {};
    // Wine accepts the mode, and then shows the codes as text.
    return {.columns = screen.srWindow.Right - screen.srWindow.Left + 1,
            .hasColours = (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0 && !win32::isWine()};
}

std::unique_ptr<native::Guard> allowColours() {
    return std::make_unique<VirtualTerminals>();
}

void write(Stream stream, const QString &text) {
    const DWORD id = idOf(stream);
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

std::optional<QString> readAnswer() {
    QString line;
    while (!line.endsWith(u'\n')) {
        std::array<wchar_t, 256> piece{};
        DWORD count = 0;
        // Ctrl+C ends the read with no characters, and may do so before its handler has run.
        if (interrupted.stop_requested() ||
            !ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), piece.data(), static_cast<DWORD>(piece.size()), &count,
                          nullptr) ||
            count == 0)
            return std::nullopt;
        line += QString::fromWCharArray(piece.data(), count);
    }
    return line.trimmed();
}

QString endOfInputKeys() {
    return QStringLiteral("Ctrl+Z, Enter");
}

QString typedWord(const QString &word) {
    static const QRegularExpression special(R"([^\w.:\\/-])", QRegularExpression::UseUnicodePropertiesOption);
    if (!word.contains(special))
        return word;
    // Double quotes serve both cmd and PowerShell, unless one of them would act on what is inside.
    // Then it is spelled for PowerShell alone.
    static const QRegularExpression active(R"([$`%\x{201C}-\x{201E}])");
    // A final backslash would escape the quote.
    const QString folder = word.endsWith(u'\\') ? word + u'.' : word;
    return folder.contains(active) ? powerShellLiteral(folder) : u'"' + folder + u'"';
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
