#pragma once

#include "core/host/host.h"
#include "core/plan/change.h"

namespace tandem {

/// Has winget install one of the catalogue's prerequisites. Rollback leaves it there.
struct InstallProgram {
    QString name;
};

[[nodiscard]] OperationRecord describe(const InstallProgram &action);
[[nodiscard]] Findings perform(const InstallProgram &action, Host &host, const Task &task);
/// Where Windows keeps its alias, whether or not that is on PATH.
[[nodiscard]] QString wingetProgram(const Host &host);

} // namespace tandem
