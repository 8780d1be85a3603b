#pragma once

#include "core/machine/machine.h"
#include "core/plan/plan.h"

/// Taking over a PC that rocm-dual-gpu-kit rewired. Its venv and its backups are never touched.
/// `machine` needs its rewire part.
namespace tandem::steps {

[[nodiscard]] bool kitLeftChanges(const Machine &machine);
/// The entries that a lost machine Path would get back; none if it is not lost.
[[nodiscard]] QStringList lostMachinePath(const Machine &machine);
/// Takes out what points into the kit's venv, and puts back what the kit overwrote.
[[nodiscard]] Plan planAdoption(const Machine &machine, Findings &findings);

} // namespace tandem::steps
