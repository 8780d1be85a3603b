#pragma once

#include "core/base/line.h"
#include "core/base/word_finder.h"
#include "core/gpu/listing/listed_gpu.h"

#include <QMap>

namespace tandem::listing {

/// Reads Windows' own lists of display adapters: Win32_VideoController as a table, a list, CSV, JSON or bare names,
/// and dxdiag. It goes by what the values look like, since the user chooses the columns and their order.
class WindowsListing {
public:
    /// False if the line has no bearing on it.
    bool read(const Line &line);
    /// Whether the text names one of those tools, or a column that only they have.
    [[nodiscard]] bool isProven() const { return m_isProven; }
    /// Identified, and of any maker. Without proof, only those whose line holds nothing but values.
    [[nodiscard]] QList<ListedGpu> gpus() const;

private:
    struct Record {
        QMap<QString, QString> values; ///< By their labels, in small letters.
        bool needsProof = false;
        int list = 0;
    };

    void readLabelled(const QString &label, const QString &value);
    bool readRow(const QString &row);

    std::vector<WordFinder::Found> m_found;
    QList<Record> m_records;
    int m_list = 0;
    bool m_isProven = false;
    bool m_isDxdiag = false;
};

} // namespace tandem::listing
