#include "app/cli/explain_command.h"

#include "core/gpu/identify.h"
#include "core/logs/explain.h"

namespace tandem::cli {

int explainFile(const Context &context) {
    const QString file = context.arguments.operands.first();
    inviteInput(context.output, file);
    const Result<Findings> findings = explain({file}, joinGpus(context.host.devices().adapters, {}), context.task);
    // Ctrl+C cuts standard input short, which looks like its end or like an error.
    if (context.task.isCancelled())
        return context.show({Finding::cancelled()});
    return findings ? context.show(*findings) : refuse(context.output, findings.error());
}

} // namespace tandem::cli
