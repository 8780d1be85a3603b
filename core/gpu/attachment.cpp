#include "core/gpu/attachment.h"

namespace tandem {

QStringList attachmentOf(const QList<Adapter> &adapters) {
    QStringList state;
    for (const Adapter &adapter : adapters) {
        if (adapter.isAmd())
            state += attachedState(adapter);
    }
    state.sort();
    return state;
}

} // namespace tandem
