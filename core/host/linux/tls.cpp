#include "core/host/tls.h"

namespace tandem::native {

QString distrustOf(void *, const QString &) {
    return {};
}

} // namespace tandem::native
