#include "app/cli/explain_command.h"

#include "app/cli/text_table.h"
#include "core/doctor/log_examination.h"

namespace tandem::cli {

int explainFile(const Context &context) {
    Output &output = context.output;
    const QString file = context.arguments.operands.first();
    inviteInput(output, file);
    const Result<LogExamination> examined = examineLog(context.host, {file}, context.task);
    // Ctrl+C cuts standard input short, which looks like its end or like an error.
    if (context.task.isCancelled())
        return context.show({Finding::cancelled()});
    if (!examined)
        return refuse(output, examined.error());
    const Explanation &explanation = examined->explanation;
    const int status = context.show(explanation.findings);
    if (const Table table = tableOf(explanation.failure); !table.rows.isEmpty())
        output.line(u'\n' + tableText(table, output.columns()).trimmed());
    Json failure = toJson(explanation.failure);
    failure["app"] = examined->app ? Json(examined->app->path) : Json();
    output.set("failure", failure);
    return status;
}

} // namespace tandem::cli
