#include "core/base/parallel.h"

#include "core/base/findings.h"

#include <QThreadPool>
#include <QtConcurrentRun>

namespace tandem {
namespace {

Result<> guarded(const std::function<void()> &job) {
    try {
        job();
        return {};
    } catch (const std::exception &error) {
        return Finding::fail(kinds::internalError, {}, QString::fromUtf8(error.what()));
    }
}

} // namespace

Result<> runTogether(const QList<std::function<void()>> &jobs) {
    std::vector<Result<>> results(jobs.size());
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(jobs.size()));
    for (qsizetype i = 0; i < jobs.size(); ++i)
        std::ignore = QtConcurrent::run(&pool, [&, i] { results[i] = guarded(jobs[i]); });
    pool.waitForDone();
    const auto failed = std::ranges::find_if(results, [](const Result<> &result) { return !result; });
    return failed == results.end() ? Result<>() : *failed;
}

} // namespace tandem
