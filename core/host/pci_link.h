#pragma once

#include <QList>
#include <QString>

namespace tandem {

/// Zero means that the system does not say.
struct PciLink {
    int generation = 0;
    int width = 0;
    int maxGeneration = 0;
    int maxWidth = 0;

    /// What it can carry each way as it stands, in GB/s.
    [[nodiscard]] double rating() const;
    bool operator==(const PciLink &) const = default;
};

struct PciNode {
    QString id; ///< Vendor and device, such as 1002:1478.
    PciLink link;
};

/// The link between a card and the PC. `chain` is the GPU, then its parent, and so on.
/// Windows seems to give no link for a bridge, so there that of a card with its own switch is unknown.
[[nodiscard]] PciLink cardLink(const QList<PciNode> &chain);

} // namespace tandem
