#pragma once

#include "core/machine/settings.h"
#include "core/python/aside.h"
#include "core/update/notes.h"
#include "core/validation/runs.h"

namespace tandem {

/// What is installed, and what is stored about it.
struct StoredStatus {
    Machine machine; ///< With its adapters.
    QList<CheckRun> runs;
    UpdateNotes notes;
    std::optional<EarlierVersion> earlier;
    Findings unreadable; ///< A warning for each of those files that could not be read.

    /// A newer release, and what a new driver has changed.
    [[nodiscard]] Findings news() const;
    /// How the last run ended, and whether it still speaks for this PC.
    [[nodiscard]] Findings judgeLastRun() const;
};

// These test nothing, and ask no index. They block.

[[nodiscard]] StoredStatus storedStatusOf(const Host &host, const Machine &machine);
Result<StoredStatus> readStatus(const Host &host, const Settings &settings, const Task &task);

} // namespace tandem
