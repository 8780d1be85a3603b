#include "core/doctor/fixes.h"

#include "core/base/sentences.h"
#include "core/doctor/state_rules.h"
#include "core/plan/elevated.h"
#include "core/plan/proposal.h"
#include "core/setup/step.h"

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
        if (!isHarmless && leftAfter(actions, "gpu-hidden-by-env", state) > 0)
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
    if (id == u"gpu-hidden-by-env")
        return unhideGpus(state);
    if (id == u"path-dangling")
        return removeDangling(state);
    if (id == u"hip-path-conflict")
        return settleConflict(state);
    if (id == u"gfx-override-ignored-on-windows")
        return {SetVariable{Scope::User, "HSA_OVERRIDE_GFX_VERSION", std::nullopt}};
    if (id == u"console-encoding")
        return {SetVariable{Scope::User, "PYTHONUTF8", QStringLiteral("1")}};
    return {};
}

// The toggle cannot make room for models that are too large.
bool isOllamasSetting(const Finding &trouble) {
    return trouble.id == u"ollama-igpu-dropped" ||
           (trouble.id == u"ollama-model-evicted" && trouble.wording == u"state");
}

Findings mend(Host &host, const Fix &fix, const Task &task) {
    if (fix.plan.step == fixStep)
        return carryOut({.plans = {fix.plan}}, host, task);
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return {environment.error()};
    for (const QString &model : surveyOllama(host, *environment, task).loaded) {
        if (!fix.unloads.contains(model))
            return {Finding::fail("ollama-in-use", {model})};
    }
    return applyOllamaPlan(host, fix.plan, task);
}

} // namespace

Findings Fix::warnings() const {
    return notes +
           (unloads.isEmpty() ? Findings() : Findings{Finding::warn("ollama-will-unload", {unloads.join(", ")})});
}

bool isFindingId(const QString &id) {
    return std::ranges::any_of(allSentences(),
                               [&](const Sentences &row) { return QString(row.id).section(u'/', 0, 0) == id; });
}

Result<Fix> planFix(const Diagnosis &diagnosis, const QString &id) {
    const PcState &state = diagnosis.state;
    const Findings troubles = troublesWith(id, diagnosis);
    if (troubles.isEmpty())
        return Finding::pass("nothing-to-fix", {id});
    Fix fix{id, {fixStep, state.isWindows() ? actionsFor(id, state) : Actions()}};
    const bool isOllamas = state.isWindows() && isOllamasSetting(troubles.first());
    if (isOllamas)
        fix.plan = planOllamaSettings(state.arrangement.chosenGpus(), state.machine);
    if (fix.plan.actions.isEmpty() || (!isOllamas && leftAfter(fix.plan.actions, id, state) >= troubles.size()))
        return Finding::fail("fix-not-automatic", {id, troubles.first().advice()});
    StoredEnvironment environment = state.machine.environment;
    const Result<Preview> preview = previewPlans({fix.plan}, environment);
    if (!preview)
        return preview.error();
    fix.preview = *preview;
    if (std::ranges::count(preview->variables, "CUDA_VISIBLE_DEVICES", &VariableChange::name) > 0 &&
        std::ranges::count(state.machine.devices.adapters, "10DE", &Adapter::vendor) > 0)
        fix.notes += Finding::warn("mask-serves-cuda");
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
        left.isEmpty() ? Findings{Finding::pass("fix-done")} : left + Findings{Finding::fail("fix-incomplete")};
    return result;
}

std::optional<Step> stepThatMends(const Finding &finding) {
    static const QStringList needPackages{"arch-not-in-build", "rocm-not-installed", "torch-not-rocm",
                                          "packages-damaged",  "torch-import-fails", "torch-packages-mismatched",
                                          "venv-broken",       "venv-not-ready"};
    return needPackages.contains(finding.id) ? std::optional(Step::Install) : std::nullopt;
}

} // namespace tandem
