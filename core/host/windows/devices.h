#pragma once

#include "core/host/system.h"

namespace tandem::win32 {

/// Display adapters from SetupAPI, which also knows the broken ones, completed from DXGI.
[[nodiscard]] Devices listDevices();
/// AMD adapters that Windows has an entry for, and that are not attached. Only their names and ids are known.
[[nodiscard]] QList<Adapter> listAbsentAdapters();

} // namespace tandem::win32
