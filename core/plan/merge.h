#pragma once

#include "core/plan/change.h"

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

[[nodiscard]] bool haveOneTarget(const VariableChange &a, const VariableChange &b);
[[nodiscard]] bool haveOneTarget(const FileChange &a, const FileChange &b);

/// Groups changes by what they change, keeping their order.
template <typename Edit>
[[nodiscard]] QList<QList<Edit>> chainsOf(const QList<Edit> &changes) {
    QList<QList<Edit>> chains;
    for (const Edit &change : changes) {
        const auto chain = std::ranges::find_if(
            chains, [&](const QList<Edit> &other) { return haveOneTarget(other.first(), change); });
        if (chain == chains.end())
            chains.append(QList<Edit>{change});
        else
            chain->append(change);
    }
    return chains;
}

} // namespace tandem
