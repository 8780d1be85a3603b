#include "core/gpu/stack.h"

#include "core/gpu/findings.h"
#include "core/host/findings.h"

#include <algorithm>

namespace tandem {

QString Stack::title() const {
    return phrase().text();
}

Phrase Stack::phrase() const {
    if (kind == Kind::Driver)
        return {"Stack", QT_TRANSLATE_NOOP("Stack", "AMD's driver runtime"), {}};
    if (kind == Kind::System)
        return {"Stack", QT_TRANSLATE_NOOP("Stack", "ROCm in %1"), {root}};
    if (kind == Kind::Sdk)
        return {"Stack", QT_TRANSLATE_NOOP("Stack", "HIP SDK %1"), {version}};
    return {"Stack", QT_TRANSLATE_NOOP("Stack", "ROCm %1"), {version}};
}

const HipDevice *Stack::deviceFor(const Gpu &gpu) const {
    const auto device = std::ranges::find_if(devices, [&](const HipDevice &listed) { return listed.is(gpu); });
    return device == devices.end() ? nullptr : &*device;
}

bool stopsSetUp(const Stack &stack, const QList<Stack> &all) {
    if (std::ranges::any_of(all, [](const Stack &other) { return !other.failure; }))
        return false;
    // With these two it is the probe that did not start, so no GPU could ever be tested.
    return stack.kind == Stack::Kind::System || stack.failure->is(kinds::probeMissing) ||
           stack.failure->is(kinds::appControlBlockState);
}

} // namespace tandem
