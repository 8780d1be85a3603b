#include "core/validation/retest.h"

#include "core/gpu/attachment.h"
#include "core/launch/findings.h"

#include <algorithm>

namespace tandem {

bool RetestRule::isDue(QList<Adapter> tested, const Findings &results, const QStringList &attachment) {
    // The news that a GPU was lost stands until it is back.
    const bool lostOne = 0 < tested.removeIf([&](const Adapter &adapter) {
        return std::ranges::any_of(
            results, [&](const Finding &one) { return one.is(kinds::gpuLost) && one.gpu == adapter.pci; });
    });
    // A dock that drops under load and comes back must not be knocked over for ever.
    m_triedAfterLoss = m_triedAfterLoss && lostOne;
    if (attachmentOf(tested) == attachment || m_triedAfterLoss)
        return false;
    m_triedAfterLoss = lostOne;
    return true;
}

} // namespace tandem
