#pragma once

#include "core/setup/step.h"

#include <QDeadlineTimer>
#include <QFuture>

namespace tandem {

/// Detects the GPUs while pre-flight runs, so that the two together take no longer than their slowest check.
class LookAhead {
public:
    /// Starts at once, on `pool`. `host` must outlive the pool.
    LookAhead(QThreadPool &pool, const Host &host, const SetupRequest &request);
    /// Stops the work, and does not wait for it.
    ~LookAhead();
    Q_DISABLE_COPY_MOVE(LookAhead)

    /// Gives what prepareStep() would for Detect, output too. It blocks, so call it on a worker thread.
    /// It looks again if the first look failed, is over a minute old, or saw other adapters than there are now.
    [[nodiscard]] StepReport finish(const Task &task);

private:
    struct Found {
        StepReport report;
        QStringList lines;
    };

    const Host &m_host;
    SetupRequest m_request;
    std::stop_source m_stop;
    QDeadlineTimer m_staleAt{std::chrono::minutes(1)};
    QFuture<Found> m_found;
};

} // namespace tandem
