#include "core/setup/storage.h"

#include "core/base/contexts.h"
#include "core/base/win_path.h"
#include "core/fetch/cache.h"
#include "core/host/files.h"
#include "core/python/installer.h"
#include "core/python/python.h"
#include "core/python/roots.h"
#include "core/python/users_files.h"
#include "core/python/venv.h"
#include "core/setup/findings.h"
#include "core/setup/rollback.h"

#include <QDir>

namespace tandem {
namespace {

QList<StoredFolder> measured(QList<StoredFolder> folders, const Task &task) {
    task.report(StorageText::tr("Measuring what Tandem keeps"));
    folders.removeIf([](const StoredFolder &folder) { return !QFileInfo(folder.nativePath).isDir(); });
    for (StoredFolder &folder : folders) {
        folder.bytes = bytesIn(folder.nativePath, task);
        folder.isLink = folder.id != u"cache" && isLink(QFileInfo(folder.nativePath));
        folder.isTandems |= QFile::exists(folder.nativePath + u'/' + ownFolderMark);
    }
    return folders;
}

StoredFolder theCache(const Host &host) {
    return {"cache", QDir::toNativeSeparators(cacheFolder(host)), cacheFolder(host), 0, true};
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
const QString spareRootStep = QStringLiteral("uninstall-spare-root");

// Why a folder stays whole, if it does. `keptVenvs` are those that came before it and stay.
std::optional<Finding> reasonToKeep(const Host &host, const StoredFolder &folder, const QString &onlyRoot,
                                    const QStringList &keptVenvs) {
    if (!folder.isTandems)
        return Finding::pass(kinds::folderKept, {folder.path});
    if (folder.isLink) {
        const QString target = host.windowsPath(QFileInfo(folder.nativePath).canonicalFilePath());
        return Finding::warn(kinds::folderLeftLink, {folder.path, target, Bytes{folder.bytes}});
    }
    if (folder.id != u"cache" && !onlyRoot.isEmpty() && !winpath::same(winpath::parent(folder.path), onlyRoot))
        return Finding::warn(kinds::folderLeft, {folder.path, Bytes{folder.bytes}});
    const bool servesVenv = std::ranges::any_of(keptVenvs, [&](const QString &venv) {
        return winpath::isWithin(host.windowsPath(readVenv(host, venv).basePythonFolder), folder.path);
    });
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

void planRemoval(const Host &host, const StoredFolder &folder, QList<Action> &actions, Findings &findings,
                 const Task &task) {
    using Sort = RemoveFolder::Kind;
    const Sort kind = folder.id == u"venv" ? Sort::Venv : folder.id == u"python" ? Sort::Python : Sort::Cache;
    const FolderContents contents = sortContents(host, folder.path, kind, task);
    if (contents.hasInstalled || contents.usersFiles.isEmpty()) {
        const qint64 bytes = folder.bytes - contents.usersBytes;
        actions += RemoveFolder{kind, folder.nativePath, folder.path, bytes};
        findings += Finding::warn(kinds::folderGoes, {folder.path, Bytes{bytes}});
    }
    if (const QStringList added = kind == Sort::Venv ? usersPackages(host, readVenv(host, folder.path)) : QStringList();
        !added.isEmpty())
        findings += Finding::warn(kinds::ownPackagesGo, {folder.path, added.join(", ")});
    QStringList names;
    for (const QString &file : contents.usersFiles.mid(0, namedFiles))
        names += QDir(folder.nativePath).relativeFilePath(file).replace(u'/', u'\\');
    if (contents.usersFiles.size() > namedFiles)
        names += QStringLiteral("…");
    if (!names.isEmpty())
        findings += Finding::pass(kinds::ownFilesKept, {folder.path, names.join(", ")});
}

} // namespace

QString StoredFolder::title() const {
    return id == u"venv"     ? StorageText::tr("ROCm and its Python packages")
           : id == u"python" ? StorageText::tr("Python")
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
    folders = measured(folders << theCache(host), task);
    return task.isCancelled() ? Result<QList<StoredFolder>>(Finding::cancelled()) : folders;
}

Proposal proposeClearingCache(const Host &host, const Task &task) {
    const QList<StoredFolder> found = measured({theCache(host)}, task);
    if (task.isCancelled() || found.isEmpty())
        return {.findings = {task.isCancelled() ? Finding::cancelled() : Finding::pass(kinds::cacheEmpty)}};
    const StoredFolder &cache = found.first();
    return propose("clear-cache", {RemoveFolder{RemoveFolder::Kind::Cache, cache.nativePath, cache.path, cache.bytes}});
}

Proposal proposeUninstall(const Host &host, const Settings &settings, const Task &task, const QString &onlyRoot) {
    const bool isSpare = isSpareRoot(host, onlyRoot);
    const RollbackPreview rollback = isSpare ? RollbackPreview() : previewRollback(host, {}, task);
    Findings findings = rollback.findings;
    findings.removeIf([](const Finding &finding) { return finding.is(kinds::nothingToUndo); });
    if (outcomeOf(findings) != Outcome::Done)
        return {.findings = findings};

    const Result<QList<StoredFolder>> folders = measureStorage(host, settings, task);
    if (!folders)
        return {.findings = {folders.error()}};
    if (!onlyRoot.isEmpty() && !isKnownRoot(host, onlyRoot, *folders))
        return {.findings = {Finding::fail(kinds::rootUnknown, {onlyRoot})}};
    QList<Action> actions;
    QStringList keptVenvs;
    for (const StoredFolder &folder : *folders) {
        if (isSpare && folder.id == u"cache")
            continue;
        const std::optional<Finding> reason = reasonToKeep(host, folder, onlyRoot, keptVenvs);
        if (!reason) {
            planRemoval(host, folder, actions, findings, task);
            continue;
        }
        findings += *reason;
        if (folder.id == u"venv")
            keptVenvs += folder.path;
    }
    if (task.isCancelled())
        return {.findings = {Finding::cancelled()}};

    Proposal proposal = propose(isSpare ? spareRootStep : "uninstall", actions);
    const QStringList removals = proposal.preview.actions;
    proposal.preview = rollback.preview;
    if (rollback.hasWork && rollback.preview.isEmpty())
        proposal.preview.actions += StorageText::tr("Note in the history that set-up is undone");
    proposal.preview.actions += removals;
    if (proposal.preview.isEmpty() && !leavesSome(findings))
        findings += Finding::pass(kinds::nothingToUninstall);
    proposal.findings = findings;
    return proposal;
}

Findings uninstall(const Proposal &proposal, Host &host, const Task &task) {
    // The environment comes first, so that it never points at a folder that is gone.
    Findings findings = proposal.plans.first().step == spareRootStep ? Findings() : rollBack(host, {}, task);
    findings.removeIf([](const Finding &finding) { return finding.is(kinds::nothingToUndo); });
    if (outcomeOf(findings) == Outcome::Done)
        findings += carryOut(proposal, host, task);
    if (outcomeOf(findings) != Outcome::Done)
        return findings;
    // A root goes only if nothing of anyone else's is in it.
    for (const Action &action : proposal.plans.first().actions) {
        if (const RemoveFolder &folder = *std::get<Operation>(action).as<RemoveFolder>();
            folder.kind != RemoveFolder::Kind::Cache)
            QDir().rmdir(host.nativePath(winpath::parent(folder.path)));
    }
    return findings << (leavesSome(proposal.findings) ? Finding::pass(kinds::uninstalledPartly)
                                                      : Finding::pass(kinds::uninstalled));
}

} // namespace tandem
