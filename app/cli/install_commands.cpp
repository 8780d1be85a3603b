#include "app/cli/install_commands.h"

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
    const Result<QList<StoredFolder>> found = measureStorage(context.host, context.settings, context.task);
    if (!found)
        return context.show({found.error()});
    const QList<StoredFolder> &folders = *found;
    qsizetype titleCells = 0;
    for (const StoredFolder &folder : context.output.columns() > 0 ? folders : QList<StoredFolder>())
        titleCells = std::max(titleCells, cellsOf(folder.title()));
    Json listed = Json::array();
    for (const StoredFolder &folder : folders) {
        listed.push_back(
            {{"id", folder.id}, {"path", folder.path}, {"bytes", folder.bytes}, {"madeByTandem", folder.isTandems}});
        const QString size = formatBytes(folder.bytes);
        context.output.line(spaces(12 - cellsOf(size)) + size + "  " + padded(folder.title(), titleCells) + "  " +
                            folder.path);
    }
    context.output.set("storage", listed);
    return folders.isEmpty() ? context.show({Finding::pass(kinds::nothingToUninstall)}) : Done;
}

} // namespace

Result<> readInstallOptions(Context &context) {
    const Arguments &arguments = context.arguments;
    Settings &settings = context.settings;
    settings.rocmVersion = arguments.value("rocm");
    settings.triton = arguments.has("triton");
    settings.torch = arguments.has("torch") || settings.triton || arguments.has("into");
    const Result<QString> index =
        arguments.has("index") ? checkedIndex(context.host, arguments.value("index")) : QString();
    if (!index)
        return index.error();
    settings.index = *index;
    if (!arguments.has("into"))
        return {};
    const Result<QString> venv = context.host.isWindowsPc() ? checkedVenv(context.host, arguments.value("into"))
                                                            : Finding::fail(kinds::needsWindows);
    if (!venv)
        return venv.error();
    settings.into = *venv;
    return {};
}

void showRelease(const Context &context, const Report &report) {
    if (const std::optional<Release> &release = report.machine.release) {
        context.output.set("release", {{"index", shownUrl(release->index)},
                                       {"version", release->version},
                                       {"versions", release->choices},
                                       {"requirements", release->requirements}});
    }
    if (const QString line = torchPipLine(report); !line.isEmpty()) {
        context.output.set("pipLine", line);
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
    const Proposal proposal = proposePrerequisite(context.host, name);
    return context.offer(proposal, [&] { return carryOut(proposal, context.host, context.task); });
}

int manageStorage(const Context &context) {
    if (!context.host.isWindowsPc())
        return context.show({Finding::fail(kinds::needsWindows)});
    if (context.arguments.command == u"storage")
        return showStorage(context);
    if (context.arguments.command == u"clear-cache") {
        const Proposal proposal = proposeClearingCache(context.host, context.task);
        return context.offer(proposal, [&] { return carryOut(proposal, context.host, context.task); });
    }
    const QString onlyRoot = context.arguments.has("root") ? context.settings.root : QString();
    const Proposal proposal = proposeUninstall(context.host, context.settings, context.task, onlyRoot);
    if (isBadInput(proposal.findings.value(0)))
        return refuse(context.output, proposal.findings.first());
    return context.offer(proposal, [&] { return uninstall(proposal, context.host, context.task); });
}

} // namespace tandem::cli
