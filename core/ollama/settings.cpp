#include "core/ollama/settings.h"

#include "core/gpu/mask.h"
#include "core/machine/machine.h"
#include "core/ollama/findings.h"
#include "core/ollama/variables.h"

#include <algorithm>

namespace tandem {
namespace ollama {
namespace {

// It goes on hiding the GPUs that were not chosen. One that would hide nothing is removed.
std::optional<SetVariable> correctedMask(const QList<Gpu> &chosen, const Machine &machine) {
    const QString mask = valueOf(machine.environment.newShell(), maskName);
    const std::optional<QList<int>> visible = parseMask(mask, machine.gpus.size());
    if (mask.isEmpty() || !visible)
        return std::nullopt;
    QList<int> wanted = *visible;
    for (const Gpu &gpu : chosen) {
        const std::optional<int> index = hipIndexOf(gpu, machine);
        if (index && !wanted.contains(*index))
            wanted += *index;
    }
    if (wanted == *visible)
        return std::nullopt;
    // The mask of all users cannot be removed from here, only outranked.
    if (wanted.size() == machine.gpus.size() && machine.environment.machine.text(maskName).isEmpty())
        return SetVariable{Scope::User, maskName, std::nullopt};
    QStringList entries;
    for (const int index : std::as_const(wanted))
        entries += QString::number(index);
    return SetVariable{Scope::User, maskName, entries.join(u',')};
}

bool isInForce(const QString &name, const OllamaState &state, const ShellEnvironment &stored) {
    // A version that does not log a variable does not know it.
    if (!state.settings.contains(name))
        return true;
    if (name == vulkanName) {
        const bool byDefault = canChooseGpu(state.version);
        return switchOf(stored, name).value_or(byDefault) == switchOf(state.settings, name).value_or(byDefault);
    }
    // With none stored, the tray's own or a fixed default overrides nothing.
    if (name == contextName && numberOf(stored, name) == 0)
        return true;
    if (name == contextName || name == limitName)
        return numberOf(stored, name) == numberOf(state.settings, name);
    return valueOf(stored, name) == valueOf(state.settings, name);
}

} // namespace

std::optional<int> hipIndexOf(const Gpu &gpu, const Machine &machine) {
    for (qsizetype place = machine.stacks.size() - 1; place >= 0; --place) {
        if (const HipDevice *device = machine.stacks[place].deviceFor(gpu))
            return device->mask();
    }
    return std::nullopt;
}

QStringList notInForce(const OllamaState &state, const ShellEnvironment &stored) {
    QStringList names = managedNames;
    names.removeIf([&](const QString &name) { return isInForce(name, state, stored); });
    return names;
}

bool isOutOfDate(const OllamaState &state, const ShellEnvironment &stored) {
    return std::ranges::any_of(notInForce(state, stored), [](const QString &name) { return name != contextName; });
}

Findings confirmSettings(const OllamaState &state, const ShellEnvironment &stored) {
    if (!state.running)
        return {Finding::skipped(kinds::ollamaConfirmedStopped)};
    if (!state.hasLog)
        return {Finding::skipped(kinds::ollamaConfirmedNoLog)};
    const auto logged = [&](const QString &name) { return name + u':' + state.settings.value(name); };
    Findings findings;
    for (const QString &name : notInForce(state, stored)) {
        findings += name == contextName && !isOutOfDate(state, stored)
                        ? Finding::warn(kinds::ollamaTrayOverrides, {numberOf(state.settings, name)}, logged(name))
                        : Finding::warn(kinds::ollamaSettingNotInForce, {name}, logged(name));
    }
    QStringList evidence;
    for (const QString &name : managedNames) {
        if (state.settings.contains(name))
            evidence += logged(name);
    }
    return findings.isEmpty() ? Findings{Finding::pass(kinds::ollamaConfirmed, {}, evidence.join(u' '))} : findings;
}

} // namespace ollama

Plan planOllamaSettings(const QList<Gpu> &chosen, const Machine &machine) {
    using namespace ollama;
    const ShellEnvironment stored = machine.environment.newShell();
    Plan plan{.step = ollamaStep};
    const auto set = [&plan](const QString &name, int value) {
        plan.actions += SetVariable{Scope::User, name, QString::number(value)};
    };
    // Unset, the limit is three or more.
    if (numberOf(stored, limitName) == 1)
        set(limitName, 2);
    if (std::ranges::count(chosen, GpuKind::Integrated, &Gpu::kind) > 0 && !switchOf(stored, igpuName).value_or(false))
        set(igpuName, 1);
    if (const std::optional<SetVariable> mask = correctedMask(chosen, machine))
        plan.actions += *mask;
    return plan;
}

} // namespace tandem
