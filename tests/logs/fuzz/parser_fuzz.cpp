#include "core/gpu/listing/listing.h"
#include "core/logs/explain.h"
#include "core/models/gguf.h"

#include <QBuffer>

#include <algorithm>
#include <cstdlib>

namespace {

// The tensors of a file that is accepted lie within it, here a file that goes on far beyond these bytes.
void readAsModel(QByteArray bytes) {
    constexpr qint64 size = qint64{1} << 36;
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    const tandem::Result<tandem::models::Shape> shape = tandem::models::readGguf(file, size, "model");
    if (shape && (shape->bytes() < 0 || shape->bytes() > size || shape->layers.size() < 2 || shape->bytesPerToken < 0))
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    using namespace tandem;
    const TextSource source{.bytes = QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size))};
    if (source.bytes->startsWith("GGUF")) {
        readAsModel(*source.bytes);
        return 0;
    }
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
