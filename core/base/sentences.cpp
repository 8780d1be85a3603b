#include "core/base/sentences/tables.h"

#include <algorithm>
#include <vector>

namespace tandem {

std::span<const Sentences> allSentences() {
    static const std::vector<Sentences> all = [] {
        const std::span<const Sentences> parts[] = {
            sentences::changes(),   sentences::general(),    sentences::gpus(),      sentences::install(),
            sentences::preflight(), sentences::validation(), sentences::diagnosis(), sentences::logs(),
            sentences::ollama(),    sentences::downloads(),
        };
        std::vector<Sentences> rows;
        for (const std::span<const Sentences> part : parts)
            rows.insert(rows.end(), part.begin(), part.end());
        return rows;
    }();
    return all;
}

const Sentences *sentencesFor(const QString &id) {
    const std::span<const Sentences> table = allSentences();
    const auto row = std::ranges::find_if(table, [&](const Sentences &one) { return id == QLatin1String(one.id); });
    return row == table.end() ? nullptr : &*row;
}

} // namespace tandem
