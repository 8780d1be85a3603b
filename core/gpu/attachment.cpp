#include "core/gpu/attachment.h"

namespace tandem {

QStringList attachmentOf(const QList<Adapter> &adapters) {
    QStringList state;
    for (const Adapter &adapter : adapters) {
        if (adapter.isAmd())
            state += QStringList{adapter.pci, adapter.luid, QString::number(adapter.problemCode)}.join(u' ');
    }
    state.sort();
    return state;
}

} // namespace tandem
