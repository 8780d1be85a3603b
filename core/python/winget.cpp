#include "core/python/winget.h"

#include "core/base/contexts.h"
#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"
#include "core/python/findings.h"

#include <QCoreApplication>

namespace tandem {
namespace {

enum WingetStatus : quint32 {
    Success = 0,
    Interrupted = 0x8A150005,
    NothingNewer = 0x8A15002B,
    PackageAlreadyInstalled = 0x8A150061,
    RestartToFinish = 0x8A150109,
    RestartFirst = 0x8A15010A,
    RestartBegun = 0x8A15010B,
    CancelledByUser = 0x8A15010C,
    InstallerFoundItInstalled = 0x8A15010D,
    InstallerFoundNewer = 0x8A15010E,
    PromptDeclined = 0x800704C7,
};

bool isStillMissing(const QString &name, const Host &host, const Task &task) {
    if (name != u"vc-runtime" && name != u"build-tools")
        return false;
    const SystemInfo system = host.system(task);
    return name == u"vc-runtime" ? QVersionNumber::fromString(system.vcRuntimeVersion) < catalogue().vcRuntime
                                 : system.msvcVersion.isEmpty() || system.windowsSdkVersion.isEmpty();
}

} // namespace

QString wingetProgram(const Host &host) {
    return winpath::join(host.builtInVariables().value("LOCALAPPDATA"), R"(Microsoft\WindowsApps\winget.exe)");
}

OperationRecord describe(const InstallProgram &action) {
    const Catalogue::Prerequisite wanted = catalogue().prerequisites.value(action.name);
    OperationRecord record(
        "install-program",
        {"Plan", QT_TRANSLATE_NOOP("Plan", "Install %1 with winget, accepting its licence"), {wanted.wingetId}},
        Undo::Impossible);
    record.plainSentence = {
        "Plan", QT_TRANSLATE_NOOP("Plan", "Download and install %1, accepting its licence"), {wanted.name}};
    return record;
}

Findings perform(const InstallProgram &action, Host &host, const Task &task) {
    const Catalogue::Prerequisite wanted = catalogue().prerequisites.value(action.name);
    task.report(QCoreApplication::translate("Installer", "Installing %1").arg(wanted.name));
    Command command{.program = host.nativePath(wingetProgram(host)),
                    .arguments = {"install", "--id", wanted.wingetId, "--exact", "--source", "winget",
                                  "--accept-package-agreements", "--accept-source-agreements"},
                    .sparesChildren = true,
                    .printsUtf8 = true};
    if (!wanted.installerOptions.isEmpty())
        command.arguments += {"--override", wanted.installerOptions};
    ProcessResult result = runAloud(host, command, task);
    // winget starts no installer for a package that is there, though it may lack the parts that the options add.
    // --force waits for that answer, because a winget too old to give it takes the flag as leave to ignore a bad hash.
    if (!wanted.installerOptions.isEmpty() && static_cast<quint32>(result.exitCode) == NothingNewer) {
        command.arguments += "--force";
        result = runAloud(host, command, task);
    }
    if (result.end == ProcessResult::End::Cancelled)
        return {Finding::cancelled()};
    if (result.end == ProcessResult::End::NotStarted)
        return {Finding::fail(kinds::wingetMissing, {wanted.link}, result.evidence())};

    // Qt takes these statuses for a crash, so the number alone is judged.
    switch (static_cast<quint32>(result.exitCode)) {
    case Success:
    case NothingNewer:
    case PackageAlreadyInstalled:
    case InstallerFoundItInstalled:
    case InstallerFoundNewer:
        // winget reports success for an installer that still waits for a restart.
        return {isStillMissing(action.name, host, task)
                    ? Finding::warn(kinds::programNeedsRestartUnseen, {wanted.wingetId})
                    : Finding::pass(kinds::programInstalled, {wanted.wingetId})};
    case RestartFirst:
        return {Finding::fail(kinds::programNeedsRestartFirst, {wanted.wingetId})};
    case RestartToFinish:
    case RestartBegun:
        return {Finding::warn(kinds::programNeedsRestart, {wanted.wingetId})};
    case Interrupted:
    case CancelledByUser:
    case PromptDeclined:
        return {Finding::cancelled()};
    default:
        return {Finding::fail(kinds::wingetFailed, {wanted.wingetId, wanted.link}, result.evidence())};
    }
}

} // namespace tandem
