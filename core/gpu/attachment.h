#pragma once

#include "core/host/system.h"

namespace tandem {

/// Text that changes when this Adapter or Gpu is moved or replaced, or its driver starts, fails or changes.
template <typename Device>
[[nodiscard]] QString attachedState(const Device &device) {
    return QStringList{device.pci, device.luid, device.driverVersion, QString::number(device.problemCode)}.join(u' ');
}

/// Text that changes when an AMD GPU comes or goes, or its driver starts, fails or changes.
[[nodiscard]] QStringList attachmentOf(const QList<Adapter> &adapters);

} // namespace tandem
