#include "core/base/parallel.h"

#include <QThreadPool>
#include <QtConcurrentRun>

namespace tandem {

void runTogether(const QList<std::function<void()>> &jobs) {
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(jobs.size()));
    for (const std::function<void()> &job : jobs)
        std::ignore = QtConcurrent::run(&pool, job);
    pool.waitForDone();
}

} // namespace tandem
