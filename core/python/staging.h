#pragma once

#include "core/python/replace_packages.h"

namespace tandem {

/// Downloads what the venv lacks for the action's release, and has pip unpack it into the aside folder, under
/// `stagedName`. Each large wheel is unpacked as soon as it has come, several at once.
Result<> stagePackages(const InstallRocm &action, Host &host, const Task &task);

} // namespace tandem
