#include "core/packages/winget.h"

#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"

#include <QCoreApplication>

namespace tandem {
namespace {

enum WingetStatus : quint32 {
    Success = 0,
    Interrupted = 0x8A150005,
    NothingNewer = 0x8A15002B,
    PackageAlreadyInstalled = 0x8A150061,
    RestartToFinish = 0x8A150109,
    RestartBegun = 0x8A15010B,
    CancelledByUser = 0x8A15010C,
    InstallerFoundItInstalled = 0x8A15010D,
    InstallerFoundNewer = 0x8A15010E,
    PromptDeclined = 0x800704C7,
};

} // namespace

QString wingetProgram(const Host &host) {
    return winpath::join(host.builtInVariables().value("LOCALAPPDATA"), R"(Microsoft\WindowsApps\winget.exe)");
}

Findings perform(const InstallProgram &action, Host &host, const Task &task) {
    const Catalogue::Prerequisite wanted = catalogue().prerequisites.value(action.name);
    task.report(QCoreApplication::translate("Installer", "Installing %1").arg(wanted.wingetId));
    Command command{.program = host.nativePath(wingetProgram(host)),
                    .arguments = {"install", "--id", wanted.wingetId, "--exact", "--source", "winget",
                                  "--accept-package-agreements", "--accept-source-agreements"},
                    .sparesChildren = true};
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
        return {Finding::fail("winget-missing", {wanted.link}, result.evidence())};

    // Qt takes these statuses for a crash, so the number alone is judged.
    switch (static_cast<quint32>(result.exitCode)) {
    case Success:
    case NothingNewer:
    case PackageAlreadyInstalled:
    case InstallerFoundItInstalled:
    case InstallerFoundNewer:
        return {Finding::pass("program-installed", {wanted.wingetId})};
    case RestartToFinish:
    case RestartBegun:
        return {Finding::warn("program-needs-restart", {wanted.wingetId})};
    case Interrupted:
    case CancelledByUser:
    case PromptDeclined:
        return {Finding::cancelled()};
    default:
        return {Finding::fail("winget-failed", {wanted.wingetId, wanted.link}, result.evidence())};
    }
}

} // namespace tandem
