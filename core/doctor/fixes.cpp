#include "core/doctor/fixes.h"

#include "core/doctor/findings.h"
#include "core/doctor/state_rules.h"
#include "core/launch/findings.h"
#include "core/logs/findings.h"
#include "core/ollama/findings.h"
#include "core/plan/elevated.h"
#include "core/plan/proposal.h"
#include "core/setup/findings.h"
#include "core/setup/step.h"
#include "core/validation/findings.h"

#include <QCoreApplication>

#include <algorithm>

namespace tandem {
namespace {

using Actions = QList<Action>;

Findings troublesWith(const QString &id, const Diagnosis &diagnosis) {
    Findings findings = diagnosis.findings();
    findings.removeIf([&](const Finding &finding) {
        return finding.id != id || finding.status == Status::Pass || finding.status == Status::Skipped;
    });
    return findings;
}

// How many of those troubles would be left.
qsizetype leftAfter(const Actions &actions, const QString &id, PcState state) {
    std::ignore = applyToEnvironment({.actions = actions}, state.machine.environment);
    for (const Action &action : actions) {
        const auto *set = std::get_if<SetVariable>(&action);
        const auto *edit = std::get_if<EditPath>(&action);
        state.rocmFolders.removeIf([&](const RocmFolder &named) {
            return set ? named.scope == set->scope && named.variable.compare(set->name, Qt::CaseInsensitive) == 0
                       : edit && named.scope == edit->scope && isPathName(named.variable) &&
                             edit->remove.contains(named.stored);
        });
    }
    return troublesWith(id, diagnose(state)).size();
}

// Taking one mask away can uncover the next, so they go one by one until no GPU is hidden.
Actions unhideGpus(const PcState &state) {
    Actions actions;
    for (const char *name : {"GPU_ENABLE_PAL", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"}) {
        const bool isHarmless =
            QLatin1String(name) == u"GPU_ENABLE_PAL" && state.view().variable(name) != QStringLiteral("0");
        if (!isHarmless && leftAfter(actions, kinds::gpuHiddenByEnvLog.findingId(), state) > 0)
            actions += SetVariable{Scope::User, name, std::nullopt};
    }
    return actions;
}

Actions removeDangling(const PcState &state) {
    Actions actions;
    for (const RocmFolder &named : state.rocmFolders) {
        if (named.exists || !named.hasDrive)
            continue;
        if (named.scope == Scope::User && isPathName(named.variable))
            actions += EditPath{.scope = Scope::User, .remove = {named.stored}};
        else if (named.scope == Scope::User || isRemovableForAllUsers(named.variable, named.stored))
            actions += SetVariable{named.scope, named.variable, std::nullopt};
    }
    return actions;
}

// The user's value outranks the machine's, so this needs no administrator.
Actions settleConflict(const PcState &state) {
    const QString root = rules::rootOfHipcc(state);
    Actions actions;
    for (const QString &name : rules::conflictingVariables(state)) {
        // With ROCM_PATH set, the venv's clang looks for its device libraries in the wrong place.
        const bool isBestUnset = name == u"ROCM_PATH" && state.machine.environment.machine.text(name).isEmpty();
        actions += SetVariable{Scope::User, name, isBestUnset || root.isEmpty() ? std::nullopt : std::optional(root)};
    }
    return actions;
}

Actions actionsFor(const QString &id, const PcState &state) {
    if (id == kinds::gpuHiddenByEnvLog.findingId())
        return unhideGpus(state);
    if (id == kinds::pathDangling.findingId())
        return removeDangling(state);
    if (id == kinds::hipPathConflictLog.findingId())
        return settleConflict(state);
    if (id == kinds::gfxOverrideIgnoredOnWindowsLog.findingId())
        return {SetVariable{Scope::User, "HSA_OVERRIDE_GFX_VERSION", std::nullopt}};
    if (id == kinds::consoleEncodingLog.findingId())
        return {SetVariable{Scope::User, "PYTHONUTF8", QStringLiteral("1")}};
    return {};
}

// The toggle cannot make room for models that are too large.
bool isOllamasSetting(const Finding &trouble) {
    return trouble.is(kinds::ollamaIgpuDroppedLog) ||
           (trouble.is(kinds::ollamaModelEvictedLog) && trouble.wording == u"state");
}

Findings mend(Host &host, const Fix &fix, const Task &task) {
    if (fix.plan.step == fixStep)
        return carryOut({.plans = {fix.plan}}, host, task);
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return {environment.error()};
    for (const QString &model : surveyOllama(host, *environment, task).loaded) {
        if (!fix.unloads.contains(model))
            return {Finding::fail(kinds::ollamaInUse, {model})};
    }
    return applyOllamaPlan(host, fix.plan, task);
}

} // namespace

Findings Fix::warnings() const {
    return notes +
           (unloads.isEmpty() ? Findings() : Findings{Finding::warn(kinds::ollamaWillUnload, {unloads.join(", ")})});
}

bool isFindingId(const QString &id) {
    return std::ranges::any_of(allSentences(), [&](const Sentences &row) { return row.findingId() == id; });
}

Result<Fix> planFix(const Diagnosis &diagnosis, const QString &id) {
    const PcState &state = diagnosis.state;
    const Findings troubles = troublesWith(id, diagnosis);
    if (troubles.isEmpty())
        return Finding::pass(kinds::nothingToFix, {id});
    Fix fix{id, {fixStep, state.isWindows() ? actionsFor(id, state) : Actions()}};
    const bool isOllamas = state.isWindows() && isOllamasSetting(troubles.first());
    if (isOllamas)
        fix.plan = planOllamaSettings(state.arrangement.chosenGpus(), state.machine);
    if (fix.plan.actions.isEmpty() || (!isOllamas && leftAfter(fix.plan.actions, id, state) >= troubles.size()))
        return Finding::fail(kinds::fixNotAutomatic, {id, troubles.first().advice()});
    StoredEnvironment environment = state.machine.environment;
    const Result<Preview> preview = previewPlans({fix.plan}, environment);
    if (!preview)
        return preview.error();
    fix.preview = *preview;
    if (std::ranges::count(preview->variables, "CUDA_VISIBLE_DEVICES", &VariableChange::name) > 0 &&
        std::ranges::count(state.machine.devices.adapters, "10DE", &Adapter::vendor) > 0)
        fix.notes += Finding::warn(kinds::maskServesCuda);
    if (isOllamas) {
        fix.unloads = state.ollama.loaded;
        fix.preview.actions += QCoreApplication::translate("Doctor", "Restart Ollama, if its tray program is running");
    }
    return fix;
}

FixResult applyFix(Host &host, const Settings &settings, const Fix &fix, const Task &task) {
    FixResult result{.findings = mend(host, fix, task)};
    if (outcomeOf(result.findings) != Outcome::Done)
        return result;
    // The changes stand, so this is not cancelled.
    const Result<Diagnosis> after = diagnose(host, settings, {.onLine = task.onLine, .onProgress = task.onProgress});
    if (!after) {
        result.findings += after.error();
        return result;
    }
    result.after = *after;
    const Findings left = troublesWith(fix.id, *after);
    result.findings +=
        left.isEmpty() ? Findings{Finding::pass(kinds::fixDone)} : left + Findings{Finding::fail(kinds::fixIncomplete)};
    return result;
}

std::optional<Step> stepThatMends(const Finding &finding) {
    static const QStringList needPackages{
        kinds::archNotInBuild.findingId(),   kinds::rocmNotInstalled.findingId(),
        kinds::torchNotRocm.findingId(),     kinds::packagesDamaged.findingId(),
        kinds::torchImportFails.findingId(), kinds::torchPackagesMismatched.findingId(),
        kinds::venvBroken.findingId(),       kinds::venvNotReady.findingId()};
    return needPackages.contains(finding.id) ? std::optional(Step::Install) : std::nullopt;
}

} // namespace tandem
