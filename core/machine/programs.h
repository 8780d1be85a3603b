#pragma once

#include "core/env/commands.h"
#include "core/host/host.h"

namespace tandem {

/// The programs in one folder, by lower-case command name, as a Windows shell would pick them.
[[nodiscard]] QMap<QString, QString> programsIn(const QString &nativeFolder);
/// Lists every folder on a new shell's Path that `programs` does not have yet.
void listPathPrograms(const Host &host, const StoredEnvironment &environment, ProgramListing &programs);

} // namespace tandem
