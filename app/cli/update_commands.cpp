#include "app/cli/update_commands.h"
#include "app/cli/apps_commands.h"
#include "app/cli/models_commands.h"
#include "core/apps/find.h"
#include "core/plan/executor.h"

#include "app/cli/cli_text.h"
#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/install_commands.h"
#include "app/cli/text_table.h"
#include "core/host/findings.h"
#include "core/machine/report_json.h"
#include "core/setup/go_back.h"
#include "core/update/findings.h"
#include "core/update/speed_history.h"
#include "core/update/status.h"
#include "core/update/update.h"

namespace tandem::cli {
namespace {

Json offerJson(const UpdateOffer &offer) {
    return {{"installed", textOrNull(offer.installed)},
            {"available", offer.release ? Json(offer.release->version) : Json()}};
}

int checkForUpdate(const Context &context) {
    const UpdateOffer offer = lookForUpdate(context.host, context.request, context.task);
    if (context.request.rocmVersion.isEmpty() && context.request.index.isEmpty() && !context.arguments.has("dry-run"))
        noteOffer(context.host, offer);
    context.output.set("update", offerJson(offer));
    return context.show(offer.findings);
}

int installUpdate(const Context &context) {
    const UpdateReport report = proposeUpdate(context.host, context.request, context.task);
    context.output.gpus(report, false);
    Json update = offerJson(report.offer);
    context.output.set("update", update);
    if (report.offer.release)
        showRelease(context.output, *report.offer.release);
    if (const int status = context.show(report.findings); status != Done)
        return status;
    context.output.preview(report.preview);
    if (!report.hasWork() || context.arguments.has("dry-run"))
        return Done;
    if (const int status = context.confirm(); status != Done)
        return status;

    const auto trial = std::make_shared<UpdateTrial>();
    const Findings findings = apply(updateProposer(context.request, trial), report, context.host, context.task);
    const auto runJson = [](const CheckRun &run) { return run.gpus.isEmpty() ? Json() : toJson(run); };
    update["installed"] = textOrNull(readVenv(context.host, report.machine.venv.folder).rocmVersion());
    update["before"] = runJson(trial->runBefore);
    update["after"] = runJson(trial->runAfter);
    context.output.set("update", update);
    context.output.speeds(report.machine.gpus, trial->runAfter);
    return context.show(findings);
}

int runUpdate(const Context &context) {
    if (!context.host.isWindowsPc())
        return context.show({Finding::fail(kinds::needsWindows)});
    const bool onlyLooks = context.arguments.has("check") || context.arguments.has("dry-run");
    const QString venv = venvFolder(context.request.settings.root);
    const Result<AsideState> aside = readAside(context.host, venv);
    if (const int status = context.handleInterruptedRun(!onlyLooks); status != Done)
        return status;
    // Recovering from a change that was cut off is itself the step back.
    const bool hasRecovered = aside && aside->isUnsettled() && !Executor::isBusy(context.host) && !onlyLooks;
    if (context.arguments.has("back"))
        return hasRecovered ? Done : context.offer(goBackProposer(venv));
    return context.arguments.has("check") ? checkForUpdate(context) : installUpdate(context);
}

Result<> checkUpdateArguments(const Arguments &arguments) {
    if (!arguments.operands.isEmpty())
        return usageError(Text::tr("%1 does not take \"%2\".").arg(arguments.command, arguments.operands.first()));
    for (const char *other : {"check", "rocm", "index"}) {
        if (arguments.has("back") && arguments.has(other))
            return usageError(Text::tr("--%1 and --%2 cannot be used together.").arg("back", other));
    }
    return {};
}

void sayVersions(const Output &output, const StoredStatus &status) {
    const Venv &venv = status.machine.venv;
    const QString none = Text::tr("(not installed)");
    output.say("ROCm " + venv.packages.value("rocm", none), "  ");
    output.say("PyTorch " + venv.packages.value("torch", none), "  ");
    if (status.earlier)
        output.say(Text::tr("Set aside: ROCm %1, PyTorch %2")
                       .arg(status.earlier->before.value("rocm", none), status.earlier->before.value("torch", none)),
                   "  ");
}

int showStatus(const Context &context) {
    const Result<StoredStatus> status = readStatus(context.host, context.request.settings, context.task);
    if (!status)
        return context.show({status.error()});
    Output &output = context.output;
    const Venv &venv = status->machine.venv;
    StepReport listed;
    listed.machine = status->machine;
    output.gpus(listed, true);
    output.speeds(status->machine.gpus, status->runs.value(status->runs.size() - 1));
    const auto versionsOf = [](const Versions &packages) {
        return Json{{"rocm", textOrNull(packages.value("rocm"))}, {"torch", textOrNull(packages.value("torch"))}};
    };
    output.set("goals", goalIds(context.request.settings.goals));
    output.set("installed", versionsOf(venv.packages));
    output.set("earlier", status->earlier ? versionsOf(status->earlier->before) : Json());
    output.set("update", {{"installed", textOrNull(venv.rocmVersion())},
                          {"available", textOrNull(status->notes.offerOver(venv.rocmVersion()))},
                          {"lastAsked", textOrNull(status->notes.lastAsked.toString(Qt::ISODate))},
                          {"asksDaily", status->notes.asksDaily},
                          {"failed", status->notes.failed}});
    Json runs = Json::array();
    for (const CheckRun &run : status->runs)
        runs.push_back(toJson(run));
    output.set("runs", runs);

    sayVersions(output, *status);
    if (!status->runs.isEmpty())
        output.line(u'\n' + tableText(speedTableOf(status->runs, status->machine.isSimulated), output.columns()));
    output.findings(status->unreadable + status->judgeLastRun() + status->news());
    const Result<Machine> withApps = context.host.isWindowsPc()
                                         ? apps::surveyApps(context.host, context.request.settings, context.task)
                                         : Result(Machine{.apps = AppFacts()});
    if (!withApps)
        return context.show({withApps.error()});
    showApps(context, *withApps);
    if (const int listing = showModels(context, *withApps); listing != Done)
        return listing;
    return context.handleInterruptedRun(false);
}

} // namespace

Verb updateVerb() {
    return {.name = "update",
            .run = withChoices(runUpdate),
            .options = "yes dry-run check rocm index back",
            .purpose = Text::tr("Move to a newer ROCm, and go back if it breaks a check"),
            .examples = {{"update --check", Text::tr("See whether there is a newer release")},
                         {"update", Text::tr("Install it, and compare each GPU before and after")},
                         {"update --back", Text::tr("Return to the earlier version")}},
            .guesses = "upgrade downgrade",
            .newOptions = {{"check", "", Text::tr("Only ask whether there is a newer release")},
                           {"back", "", Text::tr("Return to the version that is set aside")}},
            .check = checkUpdateArguments};
}

Verb statusVerb() {
    return {.name = "status",
            .run = withChoices(showStatus),
            .purpose = Text::tr("Show the versions and the stored results; it tests nothing"),
            .examples = {{"status", Text::tr("See what is installed, and how the last checks ended")}},
            .guesses = "info"};
}

} // namespace tandem::cli
