#include "core/steps/steps.h"

#include "core/gpu/catalogue.h"
#include "core/packages/installer.h"

#include <algorithm>

namespace tandem::steps {
namespace {

Findings judgeFolder(const QString &root) {
    Findings findings;
    if (root.contains(u' '))
        findings += Finding::warn("path-has-spaces", {root});
    if (std::ranges::any_of(root, [](QChar character) { return character.unicode() > 127; }))
        findings += Finding::warn("path-non-ascii", {root});
    return findings;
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

// Everything that can be known without the network comes first.
Result<Plan> planInstall(Report &report, const Context &context) {
    Machine &machine = report.machine;
    const Venv &venv = machine.venv;
    const QStringList archs = report.arrangement->archs();
    const bool needsPackages = !missingPackages(venv, archs).isEmpty();
    Plan plan{stepId(Step::Install)};
    if (!needsPackages && venv.tested && !venv.sdkRoot.isEmpty())
        return plan;
    if (machine.rootLocked)
        return Finding::fail("venv-locked", {context.settings.root});

    if (!venv.pythonWorks) {
        const Result<Python> python = choosePython(machine, context.settings);
        if (!python)
            return python.error();
        if (venv.exists)
            report.findings += Finding::warn("venv-broken", {venv.folder}, venv.trouble);
        plan.actions += CreateVenv{python->path, venv.folder};
    }
    if (needsPackages) {
        if (const Finding disk = judgeDisk(machine, context.settings); disk.status == Status::Fail)
            return disk;
        const QString &index = context.settings.index;
        const QStringList allArchs = withInstalledArchs(archs, venv);
        const Result<Release> release =
            findRelease(context.host, index.isEmpty() ? catalogue().indexes : QStringList{index}, allArchs,
                        venv.rocmVersion(), context.task);
        if (!release)
            return release.error();
        machine.release = *release;
        if (!venv.rocmVersion().isEmpty() && venv.rocmVersion() != release->version)
            report.findings += Finding::warn("rocm-version-changes", {venv.rocmVersion(), release->version});
        plan.actions += InstallRocm{venv.folder, release->index, release->version, allArchs};
    }
    plan.actions += TestRocm{venv.folder, archs};
    return plan;
}

} // namespace

void install(Report &report, const Context &context) {
    if (const std::optional<Finding> obstacle = report.arrangement->obstacle()) {
        report.findings += *obstacle;
        return;
    }
    report.findings += judgeFolder(context.settings.root) + context.host.caveats();
    const Result<Plan> plan = planInstall(report, context);
    const Venv &venv = report.machine.venv;
    if (!plan)
        report.findings += plan.error();
    else if (!plan->actions.isEmpty())
        report.plans += *plan;
    else
        report.findings +=
            Finding::pass("rocm-installed", {venv.rocmVersion(), report.arrangement->archs().join(", "), venv.folder});
}

} // namespace tandem::steps
