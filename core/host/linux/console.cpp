#include "core/host/console.h"

#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace tandem::console {
namespace {

// Nothing registers a callback on it, so stopping it is one atomic operation, which a signal handler may make.
std::stop_source interrupted;

} // namespace

void write(Stream stream, const QString &text) {
    FILE *file = stream == Stream::Output ? stdout : stderr;
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), file);
    std::fflush(file);
}

bool isInteractive() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

std::stop_token watchForInterrupt() {
    // Without SA_RESTART, so that it also ends the wait for an answer.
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
