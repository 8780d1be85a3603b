#pragma once

#include "core/gpu/stack.h"
#include "core/machine/settings.h"

namespace tandem {

struct Machine;

/// What becomes of one GPU.
struct Placement {
    Gpu gpu;
    bool tickable = false; ///< False when it cannot be set up at all.
    bool chosen = false;
    Finding verdict; ///< Says what it is, or why it is left unticked.
    Stack::Kind stack = Stack::Kind::Venv;
};

/// Which GPUs take part, and the stack of each.
struct Arrangement {
    QList<Placement> placements;
    Layout layout = Layout::Unified;
    Layout recommended = Layout::Unified;
    Finding recommendation;              ///< Names the recommended layout and says why.
    std::optional<Finding> splitBlocked; ///< Why split cannot be chosen.
    std::optional<Finding> splitDoubt;   ///< The SDK lists the cards, but the catalogue advises against it.
    std::optional<Stack> sdk;            ///< The SDK that split uses. It is there, though it may not work.

    [[nodiscard]] QList<Placement> chosen() const;
    [[nodiscard]] QList<Gpu> chosenGpus() const;
    /// The architectures of the chosen GPUs, each once.
    [[nodiscard]] QStringList archs() const;
    /// Why set-up cannot go on: no GPU is chosen, or the layout has no SDK.
    [[nodiscard]] std::optional<Finding> obstacle() const;
    /// Has every GPU use the runtime that the driver brings.
    void useDriver();
    /// Null while that stack is not installed.
    [[nodiscard]] const Stack *stackOf(const Placement &placement, const Machine &machine) const;
};

/// A pure function, quick enough to call on every click.
[[nodiscard]] Arrangement arrange(const Machine &machine, const Settings &settings);

} // namespace tandem
