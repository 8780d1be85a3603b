#include "app/cli/models_commands.h"

#include "app/cli/cli_text.h"
#include "app/cli/commands.h"
#include "app/cli/text_table.h"
#include "core/base/advice.h"
#include "core/host/findings.h"
#include "core/models/downloads.h"
#include "core/models/findings.h"
#include "core/models/serving.h"
#include "core/models/tuning.h"

namespace tandem::cli {
namespace {

constexpr int lowestPort = 1024;
constexpr int highestPort = 65535;

/// The options that each action takes.
const QMap<QString, QStringList> modelsOptions{{"list", {}},
                                               {"add", {}},
                                               {"get", {"dry-run"}},
                                               {"tune", {"dry-run", "sweep"}},
                                               {"serve", {"dry-run", "port", "at-sign-in"}},
                                               {"remove", {"dry-run"}},
                                               {"stop", {"dry-run"}},
                                               {"resume", {}}};

int showOrRefuse(const Context &context, const Findings &findings) {
    return findings.value(0).isBadInput() ? refuse(context.output, findings.first()) : context.show(findings);
}

int listWithSuggestions(const Context &context) {
    const Result<Machine> machine = survey(context.host, context.request.settings, Part::Runtimes, context.task);
    if (!machine)
        return context.show({machine.error()});
    context.output.gpus({.machine = *machine}, false);
    return showModels(context, *machine);
}

void showTuning(const Context &context, const models::Tuning &tuning) {
    Output &output = context.output;
    output.set("candidates", tuning.candidates);
    output.set("tuning",
               {{"runs", tuning.runs}, {"sweep", tuning.sweep}, {"noise", tuning.noise}, {"command", tuning.command}});
    output.line(u'\n' + tableText(tableOf(tuning, context.host.isSimulated()), output.columns()));
    if (tuning.winner())
        output.line(tuning.commandLine() + u'\n');
}

int tuneNamed(const Context &context, const QString &typed, bool onlyIfUntuned) {
    const Settings &settings = context.request.settings;
    const Result<models::Model> model = models::modelNamed(context.host, typed, context.task);
    const Result<Machine> machine = !model           ? model.error()
                                    : model->trouble ? *model->trouble
                                                     : survey(context.host, settings, Part::Adapters, context.task);
    if (!machine)
        return showOrRefuse(context, {machine.error()});
    if (onlyIfUntuned && storedTuning(context.host, *machine, *model))
        return Done;
    if (const int status = context.offer(models::engineProposer(settings));
        status != Done || context.arguments.has("dry-run"))
        return status;
    const models::Effort effort = context.arguments.has("sweep") ? models::Effort::FullSweep : models::Effort::Usual;
    const models::TuningRun run = tuneModel(context.host, settings, *model, effort, context.task);
    if (run.tuning)
        showTuning(context, *run.tuning);
    return context.show(run.findings);
}

int serveNamed(const Context &context, const QString &typed) {
    const Arguments &arguments = context.arguments;
    if (const int status = tuneNamed(context, typed, true); status != Done)
        return status;
    models::ServeRequest request{typed};
    if (arguments.has("port"))
        request.port = arguments.value("port").toInt();
    if (arguments.has("at-sign-in"))
        request.atSignIn = arguments.value("at-sign-in") == u"yes";
    const Proposer proposer = serveProposer(context.request.settings, request);
    Proposal proposal = proposer.propose(context.host, context.task);
    if (const Result<models::ServerState> state = models::readServerState(context.host);
        state && !proposal.hasWork() && proposal.outcome() == Outcome::Done)
        proposal.findings += state->findings();
    return context.offer(proposer, proposal);
}

int actOnModel(const Context &context, const QString &action) {
    const Settings &settings = context.request.settings;
    const QString typed = context.arguments.operands.value(1);
    if (action == u"add")
        return showOrRefuse(context, models::addModel(context.host, typed));
    if (const int status = context.handleInterruptedRun(!context.arguments.has("dry-run")); status != Done)
        return status;
    if (action == u"tune")
        return tuneNamed(context, typed, false);
    if (action == u"serve")
        return serveNamed(context, typed);
    if (action == u"resume")
        return context.show(applyUnasked(models::serveProposer(settings, {}), context.host, context.task));
    return context.offer(action == u"get"      ? models::getProposer(settings, typed)
                         : action == u"remove" ? models::removeProposer(typed)
                                               : models::stopProposer());
}

int runModels(const Context &context) {
    if (!context.host.isWindowsPc())
        return context.show({Finding::fail(kinds::needsWindows)});
    const QString action = context.arguments.operands.value(0, "list");
    if (action == u"list")
        return listWithSuggestions(context);
    const int status = actOnModel(context, action);
    if (const Result<models::ServerState> state = models::readServerState(context.host))
        context.output.set("server", toJson(*state));
    return status;
}

Result<> checkModelsArguments(const Arguments &arguments) {
    const QString action = arguments.operands.value(0, "list");
    const QString command = "models " + action;
    if (!modelsOptions.contains(action))
        return usageError(Text::tr("%1 must be followed by: %2").arg("models", modelsOptions.keys().join(", ")), action,
                          modelsOptions.keys());
    const qsizetype count = QStringList{"list", "stop", "resume"}.contains(action) ? 1 : 2;
    if (count == 2 && arguments.operands.value(1).isEmpty())
        return usageError(Text::tr("%1 must be followed by: %2")
                              .arg(command, action == u"add"   ? "FILE"
                                            : action == u"get" ? "NAME"
                                                               : "MODEL"));
    if (arguments.operands.size() > count)
        return usageError(Text::tr("%1 does not take \"%2\".").arg(command, arguments.operands[count]));
    for (const QString &option : modelsVerb().options.split(u' ')) {
        if (arguments.has(option) && option != u"yes" && !modelsOptions[action].contains(option))
            return usageError(Text::tr("%1 does not take --%2.").arg(command, option));
    }
    if (const int port = arguments.value("port").toInt();
        arguments.has("port") && (port < lowestPort || port > highestPort))
        return usageError(Text::tr("--port takes a number from 1024 to 65535."));
    return {};
}

} // namespace

int showModels(const Context &context, const Machine &machine) {
    Output &output = context.output;
    const bool canHaveModels = context.host.isWindowsPc();
    const Result<QList<models::Model>> all =
        canHaveModels ? models::listModels(context.host, context.task) : QList<models::Model>();
    const Result<models::ServerState> server = !all            ? all.error()
                                               : canHaveModels ? models::readServerState(context.host)
                                                               : models::ServerState();
    if (!server)
        return context.show({server.error()});
    Json listed = Json::array();
    for (const models::Model &model : *all) {
        listed.push_back(toJson(model, machine.gpus));
        output.heading(model.name + "  " + model.id);
        output.line("  " + model.path);
        if (model.trouble) {
            Finding trouble = *model.trouble;
            trouble.status = Status::Warn;
            output.findings({trouble});
            continue;
        }
        //: %1 says where a model is from, and %2 is a size
        output.say(Text::tr("%1. It needs about %2.").arg(models::sourceTitle(model.source), formatBytes(model.need())),
                   "  ");
        for (const models::Fit &fit : fitsOf(model, machine.gpus))
            output.say(sentenceOf(fit), "  ");
    }
    output.set("models", listed);
    output.set("server", toJson(*server));
    if (!server->model.isEmpty())
        output.findings(server->findings());
    if (all->isEmpty() && context.arguments.command == u"models") {
        output.findings({Finding::skipped(kinds::noModels)});
        for (const models::Suggestion &one : models::suggestionsFor(machine.gpus))
            output.line("  " + withSandboxOption("tandem-cli models get " + one.name) + "    # " +
                        formatBytes(one.bytes));
    }
    return Done;
}

Verb modelsVerb() {
    return {.name = "models",
            .run = withChoices(runModels),
            .operands = "[ACTION MODEL]",
            .options = "yes dry-run sweep port at-sign-in",
            .purpose = Text::tr("Run one model on all your GPUs, the fastest way that is right"),
            .examples = {{"models", Text::tr("List them, each with its id")},
                         {"models get Qwen/Qwen3-8B-GGUF:Q4_K_M", Text::tr("Download a model from Hugging Face")},
                         {"models serve qwen3-8b", Text::tr("Tune it if need be, and serve it")}},
            .guesses = "model llama gguf serve",
            .actions = {{"list", Text::tr("Say what each model needs, and which GPUs it fits")},
                        {"add FILE", Text::tr("Add a GGUF file, without copying it")},
                        {"get NAME", Text::tr("Download a model from Hugging Face")},
                        {"tune MODEL", Text::tr("Find the fastest way to run it that gives right answers")},
                        {"serve MODEL", Text::tr("Serve it that way, with OpenAI's API")},
                        {"stop", Text::tr("Stop serving")},
                        {"resume", Text::tr("Start the server again if it has ended, as at sign-in")},
                        {"remove MODEL", Text::tr("Delete one that Tandem downloaded, or forget one that you added")}},
            .newOptions = {{"sweep", "", Text::tr("Measure every way that fits, which can take hours")},
                           {"port", "N", Text::tr("Serve on this port (remembered; at first 11480)")},
                           {"at-sign-in", "yes|no",
                            Text::tr("Start the server again when you sign in (remembered; at first no)")}},
            .check = checkModelsArguments};
}

} // namespace tandem::cli
