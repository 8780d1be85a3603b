#pragma once

#include "core/base/task.h"

#include <QElapsedTimer>
#include <QList>

namespace tandem {

/// Turns byte counts into progress, with the recent speed and the time left.
class DownloadMeter {
public:
    DownloadMeter() { m_clock.start(); }
    /// Reports a few times a second at most. `total` is zero if unknown.
    void update(qint64 done, qint64 total, const Task &task);
    [[nodiscard]] static Progress describe(qint64 done, qint64 total, qint64 bytesPerSecond);

private:
    struct Sample {
        qint64 milliseconds = 0;
        qint64 done = 0;
    };
    QElapsedTimer m_clock;
    QList<Sample> m_samples;
};

} // namespace tandem
