#include "core/setup/storage.h"
#include "core/models/downloads.h"
#include "core/models/engine.h"
#include "core/plan/findings.h"
#include "core/python/aside.h"
#include "core/python/replace_packages.h"
#include "core/setup/go_back.h"

#include "core/base/contexts.h"
#include "core/base/win_path.h"
#include "core/fetch/cache.h"
#include "core/host/files.h"
#include "core/python/installer.h"
#include "core/python/python.h"
#include "core/python/roots.h"
#include "core/python/users_files.h"
#include "core/python/venv.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"
#include "core/setup/rollback.h"

#include <QDir>

namespace tandem {
namespace {

QList<StoredFolder> measured(const Host &host, QList<StoredFolder> folders, const Task &task) {
    task.report(StorageText::tr("Measuring what Tandem keeps"));
    folders.removeIf([](const StoredFolder &folder) { return !QFileInfo(folder.nativePath).isDir(); });
    for (StoredFolder &folder : folders) {
        folder.bytes = bytesIn(folder.nativePath, task);
        if (const QFileInfo info(folder.nativePath);
            (folder.id == u"venv" || folder.id == u"python" || folder.id == u"earlier") && isLink(info))
            folder.linkTarget = host.windowsPath(info.canonicalFilePath());
        folder.isTandems |= QFile::exists(folder.nativePath + u'/' + ownFolderMark);
    }
    return folders;
}

StoredFolder theCache(const Host &host) {
    return {"cache", QDir::toNativeSeparators(cacheFolder(host)), cacheFolder(host), 0, true};
}

StoredFolder theEngines(const Host &host) {
    const QString folder = models::enginesFolder(host);
    return {"llama", QDir::toNativeSeparators(folder), folder, 0, true};
}

Result<QList<StoredFolder>> measureEarlier(const Host &host, const Task &task) {
    const Result<Journal> journal = Journal::open(host, task);
    if (!journal)
        return journal.error();
    QList<StoredFolder> folders;
    for (const QString &venv : changedVenvs(host, journal->entries()))
        folders += StoredFolder{"earlier", winpath::join(venv, asideName), asidePath(host, venv), 0, true};
    return measured(host, folders, task);
}

// pip marks the packages that someone asked for by name.
QStringList usersPackages(const Host &host, const Venv &venv) {
    static const QStringList alsoTandems{"triton-windows", "pip", "setuptools"};
    const QDir site(host.nativePath(venv.sitePackages));
    QStringList names;
    for (const QString &info : site.entryList({"*.dist-info"}, QDir::Dirs)) {
        if (const QString name = packageOfRecord(info);
            site.exists(info + "/REQUESTED") && !isAmdPackage(name) && !alsoTandems.contains(name))
            names += name;
    }
    return names;
}

constexpr qsizetype namedFiles = 10;

RemoveFolder::Kind kindOf(const StoredFolder &folder) {
    using Sort = RemoveFolder::Kind;
    return folder.id == u"venv" ? Sort::Venv : folder.id == u"python" ? Sort::Python : Sort::Cache;
}

void lookInside(StoredFolder &folder, const Host &host, const Task &task) {
    if (folder.id == u"earlier")
        return;
    if (kindOf(folder) == RemoveFolder::Kind::Venv) {
        const Venv venv = readVenv(host, folder.path);
        folder.basePython = host.windowsPath(venv.basePythonFolder);
        folder.usersPackages = usersPackages(host, venv);
    }
    if (!folder.isTandems || !folder.linkTarget.isEmpty())
        return;
    const FolderContents contents = sortContents(host, folder.path, kindOf(folder), task);
    for (const QString &file : contents.usersFiles)
        folder.usersFiles += QDir(folder.nativePath).relativeFilePath(file).replace(u'/', u'\\');
    folder.usersBytes = contents.usersBytes;
    folder.hasInstalled = contents.hasInstalled;
}

// Why a folder stays whole, if it does. `neededPythons` are those of the venvs that came before it and stay.
std::optional<Finding> reasonToKeep(const StoredFolder &folder, const QString &onlyRoot,
                                    const QStringList &neededPythons) {
    if (!folder.isTandems)
        return Finding::pass(kinds::folderKept, {folder.path});
    if (!folder.linkTarget.isEmpty())
        return Finding::warn(kinds::folderLeftLink, {folder.path, folder.linkTarget, Bytes{folder.bytes}});
    if (kindOf(folder) != RemoveFolder::Kind::Cache && !onlyRoot.isEmpty() &&
        !winpath::same(winpath::parent(folder.path), onlyRoot))
        return Finding::warn(kinds::folderLeft, {folder.path, Bytes{folder.bytes}});
    const bool servesVenv = std::ranges::any_of(
        neededPythons, [&](const QString &python) { return winpath::isWithin(python, folder.path); });
    return servesVenv ? std::optional(Finding::pass(kinds::pythonKept, {folder.path})) : std::nullopt;
}

bool isKnownRoot(const Host &host, const QString &root, const QList<StoredFolder> &folders) {
    const Result<Settings> stored = readSettings(host);
    const Result<QStringList> used = stored ? usedRoots(host, stored->root) : stored.error();
    return (used && used->contains(root, Qt::CaseInsensitive)) ||
           std::ranges::any_of(folders,
                               [&](const StoredFolder &one) { return winpath::same(winpath::parent(one.path), root); });
}

// Set-up has moved on from it, so removing it undoes nothing.
bool isSpareRoot(const Host &host, const QString &root) {
    const Result<Settings> stored = readSettings(host);
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (root.isEmpty() || !stored || !environment || winpath::same(stored->root, root))
        return false;
    return std::ranges::none_of(environment->newShell(), [&](const QString &value) {
        return value.contains(root + u'\\', Qt::CaseInsensitive);
    });
}

bool leavesSome(const Findings &findings) {
    return std::ranges::any_of(
        findings, [](const Finding &one) { return one.is(kinds::folderLeft) || one.is(kinds::pythonKept); });
}

void planRemoval(const StoredFolder &folder, Plan &plan, Findings &findings) {
    if (folder.hasInstalled || folder.usersFiles.isEmpty()) {
        const qint64 bytes = folder.bytes - folder.usersBytes;
        plan.actions += RemoveFolder{kindOf(folder), folder.nativePath, folder.path, bytes};
        findings += Finding::warn(kinds::folderGoes, {folder.path, Bytes{bytes}});
    }
    if (!folder.usersPackages.isEmpty())
        findings += Finding::warn(kinds::ownPackagesGo, {folder.path, folder.usersPackages.join(", ")});
    QStringList names = folder.usersFiles.mid(0, namedFiles);
    if (folder.usersFiles.size() > namedFiles)
        names += QStringLiteral("…");
    if (!names.isEmpty())
        findings += Finding::pass(kinds::ownFilesKept, {folder.path, names.join(", ")});
}

Proposal proposeRemovals(const Machine &machine, const QString &onlyRoot, bool keepsCache) {
    Plan plan{uninstallStep};
    Findings findings;
    QStringList neededPythons;
    for (const StoredFolder &folder : *machine.storage) {
        if (keepsCache && (folder.id == u"cache" || folder.id == u"llama"))
            continue;
        if (folder.id == u"earlier") {
            const QString venv = winpath::parent(folder.path);
            if (onlyRoot.isEmpty() || winpath::same(winpath::parent(venv), onlyRoot))
                plan.actions.prepend(DiscardEarlier{venv, folder.bytes});
            continue;
        }
        const std::optional<Finding> reason = reasonToKeep(folder, onlyRoot, neededPythons);
        if (!reason) {
            planRemoval(folder, plan, findings);
            continue;
        }
        findings += *reason;
        if (folder.id == u"venv")
            neededPythons += folder.basePython;
    }
    return proposalOf(findings, plan);
}

Proposal proposeUninstall(const Host &host, const Settings &settings, const QString &onlyRoot, const Task &task) {
    // The environment comes first, so that it never points at a folder that is gone.
    const bool isSpare = isSpareRoot(host, onlyRoot);
    Proposal proposal = isSpare ? Proposal() : proposeRollback(host, {}, task);
    proposal.findings.removeIf([](const Finding &finding) { return finding.is(kinds::nothingToUndo); });
    if (proposal.outcome() != Outcome::Done)
        return proposal;
    if (proposal.hasWork() && proposal.preview.isEmpty()) {
        proposal.preview.actions += StorageText::tr("Note in the history that set-up is undone");
        proposal.preview.sumUp({proposal.preview.actions.last()});
    }

    const Result<QList<StoredFolder>> folders = measureStorage(host, settings, task);
    if (!folders)
        return {.findings = {folders.error()}};
    if (!onlyRoot.isEmpty() && !isKnownRoot(host, onlyRoot, *folders))
        return {.findings = {Finding::fail(kinds::rootUnknown, {onlyRoot})}};
    // What is set aside may be all that is whole of an app's packages.
    const Result<Journal> journal = Journal::open(host, task);
    if (journal)
        proposal.append(proposeSettling(host, journal->entries(), false));
    if (!isSpare)
        proposal.append(models::proposeRemovingDownloads(host));
    Machine machine{.storage = *folders};
    for (StoredFolder &folder : *machine.storage)
        lookInside(folder, host, task);
    if (task.isCancelled())
        return {.findings = {Finding::cancelled()}};
    proposal.append(proposeRemovals(machine, onlyRoot, isSpare));
    if (!proposal.hasWork() && !leavesSome(proposal.findings))
        proposal.findings += Finding::pass(kinds::nothingToUninstall);
    return proposal;
}

Proposal proposeClearingCache(const Host &host, const Task &task) {
    const QList<StoredFolder> found = measured(host, {theCache(host)}, task);
    if (task.isCancelled() || found.isEmpty())
        return {.findings = {task.isCancelled() ? Finding::cancelled() : Finding::pass(kinds::cacheEmpty)}};
    const StoredFolder &cache = found.first();
    return proposalOf(
        {}, {cacheStep, {RemoveFolder{RemoveFolder::Kind::Cache, cache.nativePath, cache.path, cache.bytes}}});
}

Proposal proposeDiscarding(const Host &host, const Task &task) {
    const Result<QList<StoredFolder>> folders = measureEarlier(host, task);
    if (task.isCancelled() || !folders)
        return {.findings = {task.isCancelled() ? Finding::cancelled() : folders.error()}};
    Plan plan{discardStep};
    Findings findings;
    for (const StoredFolder &folder : *folders) {
        const QString venv = winpath::parent(folder.path);
        const Result<AsideState> state = readAside(host, venv);
        if (const std::optional<Finding> lock = lockOn(host, venv))
            findings += *lock;
        else if (state && state->isUnsettled())
            findings += Finding::fail(kinds::runInterrupted, {}, venv);
        else
            plan.actions += DiscardEarlier{venv, folder.bytes};
    }
    // One that has to stay does not hold up the others.
    for (Finding &finding : findings)
        finding.status = plan.actions.isEmpty() ? Status::Fail : Status::Warn;
    return proposalOf(folders->isEmpty() ? Findings{Finding::pass(kinds::nothingSetAside)} : findings, plan);
}

// A removal says itself what it has removed, and what it could not.
Findings asRemovalsSay(const Proposal &, const Findings &done, Host &, const Task &) {
    return done;
}

} // namespace

QString titleOf(const StoredFolder &folder) {
    if (folder.id == u"earlier")
        return StorageText::tr("Earlier version, set aside");
    if (folder.id == u"llama")
        return QStringLiteral("llama.cpp");
    return folder.id == u"venv"     ? StorageText::tr("ROCm and its Python packages")
           : folder.id == u"python" ? StorageText::tr("Python")
                                    : StorageText::tr("Downloaded files");
}

Result<QList<StoredFolder>> measureStorage(const Host &host, const Settings &settings, const Task &task) {
    Result<QStringList> roots = usedRoots(host, settings.root);
    const Result<Settings> stored = roots ? readSettings(host) : roots.error();
    if (!stored)
        return stored.error();
    if (!roots->contains(stored->root, Qt::CaseInsensitive))
        *roots += stored->root;
    // The venvs come first, because one that stays keeps its Python.
    QList<StoredFolder> folders;
    for (const QString &root : std::as_const(*roots))
        folders += StoredFolder{"venv", venvFolder(root), host.nativePath(venvFolder(root))};
    for (const QString &root : std::as_const(*roots))
        folders += StoredFolder{"python", privatePythonFolder(root), host.nativePath(privatePythonFolder(root))};
    folders = measured(host, folders << theEngines(host) << theCache(host), task);
    const Result<QList<StoredFolder>> earlier = measureEarlier(host, task);
    for (const StoredFolder &aside : earlier ? *earlier : QList<StoredFolder>()) {
        for (StoredFolder &folder : folders)
            folder.bytes -= winpath::same(folder.path, winpath::parent(aside.path)) ? aside.bytes : 0;
        folders += aside;
    }
    return task.isCancelled() ? Result<QList<StoredFolder>>(Finding::cancelled()) : folders;
}

Proposer cacheProposer() {
    return {proposeClearingCache, asRemovalsSay};
}

Proposer discardProposer() {
    return {proposeDiscarding, asRemovalsSay};
}

Proposer uninstallProposer(const Settings &settings, const QString &onlyRoot) {
    return {[settings, onlyRoot](const Host &host, const Task &task) {
                return proposeUninstall(host, settings, onlyRoot, task);
            },
            [](const Proposal &proposal, const Findings &done, Host &, const Task &) {
                Findings told = concludeRollback(proposal, done);
                std::ranges::replace(told, Finding::pass(kinds::rolledBack),
                                     Finding::pass(kinds::rolledBackToUninstall));
                return told << (leavesSome(proposal.findings) ? Finding::pass(kinds::uninstalledPartly)
                                                              : Finding::pass(kinds::uninstalled));
            }};
}

} // namespace tandem
