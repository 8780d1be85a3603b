#pragma once

#include "core/base/finding.h"
#include "core/host/system.h"

namespace tandem {

/// Says when the results of a test are out of date, because a GPU has come or gone since.
class RetestRule {
public:
    /// `tested` are the adapters of that test, and `attachment` is the attachmentOf() those that are there now.
    /// A true answer counts as a new test.
    [[nodiscard]] bool isDue(QList<Adapter> tested, const Findings &results, const QStringList &attachment);

private:
    bool m_triedAfterLoss = false;
};

} // namespace tandem
