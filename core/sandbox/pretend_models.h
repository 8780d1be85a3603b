#pragma once

#include "core/base/json.h"
#include "core/sandbox/archives.h"

/// A hollow model is a true GGUF header, and after it only the size that the file stands for.
namespace tandem::sandbox {

[[nodiscard]] QByteArray hollowModel(qint64 bytes, int layers, int experts);
/// Those of the profile's `models`.
[[nodiscard]] QList<PackedFile> pretendModelFiles(const Json &profile);

} // namespace tandem::sandbox
