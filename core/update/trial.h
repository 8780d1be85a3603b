#pragma once

#include "core/machine/settings.h"
#include "core/plan/change.h"
#include "core/validation/runs.h"

/// The checks on either side of an update.
namespace tandem {

/// What the checks of one update have found.
struct UpdateTrial {
    Findings before;
    Findings after; ///< Set, as `runAfter` is, only if they let the update stay.
    CheckRun runBefore;
    CheckRun runAfter;
};

struct CheckBeforeUpdate {
    Settings settings;
    std::shared_ptr<UpdateTrial> trial;
};

[[nodiscard]] OperationRecord describe(const CheckBeforeUpdate &action);
[[nodiscard]] Findings perform(const CheckBeforeUpdate &action, Host &host, const Task &task);

/// Unpacks the compiler and runs the checks. It fails only for what the update has broken, and then notes the release
/// as one not to offer again.
struct CheckAfterUpdate {
    Settings settings;
    QStringList archs;
    std::shared_ptr<UpdateTrial> trial;
};

[[nodiscard]] OperationRecord describe(const CheckAfterUpdate &action);
[[nodiscard]] Findings perform(const CheckAfterUpdate &action, Host &host, const Task &task);

/// Stores the results of an update that stays, and says how it compares.
[[nodiscard]] Findings concludeUpdate(const UpdateTrial &trial, Host &host);
/// The failures of `after` that `before` did not have. A check that could not run before has nothing to break.
[[nodiscard]] Findings brokenSince(const Findings &before, const Findings &after);

} // namespace tandem
