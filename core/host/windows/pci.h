#pragma once

#include "core/host/pci_link.h"
#include "core/host/windows/win32.h"

#include <cfgmgr32.h>

#include <optional>

/// What the device tree says about the way from a device to the CPU.
namespace tandem::win32 {

/// The device and each of its parents, as far as they are PCI devices.
[[nodiscard]] QList<PciNode> pciChain(DEVINST device);
/// Whether that way leads through USB4. Not every Windows says.
[[nodiscard]] std::optional<bool> isTunnelled(DEVINST device);
/// Zero if it has none.
[[nodiscard]] qint64 largestMemoryRange(DEVINST device);

} // namespace tandem::win32
