#pragma once

#include "core/host/system.h"

/// What Linux says about its GPUs. `root` is where sysfs is mounted.
namespace tandem::sysfs {

[[nodiscard]] QList<Adapter> adapters(const QString &root);
[[nodiscard]] GpuUsage usage(const QString &root, const QString &pci);
/// The cost that AMD's kernel driver gives the way from one GPU to another; lower is closer.
[[nodiscard]] std::optional<int> linkWeight(const QString &root, const QString &from, const QString &to);

} // namespace tandem::sysfs
