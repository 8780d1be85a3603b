#include "core/gpu/mask.h"

#include <QRegularExpression>

namespace tandem {

std::optional<QList<int>> parseMask(const QString &mask, qsizetype count) {
    static const QRegularExpression digits(R"(\A[0-9]{1,9}\z)");
    if (mask.contains("GPU-"))
        return std::nullopt;
    QList<int> indices;
    for (const QString &entry : mask.split(u',', Qt::SkipEmptyParts)) {
        const int index = entry.toInt();
        if (!entry.contains(digits) || index >= count)
            break;
        if (!indices.contains(index))
            indices += index;
    }
    return indices;
}

} // namespace tandem
