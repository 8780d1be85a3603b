#pragma once

#include "core/base/task.h"

#include <QFutureWatcher>
#include <QMutex>
#include <QPointer>
#include <QStringList>
#include <QThreadPool>
#include <QTimer>

#include <optional>

namespace tandem {

/// Runs core's blocking calls off the GUI thread, one at a time.
///
/// A new job takes the place of one that only looks: that one is stopped, and its result is dropped.
/// Nothing takes the place of a job that changes the PC, so disable the controls while isChanging().
class Worker : public QObject {
    Q_OBJECT
public:
    enum class Kind {
        Background, ///< Looks without being asked, and shows nothing.
        Looking,
        Changing,
    };

    /// The most lines of output that wait to be delivered.
    static constexpr int maxLines = 5000;

    Worker();
    /// Stops the job and waits for it.
    ~Worker() override;

    /// Calls `work(task)` on a worker thread, and then `done(result)` on this one if `owner` is still alive.
    /// A cancelled job reports too, since the user needs to hear how it ended.
    template <typename Work, typename Done>
    void run(Kind kind, QObject *owner, const QString &phase, Work work, Done done) {
        submit({kind, owner, phase, [work = std::move(work), done = std::move(done)](const Task &task) -> Ending {
                    return [done, result = work(task)] { done(result); };
                }});
    }

    void cancel();
    /// Stops the job and drops its result.
    void abandon();
    /// Abandons the job, and takes no other.
    void shutDown();

    [[nodiscard]] bool isIdle() const { return !m_running; }
    /// Whether the user is waiting for something.
    [[nodiscard]] bool isBusy() const { return current() && current()->kind != Kind::Background; }
    [[nodiscard]] bool isBusyFor(const QObject *owner) const { return isBusy() && current()->owner == owner; }
    [[nodiscard]] bool isChanging() const { return current() && current()->kind == Kind::Changing; }
    [[nodiscard]] bool isStopping() const { return current() && current()->stop.stop_requested(); }
    [[nodiscard]] Progress progress() const { return current() ? current()->progress : Progress{}; }

signals:
    /// A job began, ended or was asked to stop.
    void stateChanged();
    void progressed();
    void printed(const QObject *owner, const QStringList &lines);

private:
    using Ending = std::function<void()>;

    struct Job {
        Job(Kind jobKind, QObject *jobOwner, const QString &phase, std::function<Ending(const Task &)> jobWork)
            : kind(jobKind), owner(jobOwner), progress{phase}, work(std::move(jobWork)) {}

        Kind kind;
        QPointer<QObject> owner;
        bool isWanted = true; ///< False once its result is to be dropped.
        Progress progress;
        std::function<Ending(const Task &)> work;
        std::stop_source stop;
    };

    [[nodiscard]] const std::optional<Job> &current() const { return m_waiting ? m_waiting : m_running; }
    void submit(Job job);
    void start(Job job);
    void finish();
    /// Has deliver() called soon. The caller holds the mutex.
    void askForDelivery();
    void deliver();

    std::optional<Job> m_running;
    std::optional<Job> m_waiting; ///< Starts when the job that it replaces has stopped.
    bool m_shutDown = false;
    QTimer m_deliveryTimer;
    QFutureWatcher<Ending> m_watcher;
    QThreadPool m_pool; ///< Leaves the whole global pool to core's parallel surveys.

    QMutex m_mutex; ///< Guards the members below, which worker threads fill.
    QStringList m_lines;
    std::optional<Progress> m_progress;
    bool m_deliveryAsked = false;
};

} // namespace tandem
