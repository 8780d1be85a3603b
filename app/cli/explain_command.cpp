#include "app/cli/explain_command.h"

#include "core/doctor/logs/explain.h"
#include "core/gpu/identify.h"

namespace tandem::cli {

int explainFile(const Context &context) {
    const Result<Findings> findings =
        explain({context.arguments.operands.first()}, joinGpus(context.host.devices().adapters, {}), context.task);
    if (findings)
        return context.show(*findings);
    return context.task.isCancelled() ? context.show({findings.error()}) : refuse(context.output, findings.error());
}

} // namespace tandem::cli
