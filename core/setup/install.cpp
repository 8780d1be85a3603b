#include "core/setup/install.h"

#include "core/base/text.h"
#include "core/fetch/fetch.h"
#include "core/gpu/catalogue.h"
#include "core/python/index_contents.h"
#include "core/python/installer.h"
#include "core/python/pip.h"
#include "core/python/torch.h"
#include "core/setup/findings.h"
#include "core/setup/install_needs.h"
#include "core/setup/install_release.h"
#include "core/validation/torch_check.h"

#include <QRegularExpression>

namespace tandem::steps {
namespace {

void judgeDamage(StepReport &report) {
    const Venv &venv = report.machine.venv;
    const InstallFacts &facts = *report.machine.install;
    if (!venv.unfinished.isEmpty())
        report.findings += Finding::warn(kinds::installUnfinishedFound, {venv.folder}, venv.unfinished.join(u'\n'));
    else if (!facts.incompletePackages.isEmpty())
        report.findings += Finding::warn(kinds::packagesDamaged, {facts.incompletePackages.join(", ")});
    if (const QStringList broken = brokenImports(facts); !broken.isEmpty() && !blockedTorch(report.machine))
        report.findings += Finding::warn(kinds::packagesDamagedImport, {broken.join(", ")}, facts.torch->evidence);
}

Result<> planVenv(StepReport &report, const VenvPython &python, const QString &root, Plan &plan) {
    const Venv &venv = report.machine.venv;
    if (venv.pythonWorks)
        return {};
    if (!venv.pythonVersion.isPrefixOf(python.version)) {
        report.findings +=
            Finding::warn(kinds::venvBrokenNewPython,
                          {venv.folder, venv.pythonVersion.toString(), python.version.toString()}, venv.trouble);
    } else if (venv.exists) {
        report.findings += Finding::warn(kinds::venvBroken, {venv.folder}, venv.trouble);
    }
    if (python.isFetched && report.machine.install->isPythonFolderTaken)
        return Finding::fail(kinds::pythonFolderTaken, {privatePythonFolder(root)});
    if (python.isFetched)
        plan.actions += FetchPython{root};
    plan.actions += CreateVenv{python.program, venv.folder};
    return {};
}

/// Whether the new packages are on trial.
Result<bool> planPackages(StepReport &report, const SetupRequest &request, Plan &plan) {
    const InstallFacts &facts = *report.machine.install;
    if (!facts.release)
        return facts.indexFailure ? Result<bool>(*facts.indexFailure) : false;
    // Asking for the newest release may only show that it is the installed one.
    SetupRequest settled = request;
    settled.rocmVersion = facts.release->version;
    if (!needsPackages(report.machine.venv, report.arrangement->archs(), settled))
        return false;
    const PackageChoice choice = choosePackages(report.machine, *report.arrangement, request);
    plan.actions += choice.action;
    report.findings += choice.findings;
    return choice.action.isOnTrial();
}

Result<Plan> planInstall(StepReport &report, const SetupRequest &request) {
    const Machine &machine = report.machine;
    const Venv &venv = machine.venv;
    const QStringList archs = report.arrangement->archs();
    const bool isOwn = request.into.isEmpty();
    Plan plan{stepId(Step::Install)};
    const Result<VenvPython> python = pythonForVenv(machine, request);
    if (const Result<> planned = !python ? python.error()
                                 : isOwn ? planVenv(report, *python, request.settings.root, plan)
                                         : Result<>();
        !planned)
        return planned.error();
    judgeDamage(report);
    if (const std::optional<Finding> blocked = blockedTorch(machine))
        return *blocked;
    const bool isTested = venv.tested && !venv.sdkRoot.isEmpty();
    if (isOwn && isTested && !needsPackages(venv, archs, request))
        return plan;
    if (isOwn && machine.rootLocked)
        return Finding::fail(kinds::venvLocked, {request.settings.root});
    const Result<bool> isOnTrial = planPackages(report, request, plan);
    if (!isOnTrial)
        return isOnTrial.error();

    const bool testsTorch =
        isOwn ? !venv.damaged.filter("torch").isEmpty() : !venv.torchTested || !plan.actions.isEmpty();
    if (isOwn && (!isTested || !plan.actions.isEmpty()))
        plan.actions += TestRocm{venv.folder, archs};
    if (testsTorch && !machine.isFromListing)
        plan.actions += TestTorch{venv.folder, report.arrangement->chosenGpus()};
    if (*isOnTrial)
        plan.actions += KeepPackages{venv.folder};
    return plan;
}

} // namespace

Findings judgeFolder(const QString &root) {
    Findings findings;
    if (root.contains(u' '))
        findings += Finding::warn(kinds::pathHasSpaces, {root});
    if (!isAscii(root))
        findings += Finding::warn(kinds::pathNonAscii, {root});
    return findings;
}

void install(StepReport &report, const SetupRequest &request) {
    if (const std::optional<Finding> obstacle = report.arrangement->obstacle()) {
        report.findings += *obstacle;
        return;
    }
    const bool isOwn = request.into.isEmpty();
    report.findings += (isOwn ? judgeFolder(request.settings.root) : Findings()) + report.machine.caveats;
    const Result<Plan> plan = planInstall(report, request);
    const Venv &venv = report.machine.venv;
    const QString archs = report.arrangement->archs().join(", ");
    if (!plan) {
        report.findings += plan.error();
    } else if (!plan->actions.isEmpty()) {
        report.plans += *plan;
    } else {
        report.findings += Finding::pass(kinds::rocmInstalled, {venv.rocmVersion()}, archs + " in " + venv.folder);
        if (torchBuildOf(venv) == TorchBuild::Rocm)
            report.findings += Finding::pass(kinds::torchInstalled, {venv.packages.value("torch")});
        if (venv.packages.contains("triton-windows"))
            report.findings += Finding::pass(kinds::tritonInstalled, {venv.packages.value("triton-windows")});
        if (isOwn && report.machine.earlierSdkFailure && !request.freshRocmTest)
            report.findings += *report.machine.earlierSdkFailure;
    }
}

} // namespace tandem::steps

namespace tandem {

std::optional<Release> releaseOf(const StepReport &report) {
    return report.machine.install ? report.machine.install->release : std::nullopt;
}

QString torchPipLine(const StepReport &report) {
    const Venv &venv = report.machine.venv;
    if (const std::optional<Release> release = releaseOf(report)) {
        QStringList requirements = release->requirements.filter(QRegularExpression("^torch"));
        // By its address, since it may be from another index.
        for (const Wheel &wheel : release->wheels) {
            if (wheel.package == u"triton-windows")
                requirements += shownUrl(wheel.file.url);
        }
        return requirements.isEmpty() ? QString() : pipLine(release->index, requirements);
    }
    if (!report.arrangement || !steps::hasWholeTorch(venv, report.arrangement->archs(), false))
        return {};
    const QStringList archs =
        venv.packages.contains("rocm-sdk-libraries") ? report.arrangement->archs() : QStringList();
    return pipLine(venv.index.isEmpty() ? catalogue().indexes.first() : venv.index,
                   torchRequirements(archs, {venv.packages.value("torch"), venv.packages.value("torchvision"),
                                             venv.packages.value("torchaudio")}));
}

} // namespace tandem
