#include "core/setup/look_ahead.h"

#include "core/gpu/attachment.h"
#include "core/host/host.h"

#include <QtConcurrentRun>

#include <mutex>

namespace tandem {

LookAhead::LookAhead(QThreadPool &pool, const Host &host, const SetupRequest &request)
    : m_host(host), m_request(request) {
    m_found = QtConcurrent::run(&pool, [&host, request, stop = m_stop.get_token()] {
        Found found;
        std::mutex mutex;
        const auto keep = [&](const QString &line) {
            const std::lock_guard lock(mutex);
            found.lines << line;
        };
        found.report = prepareStep(Step::Detect, host, request, {.stop = stop, .onLine = keep});
        return found;
    });
}

LookAhead::~LookAhead() {
    m_stop.request_stop();
}

StepReport LookAhead::finish(const Task &task) {
    const std::stop_callback passOn(task.stop, [this] { m_stop.request_stop(); });
    // A look that is still going is waited for, and its failure stands: a driver that hangs would only hang again.
    const bool wasOver = m_found.isFinished();
    const Found found = m_found.result();
    if (wasOver && (found.report.outcome() != Outcome::Done || m_staleAt.hasExpired() ||
                    attachmentOf(found.report.machine.devices.adapters) != attachmentOf(m_host.devices().adapters)))
        return prepareStep(Step::Detect, m_host, m_request, task);
    for (const QString &line : found.lines)
        task.print(line);
    return found.report;
}

} // namespace tandem
