#include "core/base/contexts.h"
#include "core/doctor/diagnosis.h"
#include "core/gpu/findings.h"
#include "core/logs/findings.h"
#include "core/python/torch.h"
#include "core/setup/findings.h"
#include "core/validation/findings.h"

#include <algorithm>

namespace tandem {
namespace {

// The first trouble with one of these ids; with `subject`, only one that names it.
QString troubleAmong(const Findings &findings, const QStringList &ids, const std::optional<Phrase> &subject = {}) {
    const auto trouble = std::ranges::find_if(findings, [&](const Finding &finding) {
        return (finding.status == Status::Fail || finding.status == Status::Warn) && ids.contains(finding.id) &&
               (!subject || finding.arguments.contains(Argument(*subject)));
    });
    return trouble == findings.end() ? QString() : trouble->id;
}

QString driversOf(const Examination &state) {
    QStringList versions;
    for (const Adapter &adapter : state.machine.devices.adapters) {
        if (adapter.isAmd() && !adapter.driverVersion.isEmpty())
            versions += adapter.adrenalinVersion.isEmpty()
                            ? adapter.driverVersion
                            : adapter.driverVersion + " (Adrenalin " + adapter.adrenalinVersion + u')';
    }
    versions.removeDuplicates();
    return versions.join(", ");
}

QString mismatchText(const QString &id) {
    const QMap<QString, QString> texts{
        {kinds::archNotInBuild.findingId(), DoctorText::tr("Mismatch: no kernels for a GPU")},
        {kinds::blasKernelsMissingLog.findingId(), DoctorText::tr("Mismatch: no matrix kernels for a GPU")},
        {kinds::driverMismatchState.findingId(), DoctorText::tr("Mismatch: does not suit this ROCm")},
        {kinds::hipDllShadowed.findingId(), DoctorText::tr("Mismatch: another runtime is found first")},
        {kinds::msvcTooNewLog.findingId(), DoctorText::tr("Mismatch: too old for the C++ build tools")},
        {kinds::ollamaCpuFallbackLog.findingId(), DoctorText::tr("Mismatch: cannot use these GPUs")},
        {kinds::rocmMixesUpGpus.findingId(), DoctorText::tr("Mismatch: too old for unlike GPUs")},
        {kinds::torchNotRocm.findingId(), DoctorText::tr("Mismatch: not built for ROCm")},
        {kinds::torchPackagesMismatched.findingId(), DoctorText::tr("Mismatch: from different builds")}};
    return texts.value(id);
}

} // namespace

QList<PartVersion> versionsOf(const Examination &state, const Findings &findings) {
    const Venv &venv = state.machine.venv;
    const auto troubleOf = [&](const Stack &stack) {
        return troubleAmong(findings,
                            {kinds::blasKernelsMissingLog.findingId(), kinds::hipDllShadowed.findingId(),
                             kinds::msvcTooNewLog.findingId()},
                            stack.phrase());
    };
    // Only its server says which version it is.
    const bool isSilent = state.machine.ollama->state.installed && state.machine.ollama->state.version.isEmpty();
    const PartVersion ollama{"ollama", QStringLiteral("Ollama"),
                             isSilent ? QStringLiteral("?") : state.machine.ollama->state.version,
                             troubleAmong(findings, {kinds::ollamaCpuFallbackLog.findingId()})};
    QList<PartVersion> versions;
    // WSL2 does not say which driver Windows has.
    if (state.clues().health.system != SystemKind::Wsl)
        versions += PartVersion{"driver", DoctorText::tr("Driver"), driversOf(state),
                                troubleAmong(findings, {kinds::driverMismatchState.findingId()})};
    if (!state.isWindows()) {
        for (const Stack &stack : state.machine.stacks)
            versions +=
                PartVersion{"rocm", DoctorText::tr("HIP runtime"), stack.runtime.section(u'/', -1), troubleOf(stack)};
        return versions << ollama;
    }

    for (const Stack *sdk : state.machine.sdks())
        versions += PartVersion{"sdk", DoctorText::tr("HIP SDK"), sdk->version, troubleOf(*sdk)};
    if (state.machine.sdks().isEmpty())
        versions += PartVersion{"sdk", DoctorText::tr("HIP SDK")};
    const bool lacksKernels = std::ranges::any_of(state.arrangement.archs(), [&](const QString &arch) {
        return !venv.rocmVersion().isEmpty() && !venv.hasKernelsFor(arch);
    });
    QString trouble =
        troubleAmong(findings, {lacksKernels ? kinds::archNotInBuild.findingId() : kinds::rocmMixesUpGpus.findingId()});
    if (trouble.isEmpty() && state.machine.venvStack())
        trouble = troubleOf(*state.machine.venvStack());
    versions += PartVersion{"venv", DoctorText::tr("ROCm in the venv"), venv.rocmVersion(), trouble};
    trouble = troubleAmong(findings, {kinds::torchNotRocm.findingId(), kinds::torchPackagesMismatched.findingId(),
                                      kinds::archNotInBuild.findingId()});
    versions += PartVersion{"torch", QStringLiteral("PyTorch"), venv.packages.value("torch"),
                            torchBuildOf(venv) == TorchBuild::Absent ? QString() : trouble};
    return versions << ollama;
}

Table tableOf(const QList<PartVersion> &versions) {
    Table table{.id = "versions",
                .title = DoctorText::tr("Versions"),
                .header = {DoctorText::tr("Part"), DoctorText::tr("Version"), DoctorText::tr("Fit")}};
    for (const PartVersion &part : versions) {
        const bool isThere = !part.version.isEmpty();
        table.rows += QStringList{part.title, isThere ? part.version : DoctorText::tr("not installed"),
                                  !part.mismatch.isEmpty() ? mismatchText(part.mismatch)
                                  : isThere                ? statusWord(Status::Pass)
                                                           : QString()};
    }
    return table;
}

} // namespace tandem
