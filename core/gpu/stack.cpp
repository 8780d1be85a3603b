#include "core/gpu/stack.h"

#include <QCoreApplication>

#include <algorithm>

namespace tandem {

QString Stack::title() const {
    if (kind == Kind::Driver)
        return QCoreApplication::translate("Stack", "the AMD driver's HIP runtime");
    if (kind == Kind::System)
        return QCoreApplication::translate("Stack", "ROCm in %1").arg(root);
    return kind == Kind::Sdk ? QCoreApplication::translate("Stack", "HIP SDK %1").arg(version)
                             : QCoreApplication::translate("Stack", "ROCm %1 (venv)").arg(version);
}

const HipDevice *Stack::deviceFor(const Gpu &gpu) const {
    const auto device = std::ranges::find_if(devices, [&](const HipDevice &listed) { return listed.is(gpu); });
    return device == devices.end() ? nullptr : &*device;
}

} // namespace tandem
