#include "app/cli/commands.h"
#include "core/apps/findings.h"

#include "app/cli/install_commands.h"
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
    context.request.settings = *stored;
    for (const Result<> &read : {readFolder(context, "root", context.request.settings.root),
                                 readFolder(context, "dir", context.request.settings.helperFolder)}) {
        if (!read)
            return read;
    }
    if (context.arguments.has("layout"))
        context.request.settings.layout = layoutFromId(context.arguments.value("layout"));
    context.request.scope = context.arguments.value("scope") == u"machine" ? Scope::Machine : Scope::User;
    context.request.forcesRewire = context.arguments.command == u"rewire" || context.arguments.has("rewire");
    context.request.adoptKit = !context.arguments.has("keep-kit");
    context.request.selection = {context.arguments.value("check").split(u',', Qt::SkipEmptyParts),
                                 context.arguments.value("gpu")};
    context.request.selection.isDemanded = true;
    context.request.python = context.arguments.value("python");
    if (Result<> read = readInstallOptions(context); !read)
        return read;
    if (context.arguments.has("from")) {
        inviteInput(context.output, context.arguments.value("from"));
        const Result<QString> text = readListing({context.arguments.value("from")}, context.task);
        if (!text)
            return text.error();
        context.request.listing = *text;
    }
    return context.arguments.has("gpus")
               ? chooseGpus(context.host, context.request, context.arguments.value("gpus").split(u','), context.task)
               : Result<>();
}

} // namespace

Handler withChoices(Handler handler) {
    return [handler = std::move(handler)](Context &context) {
        const Result<> read = readChoices(context);
        if (context.task.isCancelled())
            return context.show({Finding::cancelled()});
        if (!read)
            return read.error().is(kinds::needsWindows) || read.error().is(kinds::appZludaKept)
                       ? context.show({read.error()})
                       : refuse(context.output, read.error());
        return handler(context);
    };
}

int runCommand(const Arguments &arguments, Host &host, Output &output, const std::stop_token &stop) {
    Context context{arguments, host, output,
                    output.task(stop, arguments.command == u"run" || arguments.command == u"build")};
    return findVerb(arguments.command)->run(context);
}

} // namespace tandem::cli
