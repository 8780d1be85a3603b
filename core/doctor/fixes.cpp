#include "core/doctor/fixes.h"

#include "core/doctor/findings.h"
#include "core/doctor/state_rules.h"
#include "core/launch/findings.h"
#include "core/logs/findings.h"
#include "core/ollama/findings.h"
#include "core/ollama/reconcile.h"
#include "core/plan/elevated.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"
#include "core/setup/step.h"
#include "core/validation/findings.h"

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
qsizetype leftAfter(const Actions &actions, const QString &id, Examination state) {
    std::ignore = applyToEnvironment({.actions = actions}, state.machine.environment);
    for (const Action &action : actions) {
        const auto *set = std::get_if<SetVariable>(&action);
        const auto *edit = std::get_if<EditPath>(&action);
        state.clues().rocmFolders.removeIf([&](const RocmFolder &named) {
            return set ? named.scope == set->scope && named.variable.compare(set->name, Qt::CaseInsensitive) == 0
                       : edit && named.scope == edit->scope && isPathName(named.variable) &&
                             edit->remove.contains(named.stored);
        });
    }
    return troublesWith(id, diagnose(state)).size();
}

// Taking one mask away can uncover the next, so they go one by one until no GPU is hidden.
Actions unhideGpus(const Examination &state) {
    Actions actions;
    for (const char *name : {"GPU_ENABLE_PAL", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"}) {
        const bool isHarmless =
            QLatin1String(name) == u"GPU_ENABLE_PAL" && state.view().variable(name) != QStringLiteral("0");
        if (!isHarmless && leftAfter(actions, kinds::gpuHiddenByEnvLog.findingId(), state) > 0)
            actions += SetVariable{Scope::User, name, std::nullopt};
    }
    return actions;
}

Actions removeDangling(const Examination &state) {
    Actions actions;
    for (const RocmFolder &named : state.clues().rocmFolders) {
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
Actions settleConflict(const Examination &state) {
    const QString root = rules::rootOfHipcc(state);
    Actions actions;
    for (const QString &name : rules::conflictingVariables(state)) {
        // With ROCM_PATH set, the venv's clang looks for its device libraries in the wrong place.
        const bool isBestUnset = name == u"ROCM_PATH" && state.machine.environment.machine.text(name).isEmpty();
        actions += SetVariable{Scope::User, name, isBestUnset || root.isEmpty() ? std::nullopt : std::optional(root)};
    }
    return actions;
}

Actions actionsFor(const QString &id, const Examination &state) {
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

} // namespace

bool isFindingId(const QString &id) {
    return std::ranges::any_of(allSentences(), [&](const Sentences &row) { return row.findingId() == id; });
}

Proposal proposeFix(const Diagnosis &diagnosis, const QString &id) {
    const Examination &state = diagnosis.state;
    const Findings troubles = troublesWith(id, diagnosis);
    if (troubles.isEmpty())
        return {.findings = {Finding::pass(kinds::nothingToFix, {id})}};
    const bool isOllamas = state.isWindows() && isOllamasSetting(troubles.first());
    const Plan plan = isOllamas ? planOllamaSettings(state.arrangement.chosenGpus(), state.machine)
                                : Plan{fixStep, state.isWindows() ? actionsFor(id, state) : Actions()};
    if (plan.actions.isEmpty() || (!isOllamas && leftAfter(plan.actions, id, state) >= troubles.size()))
        return {.findings = {Finding::fail(kinds::fixNotAutomatic, {id, troubles.first().advice()})}};
    if (isOllamas) {
        const std::optional<Finding> &fault = state.machine.ollama->pinsFault;
        return fault ? Proposal{.findings = {*fault}}
                     : ollama::proposeEdits(state.machine, plan, state.machine.ollama->pins);
    }
    StoredEnvironment environment = state.machine.environment;
    Proposal proposal = proposalOf({}, {plan}, environment);
    if (std::ranges::count(proposal.preview.variables, "CUDA_VISIBLE_DEVICES", &VariableChange::name) > 0 &&
        std::ranges::count(state.machine.devices.adapters, "10DE", &Adapter::vendor) > 0)
        proposal.findings += Finding::warn(kinds::maskServesCuda);
    return proposal;
}

Proposer fixProposer(const SetupRequest &request, const QString &id,
                     const std::shared_ptr<std::optional<Diagnosis>> &after) {
    return {[request, id](const Host &host, const Task &task) {
                const Result<Diagnosis> diagnosis = diagnose(host, request, task);
                return diagnosis ? proposeFix(*diagnosis, id) : Proposal{.findings = {diagnosis.error()}};
            },
            [request, id, after](const Proposal &, const Findings &done, Host &host, const Task &task) {
                const Result<Diagnosis> diagnosis = diagnose(host, request, task);
                if (!diagnosis)
                    return done + Findings{diagnosis.error()};
                *after = *diagnosis;
                const Findings left = troublesWith(id, *diagnosis);
                return done + left +
                       Findings{left.isEmpty() ? Finding::pass(kinds::fixDone) : Finding::fail(kinds::fixIncomplete)};
            }};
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
