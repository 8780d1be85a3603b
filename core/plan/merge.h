#pragma once

#include "core/plan/change.h"

#include <QHash>
#include <algorithm>

/// Three-way merges: making, or taking back, recorded changes on values that others may have changed since.
namespace tandem {

template <typename Value>
struct Merged {
    Value value;
    bool conflict = false; ///< Someone else's value stood in the way, and was left.
};

/// `chain` is the successive changes of one variable or file. To undo them, pass them reversed and inverted.
[[nodiscard]] Merged<MaybeValue> merge(const MaybeValue &current, const QList<VariableChange> &chain);
[[nodiscard]] Merged<std::optional<QByteArray>> merge(const std::optional<QByteArray> &current,
                                                      const QList<FileChange> &chain);

/// A text that is the same for two changes exactly if they change the same thing.
[[nodiscard]] QString targetOf(const VariableChange &change);
[[nodiscard]] QString targetOf(const FileChange &change);

/// Groups changes by what they change, keeping their order.
template <typename Edit>
[[nodiscard]] QList<QList<Edit>> chainsOf(const QList<Edit> &changes) {
    QList<QList<Edit>> chains;
    QHash<QString, qsizetype> places;
    for (const Edit &change : changes) {
        const QString target = targetOf(change);
        if (!places.contains(target)) {
            places.insert(target, chains.size());
            chains.emplaceBack();
        }
        chains[places.value(target)] += change;
    }
    return chains;
}

} // namespace tandem
