#include "core/host/pci_link.h"

namespace tandem {

double PciLink::rating() const {
    static const QList<double> perLane{0, 0.25, 0.5, 0.985, 1.969, 3.938, 7.563};
    return perLane.value(generation) * width;
}

PciLink cardLink(const QList<PciNode> &chain) {
    // An RDNA card holds a switch. The GPU reports the link to that, which is x16 even in a x4 dock.
    // Without its parent, there is no telling whether it has one.
    if (chain.size() < 2)
        return {};
    if (chain[1].id != u"1002:1479")
        return chain.value(0).link;
    return chain.value(2).id == u"1002:1478" ? chain[2].link : PciLink();
}

} // namespace tandem
