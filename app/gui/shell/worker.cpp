#include "app/gui/shell/worker.h"

#include <QtConcurrentRun>

#include <utility>

namespace tandem {
namespace {

constexpr std::chrono::milliseconds deliveryDelay{50};
constexpr qsizetype maxLineLength = 2000;

} // namespace

Worker::Worker() {
    m_deliveryTimer.setSingleShot(true);
    m_deliveryTimer.setInterval(deliveryDelay);
    connect(&m_deliveryTimer, &QTimer::timeout, this, &Worker::deliver);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Worker::finish);
}

Worker::~Worker() {
    if (m_running)
        m_running->stop.request_stop();
    m_pool.waitForDone();
}

void Worker::cancel() {
    if (!current())
        return;
    (m_waiting ? m_waiting : m_running)->stop.request_stop();
    emit stateChanged();
}

void Worker::abandon() {
    m_waiting.reset();
    if (m_running)
        m_running->isWanted = false;
    cancel();
}

void Worker::shutDown() {
    m_shutDown = true;
    abandon();
}

void Worker::submit(Job job) {
    if (m_shutDown || isChanging() || (m_running && job.kind == Kind::Background))
        return;
    if (m_running) {
        m_running->isWanted = false;
        m_running->stop.request_stop();
        m_waiting = std::move(job);
    } else {
        start(std::move(job));
    }
    emit stateChanged();
}

void Worker::start(Job job) {
    Task task{.stop = job.stop.get_token()};
    if (job.kind != Kind::Background) {
        task.onLine = [this](const QString &line) {
            const QMutexLocker lock(&m_mutex);
            if (m_lines.size() == maxLines)
                m_lines.removeFirst();
            m_lines << line.left(maxLineLength);
            askForDelivery();
        };
        task.onProgress = [this](const Progress &progress) {
            const QMutexLocker lock(&m_mutex);
            m_progress = progress;
            askForDelivery();
        };
    }
    m_running = std::move(job);
    m_watcher.setFuture(QtConcurrent::run(&m_pool, std::move(m_running->work), task));
}

void Worker::finish() {
    deliver();
    const Ending ending = m_watcher.result();
    const bool isWanted = m_running->owner && m_running->isWanted;
    m_running.reset();
    if (m_waiting)
        start(*std::exchange(m_waiting, std::nullopt));
    // The result goes first, so that nobody sees an idle worker beside a stale page.
    if (isWanted)
        ending();
    emit stateChanged();
}

void Worker::askForDelivery() {
    if (!std::exchange(m_deliveryAsked, true))
        QMetaObject::invokeMethod(&m_deliveryTimer, qOverload<>(&QTimer::start), Qt::QueuedConnection);
}

void Worker::deliver() {
    QMutexLocker lock(&m_mutex);
    const QStringList lines = std::exchange(m_lines, {});
    const std::optional<Progress> latest = std::exchange(m_progress, std::nullopt);
    m_deliveryAsked = false;
    lock.unlock();

    if (!m_running || !m_running->isWanted)
        return;
    if (!lines.isEmpty())
        emit printed(m_running->owner, lines);
    if (latest) {
        m_running->progress = *latest;
        emit progressed();
    }
}

} // namespace tandem
