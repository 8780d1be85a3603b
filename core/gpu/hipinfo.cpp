#include "core/gpu/hipinfo.h"

#include "core/gpu/listing/listing.h"

namespace tandem {

Result<QList<Gpu>> parseHipInfo(const QString &text) {
    return parseListing(text);
}

} // namespace tandem
