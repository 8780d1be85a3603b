#include "core/python/tools.h"
#include "core/python/transaction.h"
#include "core/setup/go_back.h"
#include "core/setup/install_needs.h"

#include "core/base/contexts.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/python/index.h"
#include "core/python/index_contents.h"
#include "core/python/records.h"
#include "core/python/torch.h"
#include "core/python/venv_repair.h"
#include "core/setup/install_source.h"
#include "core/validation/torch_check.h"

#include <QDir>

namespace tandem::steps {
namespace {

// It looks at what is there, whatever the venv's notes say.
void lookForDamage(Machine &machine, const QVersionNumber &python, const Context &context) {
    Venv &venv = machine.venv;
    InstallFacts &facts = *machine.install;
    venv.damaged = facts.incompletePackages = damagedPackages(context.host, venv, python);
    const bool runs = venv.pythonWorks || facts.otherPython;
    if (!runs || torchBuildOf(venv) != TorchBuild::Rocm || !venv.unfinished.isEmpty() || venv.damaged.contains("torch"))
        return;
    context.task.report(InstallerText::tr("Checking that PyTorch loads"));
    facts.torch = importTorch(context.host, venv, context.task);
    venv.damaged += brokenImports(facts);
}

// A new version must not leave behind the kernels of a GPU that is merely unplugged today.
QStringList withInstalledArchs(QStringList archs, const Venv &venv) {
    const QString prefix = QStringLiteral("rocm-sdk-device-");
    for (const QString &package : venv.packages.keys()) {
        if (package.startsWith(prefix))
            archs += package.mid(prefix.size());
    }
    archs.removeDuplicates();
    return archs;
}

// Another version may mend one that does not import. A set that the catalogue does not know stays if it works.
QMap<QString, QString> companionsToKeep(const Machine &machine) {
    QMap<QString, QString> kept;
    for (const QString &name : torchCompanions()) {
        if (!machine.install || !brokenImports(*machine.install).contains(name) ||
            unprovenCompanions(machine.venv).filter(name + u' ').isEmpty())
            kept.insert(name, machine.venv.packages.value(name));
    }
    return kept;
}

void lookAtDisks(InstallFacts &facts, const Venv &venv, const Host &host) {
    const QString cache = cacheFolderOf(host, facts.release->index);
    for (const Wheel &wheel : std::as_const(facts.release->wheels)) {
        if (!QFile::exists(cache + u'/' + wheel.file.name))
            facts.bytesToFetch.insert(wheel.file.name, bytesToDownload({wheel.file}, cache));
    }
    facts.cacheFolder = cacheDrive(host);
    for (const QString &path : {venv.folder, facts.cacheFolder}) {
        if (const std::optional<qint64> free = host.freeBytes(path))
            facts.freeBytes.insert(path, *free);
    }
    const QDir site(host.nativePath(venv.sitePackages));
    for (const QString &info : site.entryList({"*.dist-info"}, QDir::Dirs)) {
        if (const QString name = packageOfRecord(info); !isAmdPackage(name))
            facts.requirements.insert(name, requirementsOf(site, info));
    }
}

void lookAtAside(InstallFacts &facts, const Venv &venv, const Host &host) {
    if (!venv.exists)
        return;
    const Result<AsideState> state = readAside(host, venv.folder);
    const Result<> unused = state ? checkUnused(host, venv.folder) : state.error();
    facts.obstacle = unused ? lockOn(host, venv.folder) : unused.error();
    if (state && state->kept)
        facts.earlierRocm = state->kept->before.value("rocm");
}

} // namespace

Result<Release> askForRelease(const Machine &machine, const Arrangement &arrangement, const QVersionNumber &python,
                              const Context &context) {
    const SetupRequest &request = context.request;
    const Venv &venv = machine.venv;
    const QStringList archs = withInstalledArchs(arrangement.archs(), venv);
    const bool resumes =
        !venv.unfinished.isEmpty() && !venv.index.isEmpty() && request.index.isEmpty() && request.rocmVersion.isEmpty();
    const Result<QStringList> indexes =
        resumes ? QStringList{venv.index} : indexesFor(request.index, archs, venv.index);
    if (!indexes)
        return indexes.error();
    // A PyTorch that is there must follow ROCm, whose version it is built for.
    const bool torch =
        request.torch || torchBuildOf(venv) == TorchBuild::Rocm || !venv.unfinished.filter("torch").isEmpty();
    const ReleaseQuery query{.version = request.rocmVersion == newestRocm ? QString() : request.rocmVersion,
                             .python = python,
                             .devel = request.into.isEmpty() || venv.packages.contains("rocm-sdk-devel"),
                             .torch = torch,
                             .triton = torch && (request.triton || !venv.unfinished.filter("triton").isEmpty()),
                             .keepsTriton = torch && venv.packages.contains("triton-windows"),
                             .torchVersion = venv.packages.value("torch"),
                             .companions = companionsToKeep(machine),
                             .upgrades = request.rocmVersion == newestRocm,
                             .cacheFirst = resumes,
                             .suits = [&](const QString &version) {
                                 return !driverShortfall(version, arrangement) && !request.passedOver.contains(version);
                             }};
    return findRelease(context.host, *indexes, archs, versionToKeep(venv, request), context.task, query);
}

// Everything that can be known without the network comes first.
Result<> surveyInstall(Machine &machine, const Context &context) {
    const SetupRequest &request = context.request;
    const Host &host = context.host;
    InstallFacts &facts = machine.install.emplace(InstallFacts());
    const Arrangement arrangement = arrange(machine, request.settings);
    if (arrangement.obstacle())
        return {};
    const bool isOwn = request.into.isEmpty();
    if (isOwn) {
        const QDir folder(host.nativePath(privatePythonFolder(request.settings.root)));
        facts.isPythonFolderTaken = !folder.isEmpty() && !folder.exists(ownFolderMark);
    } else {
        machine.venv = readVenv(host, request.into);
        facts.otherPython = askPython(host, machine.venv.program("python"), context.task);
        facts.lacksPythonHeaders = lacksPythonHeaders(host, machine.venv);
    }
    const Result<VenvPython> python = pythonForVenv(machine, request);
    if (python)
        lookForDamage(machine, python->version, context);
    if (context.task.isCancelled())
        return Finding::cancelled();
    const bool isStopped = !python || (python->isFetched && facts.isPythonFolderTaken) || blockedTorch(machine) ||
                           (isOwn && machine.rootLocked);
    if (isStopped || !needsPackages(machine.venv, arrangement.archs(), request))
        return {};
    if (const Result<Release> release = askForRelease(machine, arrangement, python->version, context)) {
        facts.release = *release;
        lookAtDisks(facts, machine.venv, host);
        lookAtAside(facts, machine.venv, host);
    } else {
        facts.indexFailure = release.error();
    }
    return {};
}

} // namespace tandem::steps
