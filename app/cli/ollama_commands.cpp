#include "app/cli/ollama_commands.h"
#include "core/ollama/pull.h"

#include "app/cli/cli_text.h"
#include "app/cli/commands.h"
#include "app/cli/text_table.h"
#include "core/ollama/findings.h"
#include "core/ollama/proof.h"
#include "core/ollama/start.h"
#include "core/ollama/toggle.h"
#include "core/ollama/variables.h"
#include "core/sandbox/ollama/real_ollama.h"

namespace tandem::cli {
namespace {

const QStringList planningActions{"on", "off", "pin", "unpin", "pull"};

// The simulated Ollama takes whatever address is stored, and would pass for the real server that is there.
void sayIfHostIsNotContacted(const Context &context) {
    if (!context.host.isSimulated() || sandbox::isRealOllama(*ollamaOf(context.host)))
        return;
    const Result<StoredEnvironment> environment = context.host.readEnvironment();
    if (!environment || ollama::valueOf(environment->newShell(), ollama::hostName).isEmpty())
        return;
    const QString note = Text::tr("This sandbox simulates Ollama, so the server that its OLLAMA_HOST names is not "
                                  "contacted. To reach a real one on this PC, put %1 in the sandbox's pc.json.")
                             .arg(R"("ollama": {"real": true})");
    context.output.set("note", note);
    context.output.say(note + u'\n');
}

StepReport describeOllama(const Context &context) {
    StepReport report = prepareStep(Step::Ollama, context.host, context.request, context.task);
    context.output.gpus(report, false);
    if (report.ollama)
        context.output.set("ollama", toJson(*report.ollama));
    return report;
}

int status(const Context &context) {
    const StepReport report = describeOllama(context);
    if (report.ollama && context.host.isWindowsPc() && report.ollama->state.installed)
        context.show({report.ollamaIsOn ? Finding::pass(kinds::ollamaOn) : Finding::pass(kinds::ollamaOff)});
    const int exitStatus = context.show(report.findings);
    if (report.ollama && report.ollama->state.running && !report.ollama->state.trouble)
        context.output.line(u'\n' + tableText(modelTable(*report.ollama), context.output.columns()));
    return exitStatus;
}

int test(const Context &context) {
    const StepReport report = describeOllama(context);
    if (!report.ollama)
        return context.show(report.findings);
    if (const QStringList &loaded = report.ollama->state.loaded; !loaded.isEmpty())
        context.output.say(Text::tr("Ollama may unload these to make room: %1").arg(loaded.join(", ")));
    const OllamaProof proof = proveOllama(context.host, report.machine, report.ollama->chosen, context.task);
    context.output.set("proof", toJson(proof));
    if (!proof.models.isEmpty())
        context.output.line(tableText(proofTable(proof), context.output.columns()));
    return context.show(proof.findings);
}

int change(const Context &context) {
    const Arguments &arguments = context.arguments;
    OllamaRequest request{.on = arguments.operands.first() != u"off"};
    if (arguments.operands.size() > 1)
        request.pins.insert(arguments.operands.last(), arguments.value("gpu"));
    if (arguments.has("at-sign-in"))
        request.atSignIn = arguments.value("at-sign-in") == u"yes";
    const int exitStatus = context.offer(ollamaProposer(context.request.settings, request));
    if (context.output.isJson() && exitStatus == Done)
        describeOllama(context);
    return exitStatus;
}

Result<> checkOllamaArguments(const Arguments &arguments) {
    const QString action = arguments.operands.value(0);
    QStringList actions;
    const Verb verb = ollamaVerb();
    for (const Explained &known : verb.actions)
        actions += known.typed.section(u' ', 0, 0);
    if (!actions.contains(action))
        return usageError(Text::tr("%1 must be followed by: %2").arg("ollama", actions.join(", ")), action, actions);
    const QString command = "ollama " + action;
    const qsizetype count = action.endsWith("pin") || action == u"pull" ? 2 : 1;
    if (arguments.operands.size() > count)
        return usageError(Text::tr("%1 does not take \"%2\".").arg(command, arguments.operands[count]));
    if (arguments.operands.value(count - 1).isEmpty())
        return usageError(Text::tr("%1 must be followed by: %2").arg(command, "MODEL"));
    if (action == u"pin" && !arguments.has("gpu"))
        return usageError(Text::tr("%1 needs --gpu.").arg(command));
    if (action != u"pin" && arguments.has("gpu"))
        return usageError(Text::tr("%1 does not take --%2.").arg(command, "gpu"));
    if (action != u"on" && action != u"pin" && arguments.has("at-sign-in"))
        return usageError(Text::tr("%1 does not take --%2.").arg(command, "at-sign-in"));
    if (!planningActions.contains(action) && arguments.has("dry-run"))
        return usageError(Text::tr("%1 does not take --%2.").arg(command, "dry-run"));
    return {};
}

int runOllama(const Context &context) {
    const QString action = context.arguments.operands.first();
    const bool plans = planningActions.contains(action);
    if (const int exitStatus = context.handleInterruptedRun(plans && !context.arguments.has("dry-run"));
        exitStatus != Done)
        return exitStatus;
    sayIfHostIsNotContacted(context);
    if (action == u"pull")
        return context.offer(ollamaPuller(context.arguments.operands.last()));
    if (plans)
        return change(context);
    if (action == u"start")
        return context.show(applyUnasked(ollamaStarter(), context.host, context.task));
    if (action == u"resume")
        return context.show(resumeOllama(context.host, context.task));
    return action == u"test" ? test(context) : status(context);
}

} // namespace

Verb ollamaVerb() {
    return {.name = "ollama",
            .run =
                [](Context &context) {
                    return context.arguments.operands.first() == u"off" ? runOllama(context)
                                                                        : withChoices(runOllama)(context);
                },
            .operands = "ACTION [MODEL]",
            .options = "yes dry-run gpu at-sign-in",
            .purpose = Text::tr("Run one Ollama model on each GPU"),
            .examples = {{"ollama on --dry-run", Text::tr("See the plan, and change nothing")},
                         {"ollama pin gemma4:12b --gpu igpu", Text::tr("Keep a model on the iGPU")}},
            .actions = {{"status", Text::tr("Show Ollama's state and its models")},
                        {"on", Text::tr("Let Ollama use every GPU")},
                        {"off", Text::tr("Put Ollama's settings back")},
                        {"pin MODEL", Text::tr("Keep a model on the GPU that --gpu names")},
                        {"unpin MODEL", Text::tr("Let Ollama choose the model's GPU again")},
                        {"pull MODEL", Text::tr("Download a model from Ollama's library")},
                        {"test", Text::tr("Prove that each GPU runs a model")},
                        {"start", Text::tr("Start Ollama")},
                        {"resume", Text::tr("Start the GPUs' own servers, as at sign-in")}},
            .newOptions = {{"at-sign-in", "yes|no",
                            Text::tr("Start the GPUs' own servers again when you sign in (remembered; at first yes)")}},
            .check = checkOllamaArguments};
}

} // namespace tandem::cli
