#include "app/cli/step_commands.h"

#include "app/cli/cli_text.h"
#include "app/cli/findings.h"
#include "app/cli/install_commands.h"
#include "core/base/advice.h"
#include "core/setup/findings.h"
#include "core/setup/rollback.h"

namespace tandem::cli {
namespace {

int runStep(Context &context, Step step, Remember remember, bool &isPending) {
    StepReport report = prepareStep(step, context.host, context.request, context.task);
    if (step == Step::Validate && !context.arguments.has("dry-run")) {
        noteResults(report, context.host);
        if (!context.arguments.has("check") && !context.arguments.has("gpu")) {
            // Setting up a PC that is set up writes nothing.
            noteRun(report, context.host, context.arguments.command == u"setup" ? Repeat::IsDropped : Repeat::Replaces);
            if (const Result<QList<CheckRun>> runs = readRuns(context.host))
                report.findings += judgeDriverChange(*runs);
        }
    }
    if (context.arguments.has("forget-absent") && !context.request.listing)
        forgetAbsentGpus(context.request.settings, report.machine.gpus);
    const bool isQuietSetup = context.arguments.command == u"setup" && context.output.isQuiet();
    context.output.gpus(report, step == Step::Detect && !isQuietSetup);
    if (report.findings.value(0).isBadInput())
        return refuse(context.output, report.findings.first());
    if (context.arguments.command == u"setup" && !changesPc(step))
        context.output.findingsInBrief(report.findings);
    if (const int status = context.show(report.findings); status != Done)
        return status;
    if (step == Step::Install)
        showRelease(context, report);
    if (changesPc(step))
        context.output.preview(report.preview);
    isPending = report.hasWork();
    if (context.arguments.has("dry-run"))
        return Done;
    if (const int status = isPending ? context.confirm() : Done; status != Done)
        return status;
    isPending = false;
    return context.show(completeStep(report, context.host, context.request, context.task, remember).findings);
}

} // namespace

int runSteps(Context &context) {
    QList<Step> steps = setupSteps;
    const int first = context.arguments.has("validate-only") ? static_cast<int>(Step::Validate)
                                                             : context.arguments.value("skip-to-step").toInt();
    const bool isSetup = context.arguments.command == u"setup";
    steps.removeIf([&](Step step) {
        return isSetup ? static_cast<int>(step) < first : stepId(step) != context.arguments.command;
    });
    const bool willChange = std::ranges::any_of(steps, changesPc);
    if (const int status = context.handleInterruptedRun(willChange && !context.arguments.has("dry-run"));
        status != Done)
        return status;

    for (const Step step : std::as_const(steps)) {
        if (isSetup && !context.output.isQuiet())
            context.output.heading(Text::tr("Step %1 of 6: %2").arg(static_cast<int>(step)).arg(stepTitle(step)));
        bool isPending = false;
        const Remember remember = step == steps.last() ? Remember::Always : Remember::AfterChange;
        if (const int status = runStep(context, step, remember, isPending); status != Done)
            return status;
        if (isSetup && isPending && step == Step::Install)
            return context.show({Finding::skipped(kinds::dryRunStops)});
    }
    if (isSetup && !context.arguments.has("dry-run"))
        context.output.remark(
            u'\n' + withSandboxOption(Text::tr("Done. To take Tandem's changes back, run \"tandem-cli rollback\".")));
    return Done;
}

int rollback(const Context &context) {
    using Kind = UndoRequest::Kind;
    const Kind kind = context.arguments.has("entry") ? Kind::Entry
                      : context.arguments.has("all") ? Kind::Everything
                                                     : Kind::Setup;
    const int status = context.offer(rollbackProposer({kind, context.arguments.value("entry").toInt()}));
    if (status == Done && kind != Kind::Entry) {
        for (const Repair &repair : repairsForGoals(context.host, context.task))
            context.output.findings({Finding::warn(kinds::repairKept, {repair.app, repair.entry})});
    }
    return status;
}

int recover(const Context &context) {
    return context.recover(context.arguments.has("finish"));
}

int history(const Context &context) {
    const Result<QList<JournalEntry>> entries = readHistory(context.host, context.task);
    if (!entries)
        return context.show({entries.error()});
    context.output.history(*entries);
    return context.handleInterruptedRun(false);
}

} // namespace tandem::cli
