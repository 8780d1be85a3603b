#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace tandem {

struct Progress {
    QString phase;        ///< A translated line that says what is going on.
    int thousandths = -1; ///< How far that phase is; negative when nobody can know.
};

/// The line between running work and whoever waits for it. The sinks are called on worker threads, several at once.
struct Task {
    std::stop_token stop;
    std::function<void(const QString &)> onLine;
    std::function<void(const Progress &)> onProgress;

    [[nodiscard]] bool isCancelled() const { return stop.stop_requested(); }

    void print(const QString &line) const {
        if (onLine)
            onLine(line);
    }

    void report(const QString &phase, int thousandths = -1) const {
        if (onProgress)
            onProgress({phase, thousandths});
    }

    /// For work whose output is read by Tandem and means nothing to the user.
    [[nodiscard]] Task silent() const { return {.stop = stop}; }
    /// For work that must not be cancelled.
    [[nodiscard]] Task toTheEnd() const { return {.onLine = onLine, .onProgress = onProgress}; }
};

} // namespace tandem
