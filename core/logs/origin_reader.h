#pragma once

#include "core/base/line.h"
#include "core/base/word_finder.h"
#include "core/gpu/listing/listed_gpu.h"
#include "core/logs/failure.h"

namespace tandem::logs {

/// Works out who wrote a text of any length, a line at a time.
class OriginReader {
public:
    OriginReader();

    void read(const Line &line);
    void note(const listing::ListedGpu &gpu);
    [[nodiscard]] LogOrigin origin() const;

private:
    void readVersion(size_t row, const Line &line);
    void readPaths(const Line &line);
    [[nodiscard]] LogOrigin::System system() const;

    std::vector<WordFinder::Found> m_found;
    std::vector<qint64> m_counts;   ///< For each row of the tables, the lines that had one of its words.
    std::vector<qint64> m_lastLine; ///< And the last of those.
    QStringList m_versions;
    QStringList m_paths;
    QList<std::pair<QString, QString>> m_gpus; ///< Names and targets.
    bool m_hadUnixPrompt = false;
};

} // namespace tandem::logs
