#include "app/cli/install_commands.h"
#include "core/apps/find.h"
#include "core/setup/app_repair.h"

#include "app/cli/cli_text.h"
#include "app/cli/text_layout.h"
#include "core/fetch/fetch.h"
#include "core/gpu/catalogue.h"
#include "core/host/findings.h"
#include "core/setup/findings.h"
#include "core/setup/install.h"
#include "core/setup/install_source.h"
#include "core/setup/prerequisite.h"
#include "core/setup/storage.h"

namespace tandem::cli {
namespace {

int showStorage(const Context &context) {
    const Result<QList<StoredFolder>> found = measureStorage(context.host, context.request.settings, context.task);
    if (!found)
        return context.show({found.error()});
    const QList<StoredFolder> &folders = *found;
    qsizetype titleCells = 0;
    for (const StoredFolder &folder : context.output.columns() > 0 ? folders : QList<StoredFolder>())
        titleCells = std::max(titleCells, cellsOf(titleOf(folder)));
    Json listed = Json::array();
    for (const StoredFolder &folder : folders) {
        listed.push_back(
            {{"id", folder.id}, {"path", folder.path}, {"bytes", folder.bytes}, {"madeByTandem", folder.isTandems}});
        const QString size = formatBytes(folder.bytes);
        context.output.line(spaces(12 - cellsOf(size)) + size + "  " + padded(titleOf(folder), titleCells) + "  " +
                            folder.path);
    }
    context.output.set("storage", listed);
    return folders.isEmpty() ? context.show({Finding::pass(kinds::nothingToUninstall)}) : Done;
}

} // namespace

Result<> readInstallOptions(Context &context) {
    const Arguments &arguments = context.arguments;
    SetupRequest &request = context.request;
    request.rocmVersion = arguments.value("rocm");
    request.triton = arguments.has("triton");
    request.torch = arguments.has("torch") || request.triton || arguments.has("into");
    const Result<QString> index =
        arguments.has("index") ? checkedIndex(context.host, arguments.value("index")) : QString();
    if (!index)
        return index.error();
    request.index = *index;
    if (!arguments.has("into"))
        return {};
    if (!context.host.isWindowsPc())
        return Finding::fail(kinds::needsWindows);
    const Result<App> app =
        apps::appNamed(context.host, apps::findApps(context.host, context.task), arguments.value("into"));
    const Result<SetupRequest> repair = app ? repairRequestFor(*app, request) : app.error();
    if (!repair)
        return repair.error();
    request = *repair;
    return {};
}

void showRelease(Output &output, const Release &release) {
    output.set("release", {{"index", shownUrl(release.index)},
                           {"version", release.version},
                           {"versions", release.choices},
                           {"requirements", release.requirements}});
}

void showRelease(const Context &context, const StepReport &report) {
    if (const std::optional<Release> release = releaseOf(report))
        showRelease(context.output, *release);
    if (const QString line = torchPipLine(report); !line.isEmpty()) {
        context.output.set("pipLine", line);
        if (context.arguments.command == u"setup" || context.output.isQuiet())
            return;
        context.output.say(Text::tr("To give any other venv this PyTorch yourself:"));
        context.output.line("  " + line);
    }
}

int getProgram(const Context &context) {
    const QString name = context.arguments.operands.first();
    if (const QStringList known = catalogue().prerequisites.keys(); !known.contains(name)) {
        const QString sentence = Text::tr("get takes one of %1, not \"%2\".").arg(known.join(", "), name);
        return refuse(context.output, usageError(sentence, name, known));
    }
    return context.offer(prerequisiteProposer(name));
}

int manageStorage(const Context &context) {
    if (!context.host.isWindowsPc())
        return context.show({Finding::fail(kinds::needsWindows)});
    if (context.arguments.command == u"storage")
        return context.arguments.has("free") ? context.offer(discardProposer()) : showStorage(context);
    if (context.arguments.command == u"clear-cache")
        return context.offer(cacheProposer());
    const Settings &settings = context.request.settings;
    return context.offer(uninstallProposer(settings, context.arguments.has("root") ? settings.root : QString()));
}

} // namespace tandem::cli
