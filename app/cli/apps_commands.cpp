#include "app/cli/apps_commands.h"

#include "app/cli/cli_text.h"
#include "app/cli/commands.h"
#include "app/cli/install_commands.h"
#include "core/apps/check.h"
#include "core/apps/find.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/apps/proof.h"
#include "core/apps/start.h"
#include "core/host/findings.h"
#include "core/setup/app_repair.h"

namespace tandem::cli {
namespace {

/// The options that each action takes.
const QMap<QString, QStringList> appsOptions{{"list", {}},
                                             {"add", {}},
                                             {"forget", {}},
                                             {"check", {"gpu"}},
                                             {"repair", {"dry-run", "triton", "rocm", "index", "replace-zluda"}},
                                             {"pin", {"dry-run", "gpu", "desktop", "remedies"}},
                                             {"unpin", {"dry-run"}},
                                             {"start", {}}};

int conclude(const Context &context, const Findings &findings) {
    return findings.value(0).isBadInput() ? refuse(context.output, findings.first()) : context.show(findings);
}

int listApps(const Context &context) {
    const Result<Machine> machine = apps::surveyApps(context.host, context.request.settings, context.task);
    if (!machine)
        return context.show({machine.error()});
    StepReport listed;
    listed.machine = *machine;
    context.output.gpus(listed, false);
    showApps(context, *machine);
    return machine->apps->apps.isEmpty() ? context.show({Finding::skipped(kinds::noApps)}) : Done;
}

void noteAppsInJson(const Context &context) {
    const Result<Machine> machine = context.output.isJson()
                                        ? apps::surveyApps(context.host, context.request.settings, context.task)
                                        : Finding::cancelled();
    if (!machine)
        return;
    context.output.set("apps", apps::toJson(*machine, apps::proveApps(context.host, *machine, context.task)));
}

int repairApp(const Context &context, const QString &typed) {
    const Result<App> app = apps::appNamed(context.host, apps::findApps(context.host, context.task), typed);
    const Result<SetupRequest> request =
        app ? repairRequestFor(*app, context.request, context.arguments.has("replace-zluda")) : app.error();
    if (!request)
        return conclude(context, {request.error()});
    const StepReport report = prepareStep(Step::Install, context.host, *request, context.task);
    context.output.gpus(report, false);
    showRelease(context, report);
    return context.offer(stepProposer(Step::Install, *request), report);
}

int actOnApp(const Context &context, const QString &action) {
    const Arguments &arguments = context.arguments;
    const Settings &settings = context.request.settings;
    const QString typed = arguments.operands.value(1);
    const QStringList given = arguments.operands.mid(2);
    if (action == u"add" || action == u"forget")
        return conclude(context, (action == u"add" ? apps::addApp : apps::forgetApp)(context.host, typed));
    if (action == u"check")
        return conclude(context, apps::checkApp(context.host, settings, typed, arguments.value("gpu"), context.task));
    if (action == u"start")
        return conclude(context, apps::startApp(context.host, settings, typed, given, context.task));
    if (const int status = context.handleInterruptedRun(!arguments.has("dry-run")); status != Done)
        return status;
    if (action == u"repair")
        return repairApp(context, typed);
    apps::PinRequest request{typed, arguments.value("gpu")};
    if (arguments.has("desktop"))
        request.onDesktop = true;
    if (!given.isEmpty())
        request.arguments = given;
    if (const QString ids = arguments.value("remedies"); arguments.has("remedies"))
        request.remedies = ids == u"none" ? QStringList() : ids.split(u',');
    return context.offer(apps::pinProposer(settings, request));
}

int runApps(const Context &context) {
    if (!context.host.isWindowsPc())
        return context.show({Finding::fail(kinds::needsWindows)});
    const QString action = context.arguments.operands.value(0, "list");
    if (action == u"list")
        return listApps(context);
    const int status = actOnApp(context, action);
    if (status == Done)
        noteAppsInJson(context);
    return status;
}

Result<> checkAppsArguments(const Arguments &arguments) {
    const QString action = arguments.operands.value(0, "list");
    const QString command = "apps " + action;
    if (!appsOptions.contains(action)) {
        return usageError(Text::tr("%1 must be followed by: %2").arg("apps", appsOptions.keys().join(", ")), action,
                          appsOptions.keys());
    }
    const qsizetype count = action == u"list" ? 1 : 2;
    if (count == 2 && arguments.operands.value(1).isEmpty())
        return usageError(Text::tr("%1 must be followed by: %2").arg(command, action == u"add" ? "FOLDER" : "APP"));
    if (arguments.operands.size() > count && action != u"pin" && action != u"start")
        return usageError(Text::tr("%1 does not take \"%2\".").arg(command, arguments.operands[count]));
    if (action == u"pin" && !arguments.has("gpu"))
        return usageError(Text::tr("%1 needs --gpu.").arg(command));
    for (const QString &option : appsVerb().options.split(u' ')) {
        if (arguments.has(option) && option != u"yes" && !appsOptions[action].contains(option))
            return usageError(Text::tr("%1 does not take --%2.").arg(command, option));
    }
    return {};
}

} // namespace

void showApps(const Context &context, const Machine &machine) {
    const QMap<QString, apps::AppProof> proofs = apps::proveApps(context.host, machine, context.task);
    context.output.findings(machine.apps->notes);
    for (const App &app : machine.apps->apps) {
        context.output.heading(app.name + "  " + app.id);
        context.output.line("  " + app.path);
        Findings findings = apps::judgeApp(app, machine);
        if (proofs.contains(app.id))
            findings += proofs[app.id].finding;
        context.output.findingsOfApp(findings, app.id);
    }
    context.output.set("apps", apps::toJson(machine, proofs));
}

Verb appsVerb() {
    return {
        .name = "apps",
        .run = withChoices(runApps),
        .operands = "[ACTION APP]",
        .options = "yes dry-run gpu desktop remedies triton rocm index replace-zluda",
        .purpose = Text::tr("Find your apps, and put each on the right GPU"),
        .examples = {{"apps", Text::tr("List them, each with its id")},
                     {"apps repair comfyui", Text::tr("Give another app a PyTorch for these GPUs")},
                     {"apps pin comfyui --gpu dgpu -- --lowvram",
                      Text::tr("Make its shortcut, with an argument of your own")}},
        .guesses = "app comfyui",
        .actions = {{"list", Text::tr("Say what each app would do, and where it is running")},
                    {"add FOLDER", Text::tr("Add a folder that has a Python")},
                    {"forget FOLDER", Text::tr("Take such a folder off the list")},
                    {"check APP", Text::tr("Test the app's PyTorch on its GPU")},
                    {"repair APP", Text::tr("Give the app a PyTorch for these GPUs")},
                    {"pin APP", Text::tr("Make a shortcut that starts it on the GPU that --gpu names")},
                    {"unpin APP", Text::tr("Remove its shortcuts")},
                    {"start APP", Text::tr("Start it as its shortcut does")}},
        .newOptions = {{"desktop", "", Text::tr("Put a shortcut on the desktop too")},
                       {"remedies", "ID,...", Text::tr("Start it with these remedies of the doctor's, or with none")},
                       {"replace-zluda", "", Text::tr("Repair even an app that uses ZLUDA")}},
        .check = checkAppsArguments};
}

} // namespace tandem::cli
