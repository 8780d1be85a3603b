#include "core/validation/tool_checks.h"

#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"
#include "core/host/native.h"
#include "core/launch/build.h"
#include "core/python/installer.h"
#include "core/validation/checks.h"
#include "core/validation/findings.h"

#include <QCoreApplication>
#include <QFile>

namespace tandem {
namespace {

void announce(const QString &check, const Task &task) {
    task.report(QCoreApplication::translate("Step", "Checking: %1").arg(checkTitle(check)));
}

Finding checkHipConfig(const Host &host, const GpuTarget &target, const QString &check, const Task &task) {
    const Stack &sdk = target.stack;
    const bool asksVersion = check == u"sdk-version";
    const QString option = asksVersion ? "--version" : "--rocmpath";
    Command command = commandOnGpu(host, target);
    // In SDK 6.1, hipconfig is a Perl script that starts hipconfig.bin.
    for (const char *name : {"bin\\hipconfig.bin", "bin\\hipconfig"}) {
        if (!QFile::exists(command.program))
            command.program = host.nativePath(winpath::join(sdk.root, name + native::platform().programSuffix));
    }
    command.arguments = {option};
    command.timeout = catalogue().listTimeout;
    const ProcessResult result = runAloud(host, command, task);
    const QString answer = asksVersion ? result.lastLine() : host.windowsPath(result.lastLine());
    const bool agrees = asksVersion ? answer.startsWith(sdk.version + u'.') : winpath::same(answer, sdk.root);
    return result.succeeded() && agrees ? Finding::pass(kinds::hipconfigAgrees, {option, sdk.phrase()}, answer)
                                        : failure(result, kinds::hipconfigDisagrees, {option, sdk.phrase()});
}

} // namespace

Findings checkVenvTools(const Host &host, const Venv &venv, const QList<Gpu> &gpus, const QStringList &checks,
                        const std::optional<Finding> &ownTests, const Task &task) {
    Findings findings;
    for (const QString &check : gpus.isEmpty() ? QStringList() : checks) {
        announce(check, task);
        const Finding answer =
            ownTests && ownTests->check == check ? *ownTests : runRocmSdk(host, venv, check.section(u'-', 1), task);
        for (const Gpu &gpu : gpus)
            findings += (check == u"rocm-targets" ? judgeTargets(answer, gpu.arch) : answer).forCheck(check, gpu.pci);
    }
    return findings;
}

Findings checkSdkTools(const Host &host, const GpuTarget &target, const QStringList &checks, const Task &task) {
    Findings findings;
    for (const QString &check : checks) {
        announce(check, task);
        const Finding finding =
            check == u"build" ? checkBuild(host, target, task) : checkHipConfig(host, target, check, task);
        findings += finding.forCheck(check, target.gpu.pci);
    }
    return findings;
}

} // namespace tandem
