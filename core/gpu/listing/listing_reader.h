#pragma once

#include "core/base/word_finder.h"
#include "core/gpu/listing/blocks.h"

#include <QHash>

namespace tandem::listing {

/// Picks the GPUs out of any output, a line at a time.
class ListingReader {
public:
    enum class Scope { KnownTools, AlsoScripts };

    /// `onGpu` gets each GPU, identified, as often as it is printed.
    ListingReader(Scope scope, std::function<void(const ListedGpu &)> onGpu);
    Q_DISABLE_COPY_MOVE(ListingReader)

    /// False if the line has no bearing on any GPU.
    bool read(const Line &line);
    /// Delivers a GPU that is still being read, if it was named on this line or before.
    void finishUpTo(qint64 line) {
        if (m_blocks.openLine() <= line)
            finish();
    }
    void finish() { m_blocks.close(); }
    /// Whether this line, which was the last to be read, was by itself a whole GPU of some tool's.
    [[nodiscard]] bool hasJustListed(const Line &line) const {
        return m_previousTool != Tool::None && m_previousLine == line.number;
    }
    /// Whether some of the text was a listing, even one without a GPU.
    [[nodiscard]] bool hasRecognised() const { return m_hasRecognised; }

private:
    bool readOneLine(const Line &line);
    void deliver(ListedGpu gpu);

    Scope m_scope;
    std::function<void(const ListedGpu &)> m_onGpu;
    BlockReader m_blocks;
    std::vector<WordFinder::Found> m_found;
    QHash<QString, ListedGpu> m_identified; ///< A log prints the same few GPUs again and again.
    Tool m_previousTool = Tool::None;       ///< Of the last one-line form, for numbering those that have no number.
    qint64 m_previousLine = 0;
    qint64 m_count = 0;
    bool m_hasRecognised = false;
};

} // namespace tandem::listing
