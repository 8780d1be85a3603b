#include "core/doctor/log_examination.h"
#include "core/host/console.h"

#include "core/apps/find.h"
#include "core/doctor/findings.h"
#include "core/gpu/identify.h"

namespace tandem {

Result<LogExamination> examineLog(const Host &host, const TextSource &source, const Task &task) {
    const Result<Explanation> explanation = explain(source, joinGpus(host.devices().adapters, {}), task);
    if (!explanation)
        return explanation.error();
    LogExamination result{*explanation};
    if (!explanation->failure.line.isEmpty())
        result.app = apps::appOfPaths(host, explanation->failure.origin.paths, task);
    if (result.app)
        result.explanation.findings +=
            Finding::skipped(kinds::logIsFromApp, {result.app->name, console::typedWord(result.app->path)});
    return result;
}

} // namespace tandem
