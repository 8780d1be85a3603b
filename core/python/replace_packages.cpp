#include "core/python/replace_packages.h"

#include "core/base/contexts.h"
#include "core/base/win_path.h"
#include "core/fetch/cache.h"
#include "core/fetch/fetch.h"
#include "core/plan/findings.h"
#include "core/python/findings.h"
#include "core/python/staging.h"
#include "core/python/transaction.h"
#include "core/python/venv_repair.h"

namespace tandem {

OperationRecord describe(const InstallRocm &action) {
    const char *const sentence = action.release.isOffline ? QT_TRANSLATE_NOOP("Plan", "Install %1 from the cache of %2")
                                                          : QT_TRANSLATE_NOOP("Plan", "Install %1 from %2");
    OperationRecord record("install-packages",
                           {"Plan", sentence, {action.release.requirements.join(", "), shownUrl(action.release.index)}},
                           action.isOnTrial()                        ? Undo::SetAside
                           : action.kind == InstallRocm::Kind::First ? Undo::ByUninstall
                                                                     : Undo::Impossible);
    record.folder = action.venv;
    const bool bringsTorch = !action.release.requirements.filter("torch").isEmpty();
    record.plainSentence = {"Plan",
                            bringsTorch ? QT_TRANSLATE_NOOP("Plan", "Install ROCm %1 and PyTorch")
                                        : QT_TRANSLATE_NOOP("Plan", "Install ROCm %1"),
                            {action.release.version}};
    return record;
}

Findings perform(const InstallRocm &action, Host &host, const Task &task) {
    const Result<AsideState> state = readAside(host, action.venv);
    if (!state || state->isUnsettled())
        return {state ? Finding::fail(kinds::runInterrupted) : state.error()};
    const Venv venv = readVenv(host, action.venv);
    // What a pip that was cut off in the venv itself has left would mislead the next one.
    Result<> done = venv.unfinished.isEmpty()
                        ? Result<>()
                        : forgetBrokenPackages(host, venv, cacheFolderOf(host, action.release.index), task);
    done = done ? stagePackages(action, host, task) : done;
    if (done) {
        task.report(InstallerText::tr("Installing ROCm %1").arg(action.release.version));
        done = swapIn(host, action.venv, action.obsolete);
    }
    done = done && !action.isOnTrial() ? keepPackages(host, action.venv, true) : done;
    if (done)
        return {};
    std::ignore = settlePackages(host, action.venv);
    return {done.error()};
}

Findings takeBack(const InstallRocm &action, Host &host, const Task &task) {
    if (!action.isOnTrial())
        return {};
    task.report(InstallerText::tr("Going back to the earlier version"));
    const Result<> settled = settlePackages(host, action.venv);
    if (settled)
        return {Finding::pass(kinds::wentBackByItself, {action.venv})};
    return {settled.error(), Finding::fail(kinds::runInterrupted)};
}

OperationRecord describe(const KeepPackages &) {
    return {"keep-packages",
            {"Plan", QT_TRANSLATE_NOOP("Plan", "Set the replaced packages aside, so that you can go back to them")},
            Undo::NotNeeded};
}

Findings perform(const KeepPackages &action, Host &host, const Task & /*task*/) {
    const Result<> kept = keepPackages(host, action.venv);
    return kept ? Findings() : Findings{kept.error()};
}

OperationRecord describe(const RestorePackages &action) {
    OperationRecord record("restore-packages",
                           {"Plan",
                            //: %2 is a list such as "rocm 10.2.0 → 10.1.0"
                            QT_TRANSLATE_NOOP("Plan", "Put the earlier packages back in %1, and delete those that "
                                                      "replaced them: %2"),
                            {action.venv, action.changes}},
                           Undo::Impossible);
    record.plainSentence = {
        "Plan", QT_TRANSLATE_NOOP("Plan", "Put the earlier software back, and delete what replaced it"), {}};
    record.freesSpace = true;
    return record;
}

Findings perform(const RestorePackages &action, Host &host, const Task &task) {
    task.report(InstallerText::tr("Going back to the earlier version"));
    const Result<> restored = restoreEarlier(host, action.venv);
    return {restored ? Finding::pass(kinds::wentBack, {action.venv}) : restored.error()};
}

OperationRecord describe(const SettlePackages &action) {
    return {"settle-packages",
            {"Plan", QT_TRANSLATE_NOOP("Plan", "Make the packages in %1 whole again"), {action.venv}},
            Undo::NotNeeded};
}

Findings perform(const SettlePackages &action, Host &host, const Task &task) {
    task.report(InstallerText::tr("Going back to the earlier version"));
    const Result<> settled = settlePackages(host, action.venv, action.finishes);
    if (!settled)
        return {settled.error()};
    const QString version = readVenv(host, action.venv).rocmVersion();
    return {version.isEmpty() ? Finding::pass(kinds::packagesSettledWithoutRocm, {action.venv})
                              : Finding::pass(kinds::packagesSettled, {action.venv, version})};
}

OperationRecord describe(const DiscardEarlier &action) {
    OperationRecord record("discard-earlier",
                           {"Plan",
                            QT_TRANSLATE_NOOP("Plan", "Delete the earlier version that is set aside in %1 (%2)"),
                            {action.venv, formatBytes(action.bytes)}},
                           Undo::Impossible);
    record.freesSpace = true;
    return record;
}

Findings perform(const DiscardEarlier &action, Host &host, const Task &task) {
    const QString path = winpath::join(action.venv, asideName);
    task.report(InstallerText::tr("Deleting %1").arg(path));
    const Result<> discarded = discardEarlier(host, action.venv);
    return {discarded ? Finding::pass(kinds::folderRemoved, {path, Bytes{action.bytes}}) : discarded.error()};
}

} // namespace tandem
