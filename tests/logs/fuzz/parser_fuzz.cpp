#include "core/gpu/listing/listing.h"
#include "core/logs/explain.h"

#include <algorithm>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    using namespace tandem;
    const TextSource source{.bytes = QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size))};
    const Result<Explanation> explained = explain(source);
    const auto lacksProof = [](const Finding &finding) {
        return (finding.status == Status::Fail || finding.status == Status::Warn) && finding.evidence.isEmpty();
    };
    if (explained && (explained->findings.isEmpty() || std::ranges::any_of(explained->findings, lacksProof)))
        std::abort();
    const Result<QString> lines = readListing(source);
    const bool isRead = lines || lines.error().id == u"listing-not-recognised";
    if (isRead != static_cast<bool>(explained))
        std::abort();
    if (explained)
        std::ignore = dumpJson(toJson(explained->failure));
    if (lines)
        std::ignore = parseListing(*lines);
    return 0;
}
