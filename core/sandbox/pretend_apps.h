#pragma once

#include "core/base/json.h"
#include "core/sandbox/archives.h"

namespace tandem::sandbox {

/// The files of the profile's "apps", from the sandbox's folder on. Each is a portable ComfyUI, whose Python is played.
[[nodiscard]] QList<PackedFile> pretendAppFiles(const Json &profile);

} // namespace tandem::sandbox
