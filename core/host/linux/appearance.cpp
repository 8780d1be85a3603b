#include "core/host/appearance.h"

namespace tandem::appearance {

Scheme systemScheme() {
    return Scheme::Own;
}

bool mayChangeScheme(const QByteArray & /*eventType*/, const void * /*message*/) {
    return false;
}

// The window manager draws it.
void colourTitleBar(quintptr /*window*/, bool /*dark*/) {}

} // namespace tandem::appearance
