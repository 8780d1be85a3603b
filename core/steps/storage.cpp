#include "core/steps/storage.h"

#include "core/base/contexts.h"
#include "core/base/files.h"
#include "core/base/win_path.h"
#include "core/packages/cache.h"
#include "core/packages/python.h"
#include "core/packages/venv.h"
#include "core/steps/rollback.h"

#include <QDir>

namespace tandem {
namespace {

QList<StoredFolder> measured(QList<StoredFolder> folders, const Task &task) {
    task.report(StorageText::tr("Measuring what Tandem keeps"));
    folders.removeIf([](const StoredFolder &folder) { return !QFileInfo(folder.nativePath).isDir(); });
    for (StoredFolder &folder : folders) {
        folder.bytes = bytesIn(folder.nativePath, task);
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

} // namespace

QString StoredFolder::title() const {
    return id == u"venv"     ? StorageText::tr("ROCm and its Python packages")
           : id == u"python" ? StorageText::tr("Python")
                             : StorageText::tr("Downloaded files");
}

QList<StoredFolder> measureStorage(const Host &host, const Settings &settings, const Task &task) {
    const QString venv = venvFolder(settings.root);
    const QString python = privatePythonFolder(settings.root);
    return measured(
        {{"venv", venv, host.nativePath(venv)}, {"python", python, host.nativePath(python)}, theCache(host)}, task);
}

Proposal proposeClearingCache(const Host &host, const Task &task) {
    const QList<StoredFolder> found = measured({theCache(host)}, task);
    if (task.isCancelled() || found.isEmpty())
        return {.findings = {task.isCancelled() ? Finding::cancelled() : Finding::pass("cache-empty")}};
    return propose("clear-cache", {RemoveFolder{found.first().nativePath, found.first().path, found.first().bytes}});
}

Proposal proposeUninstall(const Host &host, const Settings &settings, const Task &task) {
    const RollbackPreview rollback = previewRollback(host, {});
    Findings findings = rollback.findings;
    findings.removeIf([](const Finding &finding) { return finding.id == u"nothing-to-undo"; });
    if (outcomeOf(findings) != Outcome::Done)
        return {.findings = findings};

    const Venv venv = readVenv(host, venvFolder(settings.root));
    QList<Action> actions;
    bool keepsVenv = false;
    for (const StoredFolder &folder : measureStorage(host, settings, task)) {
        const bool servesVenv = keepsVenv && winpath::isWithin(host.windowsPath(venv.basePythonFolder), folder.path);
        if (!folder.isTandems || servesVenv) {
            findings +=
                servesVenv ? Finding::pass("python-kept", {folder.path}) : Finding::pass("folder-kept", {folder.path});
            keepsVenv |= folder.id == u"venv";
            continue;
        }
        actions += RemoveFolder{folder.nativePath, folder.path, folder.bytes};
        findings += Finding::warn("folder-goes", {folder.path, Bytes{folder.bytes}});
        if (const QStringList added = folder.id == u"venv" ? usersPackages(host, venv) : QStringList();
            !added.isEmpty())
            findings += Finding::warn("own-packages-go", {folder.path, added.join(", ")});
    }
    if (task.isCancelled())
        return {.findings = {Finding::cancelled()}};

    Proposal proposal = propose("uninstall", actions);
    const QStringList removals = proposal.preview.actions;
    proposal.preview = rollback.preview;
    if (rollback.hasWork && rollback.preview.isEmpty())
        proposal.preview.actions += StorageText::tr("Note in the history that set-up is undone");
    proposal.preview.actions += removals;
    proposal.findings = proposal.preview.isEmpty() ? findings << Finding::pass("nothing-to-uninstall") : findings;
    return proposal;
}

Findings uninstall(const Proposal &proposal, Host &host, const Settings &settings, const Task &task) {
    // The environment comes first, so that it never points at a folder that is gone.
    Findings findings = rollBack(host, {}, task);
    findings.removeIf([](const Finding &finding) { return finding.id == u"nothing-to-undo"; });
    if (outcomeOf(findings) == Outcome::Done)
        findings += carryOut(proposal, host, task);
    if (outcomeOf(findings) != Outcome::Done)
        return findings;
    // It goes only if nothing of anyone else's is in it.
    QDir().rmdir(host.nativePath(settings.root));
    return findings << Finding::pass("uninstalled");
}

} // namespace tandem
