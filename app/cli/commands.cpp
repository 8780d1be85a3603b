#include "app/cli/commands.h"

#include "app/cli/doctor_commands.h"
#include "app/cli/explain_command.h"
#include "app/cli/gpu_commands.h"
#include "app/cli/install_commands.h"
#include "app/cli/ollama_commands.h"
#include "app/cli/step_commands.h"
#include "core/gpu/listing/listing.h"
#include "core/host/findings.h"

namespace tandem::cli {
namespace {

Result<> readFolder(const Context &context, const char *option, QString &folder) {
    if (!context.arguments.has(option))
        return {};
    const Result<QString> checked = context.host.isWindowsPc()
                                        ? checkedFolder(context.host, context.arguments.value(option))
                                        : Finding::fail(kinds::needsWindows);
    if (checked)
        folder = *checked;
    return checked ? Result<>() : checked.error();
}

Result<> readChoices(Context &context) {
    const Result<Settings> stored = loadSettings(context.host);
    if (!stored)
        return stored.error();
    context.settings = *stored;
    for (const Result<> &read : {readFolder(context, "root", context.settings.root),
                                 readFolder(context, "dir", context.settings.helperFolder)}) {
        if (!read)
            return read;
    }
    if (context.arguments.has("layout"))
        context.settings.layout = layoutFromId(context.arguments.value("layout"));
    context.settings.scope = context.arguments.value("scope") == u"machine" ? Scope::Machine : Scope::User;
    context.settings.forcesRewire = context.arguments.command == u"rewire" || context.arguments.has("rewire");
    context.settings.adoptKit = !context.arguments.has("keep-kit");
    context.settings.selection = {context.arguments.value("check").split(u',', Qt::SkipEmptyParts),
                                  context.arguments.value("gpu")};
    context.settings.selection.isDemanded = true;
    context.settings.python = context.arguments.value("python");
    if (Result<> read = readInstallOptions(context); !read)
        return read;
    if (context.arguments.has("from")) {
        inviteInput(context.output, context.arguments.value("from"));
        const Result<QString> text = readListing({context.arguments.value("from")}, context.task);
        if (!text)
            return text.error();
        context.settings.listing = *text;
    }
    return context.arguments.has("gpus")
               ? chooseGpus(context.host, context.settings, context.arguments.value("gpus").split(u','), context.task)
               : Result<>();
}

} // namespace

int runCommand(const Arguments &arguments, Host &host, Output &output, const std::stop_token &stop) {
    Context context{arguments, host, output, output.task(stop)};
    const QString &command = arguments.command;
    if (command == u"explain")
        return explainFile(context);
    // Undoing needs the journal alone, so damaged settings never stand in its way.
    if (command == u"rollback")
        return rollback(context);
    if (command == u"history")
        return history(context);
    if (command == u"recover")
        return context.recover(arguments.has("finish"));
    if (command == u"ollama" && arguments.operands.first() == u"off")
        return runOllama(context);
    const Result<> read = readChoices(context);
    if (context.task.isCancelled())
        return context.show({Finding::cancelled()});
    if (!read)
        return read.error().is(kinds::needsWindows) ? context.show({read.error()}) : refuse(output, read.error());
    if (command == u"diagnose" || command == u"report")
        return command == u"report" ? makeReport(context) : showDiagnosis(context);
    if (command == u"ollama")
        return runOllama(context);
    if (command == u"get")
        return getProgram(context);
    if (QStringList{"uninstall", "storage", "clear-cache"}.contains(command))
        return manageStorage(context);
    if (!QStringList{"topology", "run", "locate", "build"}.contains(command))
        return runSteps(context);
    context.handleInterruptedRun(false);
    return command == u"topology" ? showTopology(context) : useGpu(context);
}

} // namespace tandem::cli
