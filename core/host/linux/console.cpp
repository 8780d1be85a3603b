#include "core/host/console.h"

#include <QRegularExpression>

#include <csignal>
#include <cstdio>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace tandem::console {
namespace {

// Nothing registers a callback on it, so stopping it is one atomic operation, which a signal handler may make.
std::stop_source interrupted;

constexpr int usualColumns = 80;
constexpr int pollMilliseconds = 100;

} // namespace

Terminal terminalOf(Stream stream) {
    winsize size{};
    if (ioctl(stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return {};
    return {.columns = size.ws_col > 0 ? size.ws_col : usualColumns, .hasColours = true};
}

std::unique_ptr<native::Guard> allowColours() {
    return nullptr;
}

void write(Stream stream, const QString &text) {
    FILE *file = stream == Stream::Output ? stdout : stderr;
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), file);
    std::fflush(file);
}

bool isInteractive() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

std::optional<QString> readAnswer() {
    QByteArray line;
    // The signal may come just before a wait, or go to another thread, so no wait is long.
    while (!interrupted.stop_requested()) {
        pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
        if (poll(&input, 1, pollMilliseconds) <= 0)
            continue;
        char byte = 0;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            break;
        if (byte == '\n')
            return QString::fromUtf8(line);
        line += byte;
    }
    return std::nullopt;
}

QString endOfInputKeys() {
    return QStringLiteral("Ctrl+D");
}

QString typedWord(const QString &word) {
    static const QRegularExpression special(R"([^\w./-])", QRegularExpression::UseUnicodePropertiesOption);
    return word.contains(special) ? u'\'' + QString(word).replace(u'\'', R"('\'')") + u'\'' : word;
}

std::stop_token watchForInterrupt() {
    // Without SA_RESTART, so that it also ends a wait for standard input.
    struct sigaction action{};
    action.sa_handler = [](int) { interrupted.request_stop(); };
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    return interrupted.get_token();
}

void takeInputAsBytes() {}

int statusOfCrash(int code) {
    return 128 + code;
}

} // namespace tandem::console
