#include "core/setup/install.h"

#include "core/base/contexts.h"
#include "core/base/text.h"
#include "core/gpu/catalogue.h"
#include "core/host/app_control.h"
#include "core/host/findings.h"
#include "core/python/index_contents.h"
#include "core/python/installer.h"
#include "core/python/pip.h"
#include "core/python/torch.h"
#include "core/python/venv_repair.h"
#include "core/python/version.h"
#include "core/setup/findings.h"
#include "core/setup/install_release.h"
#include "core/validation/torch_check.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tandem::steps {
namespace {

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

bool hasWholeTorch(const Venv &venv, const QStringList &archs, const Settings &settings) {
    return std::ranges::all_of(torchPackages(), [&](const QString &name) { return venv.packages.contains(name); }) &&
           std::ranges::all_of(archs, [&](const QString &arch) { return torchHasKernelsFor(venv, arch); }) &&
           foreignCompanions(venv).isEmpty() && otherRocmThanTorchs(venv).isEmpty() &&
           (!settings.triton || tritonSuitsTorch(venv.packages.value("triton-windows"), venv.packages.value("torch")));
}

// Looks at what is there, whatever the venv's notes say. Gives the companions that another version may mend; a set
// that the catalogue does not know is left alone if it works.
Result<QStringList> findDamage(Report &report, const QVersionNumber &python, bool runs, const Context &context) {
    Venv &venv = report.machine.venv;
    venv.damaged = damagedPackages(context.host, venv, python);
    if (!venv.unfinished.isEmpty())
        report.findings += Finding::warn(kinds::installUnfinishedFound, {venv.folder}, venv.unfinished.join(u'\n'));
    else if (!venv.damaged.isEmpty())
        report.findings += Finding::warn(kinds::packagesDamaged, {venv.damaged.join(", ")});
    if (!runs || torchBuildOf(venv) != TorchBuild::Rocm || !venv.unfinished.isEmpty() || venv.damaged.contains("torch"))
        return QStringList();
    context.task.report(InstallerText::tr("Checking that PyTorch loads"));
    const TorchImport loaded = importTorch(context.host, venv, context.task);
    if (context.task.isCancelled())
        return Finding::cancelled();
    // A lost library of ROCm's explains it, and the check after the repair will tell.
    if (loaded.broken.isEmpty() || (loaded.broken.contains("torch") && !venv.damaged.isEmpty()))
        return QStringList();
    static const QRegularExpression winError(R"(WinError (\d+))");
    if (app_control::isError(winError.match(loaded.evidence).captured(1).toInt()))
        return Finding::fail(kinds::appControlBlockState, {"PyTorch " + venv.packages.value("torch")}, loaded.evidence);
    report.findings += Finding::warn(kinds::packagesDamagedImport, {loaded.broken.join(", ")}, loaded.evidence);
    venv.damaged += loaded.broken;
    QStringList doubted = loaded.broken;
    doubted.removeIf([&](const QString &name) { return unprovenCompanions(venv).filter(name + u' ').isEmpty(); });
    return doubted;
}

// Whether the index must be asked. A venv that has it all causes no request.
bool needsPackages(const Venv &venv, const QStringList &archs, const Settings &settings) {
    QStringList missing = missingPackages(venv, archs);
    if (!settings.into.isEmpty())
        missing.removeAll("rocm-sdk-devel");
    return !missing.isEmpty() || venv.needsMending() || (settings.torch && !hasWholeTorch(venv, archs, settings)) ||
           (!settings.rocmVersion.isEmpty() && !isSameVersion(settings.rocmVersion, venv.rocmVersion()));
}

// Gives the version of the Python that the venv will have.
Result<QVersionNumber> planVenv(Report &report, const Context &context, Plan &plan) {
    const Venv &venv = report.machine.venv;
    if (venv.pythonWorks)
        return venv.pythonVersion;
    // Its compiled packages work only with the version that it had.
    QList<Python> alike = report.machine.pythons;
    alike.removeIf([&](const Python &one) { return !one.isUsable() || !venv.pythonVersion.isPrefixOf(one.version); });
    const Result<Python> python = choosePython(alike.isEmpty() ? report.machine.pythons : alike, context.settings);
    if (!python && python.error().status == Status::Fail)
        return python.error();
    const QVersionNumber version = python ? python->version : catalogue().privatePythonVersion;
    if (!venv.pythonVersion.isPrefixOf(version)) {
        report.findings += Finding::warn(
            kinds::venvBrokenNewPython, {venv.folder, venv.pythonVersion.toString(), version.toString()}, venv.trouble);
    } else if (venv.exists) {
        report.findings += Finding::warn(kinds::venvBroken, {venv.folder}, venv.trouble);
    }
    const QString &root = context.settings.root;
    if (python) {
        plan.actions += CreateVenv{python->path, venv.folder};
        return version;
    }
    if (const QDir folder(context.host.nativePath(privatePythonFolder(root)));
        !folder.isEmpty() && !folder.exists(ownFolderMark))
        return Finding::fail(kinds::pythonFolderTaken, {privatePythonFolder(root)});
    plan.actions += {FetchPython{root}, CreateVenv{privatePythonProgram(root), venv.folder}};
    return version;
}

Result<> addPackages(Report &report, const QVersionNumber &python, const QStringList &broken, const Context &context,
                     Plan &plan) {
    const Settings &settings = context.settings;
    const Venv &venv = report.machine.venv;
    const QStringList archs = report.arrangement->archs();
    if (!needsPackages(venv, archs, settings))
        return {};
    // A PyTorch that is there must follow ROCm, whose version it is built for.
    const PackageRequest order{.archs = withInstalledArchs(archs, venv),
                               .python = python,
                               .devel = settings.into.isEmpty() || venv.packages.contains("rocm-sdk-devel"),
                               .torch = settings.torch || torchBuildOf(venv) == TorchBuild::Rocm ||
                                        !venv.unfinished.filter("torch").isEmpty(),
                               .brokenCompanions = broken};
    const Result<PackageChoice> choice = choosePackages(report, order, context);
    if (!choice)
        return choice.error();
    report.machine.release = choice->release;
    // Asking for the newest release may only show that it is the installed one.
    Settings settled = settings;
    settled.rocmVersion = choice->release.version;
    if (needsPackages(venv, archs, settled)) {
        plan.actions += choice->action;
        report.findings += choice->findings;
    }
    return {};
}

// Everything that can be known without the network comes first.
Result<Plan> planOwnVenv(Report &report, const Context &context) {
    const Venv &venv = report.machine.venv;
    const QStringList archs = report.arrangement->archs();
    const bool isTested = venv.tested && !venv.sdkRoot.isEmpty();
    Plan plan{stepId(Step::Install)};
    const Result<QVersionNumber> python = planVenv(report, context, plan);
    const Result<QStringList> broken = python ? findDamage(report, *python, venv.pythonWorks, context) : python.error();
    if (!broken)
        return broken.error();
    if (isTested && !needsPackages(venv, archs, context.settings))
        return plan;
    if (report.machine.rootLocked)
        return Finding::fail(kinds::venvLocked, {context.settings.root});

    if (const Result<> added = addPackages(report, *python, *broken, context, plan); !added)
        return added.error();
    const bool isReplaced = report.machine.release && report.machine.release->version != venv.rocmVersion();
    if (!isTested || !plan.actions.isEmpty())
        plan.actions += TestRocm{venv.folder, archs, isReplaced ? venv.rocmVersion() : QString()};
    if (!venv.damaged.filter("torch").isEmpty() && !context.settings.listing)
        plan.actions += TestTorch{venv.folder, report.arrangement->chosenGpus()};
    return plan;
}

Result<Plan> planOtherVenv(Report &report, const Context &context) {
    const Venv &venv = report.machine.venv = readVenv(context.host, context.settings.into);
    const Python python = askPython(context.host, venv.program("python"), context.task);
    if (context.task.isCancelled())
        return Finding::cancelled();
    if (!python.fitsWheels)
        return Finding::fail(kinds::venvBrokenOther, {venv.folder}, python.evidence);
    const Result<QStringList> broken = findDamage(report, python.version, true, context);
    Plan plan{stepId(Step::Install)};
    if (const Result<> added = broken ? addPackages(report, python.version, *broken, context, plan) : broken.error();
        !added)
        return added.error();
    if (!context.settings.listing && (!venv.torchTested || !plan.actions.isEmpty()))
        plan.actions += TestTorch{venv.folder, report.arrangement->chosenGpus()};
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

void install(Report &report, const Context &context) {
    if (const std::optional<Finding> obstacle = report.arrangement->obstacle()) {
        report.findings += *obstacle;
        return;
    }
    const bool isOwn = context.settings.into.isEmpty();
    report.findings += (isOwn ? judgeFolder(context.settings.root) : Findings()) + context.host.caveats();
    const Result<Plan> plan = isOwn ? planOwnVenv(report, context) : planOtherVenv(report, context);
    const Venv &venv = report.machine.venv;
    const QString archs = report.arrangement->archs().join(", ");
    if (!plan) {
        report.findings += plan.error();
    } else if (!plan->actions.isEmpty()) {
        report.plans += *plan;
    } else {
        report.findings += Finding::pass(kinds::rocmInstalled, {venv.rocmVersion(), archs, venv.folder});
        if (torchBuildOf(venv) == TorchBuild::Rocm)
            report.findings += Finding::pass(kinds::torchInstalled, {venv.packages.value("torch")});
        if (isOwn && report.machine.earlierSdkFailure && !context.settings.freshRocmTest)
            report.findings += *report.machine.earlierSdkFailure;
    }
}

} // namespace tandem::steps

namespace tandem {

QString torchPipLine(const Report &report) {
    const Venv &venv = report.machine.venv;
    if (const std::optional<Release> &release = report.machine.release) {
        const QStringList requirements = release->requirements.filter(QRegularExpression("^torch"));
        return requirements.isEmpty() ? QString() : pipLine(release->index, requirements);
    }
    if (!report.arrangement || !steps::hasWholeTorch(venv, report.arrangement->archs(), {}))
        return {};
    const QStringList archs =
        venv.packages.contains("rocm-sdk-libraries") ? report.arrangement->archs() : QStringList();
    return pipLine(venv.index.isEmpty() ? catalogue().indexes.first() : venv.index,
                   torchRequirements(archs, {venv.packages.value("torch"), venv.packages.value("torchvision"),
                                             venv.packages.value("torchaudio")}));
}

} // namespace tandem
