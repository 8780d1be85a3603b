#include "core/host/tls.h"

namespace tandem::native {

QString certificateError(void *, const QString &) {
    return {};
}

} // namespace tandem::native
