#pragma once

#include "core/host/system.h"

namespace tandem::win32 {

/// Display adapters from SetupAPI, which also knows the broken ones, completed from DXGI.
[[nodiscard]] Devices listDevices();

} // namespace tandem::win32
