#pragma once

#include "core/machine/app_facts.h"

namespace tandem::apps {

/// The apps that other programs keep records of: both of ComfyUI's Desktops, Stability Matrix, comfy-cli, LM Studio and
/// Lemonade. A record that cannot be used gives a note, and the others are still read.
[[nodiscard]] AppFacts readRecords(const Host &host);
/// Empty if LM Studio has none here.
[[nodiscard]] QString lmStudioHome(const Host &host);

} // namespace tandem::apps
