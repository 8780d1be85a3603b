#include "core/plan/merge.h"

#include "core/base/win_path.h"
#include "core/env/path_list.h"

namespace tandem {
namespace {

PathList listOf(const MaybeValue &value) {
    return value ? PathList(value->text) : PathList();
}

// These give nothing when someone else's value must stay.

std::optional<MaybeValue> reconcile(const MaybeValue &current, const VariableChange &change) {
    if (current && current->type == StoredValue::Type::Other)
        return std::nullopt;
    if (!isPathName(change.name)) {
        // Windows' own editor may change the type of a value that the user merely looked at.
        const bool sameText = current && change.before && current->text == change.before->text;
        return sameText ? std::optional<MaybeValue>(change.after) : std::nullopt;
    }
    const PathList list = listOf(current).merged(listOf(change.before), listOf(change.after));
    if (list.folders().isEmpty() && (!current || !change.after))
        return MaybeValue();
    return StoredValue{current ? current->type : change.after.value_or(StoredValue{}).type, list.toString()};
}

std::optional<std::optional<QByteArray>> reconcile(const std::optional<QByteArray> &, const FileChange &) {
    return std::nullopt;
}

template <typename Value, typename Edit>
Merged<Value> mergeChain(const Value &current, const QList<Edit> &chain) {
    // A run that was cut off may have got some way along the chain already.
    qsizetype first = 0;
    for (qsizetype i = 0; i < chain.size() && current != chain.first().before; ++i)
        first = current == chain[i].after ? i + 1 : first;

    Merged<Value> merged{current};
    for (const Edit &change : chain.mid(first)) {
        const bool isExpected = merged.value == change.before || merged.value == change.after;
        const std::optional<Value> next =
            isExpected ? std::optional<Value>(change.after) : reconcile(merged.value, change);
        merged.conflict |= !next;
        merged.value = next.value_or(merged.value);
    }
    return merged;
}

} // namespace

Merged<MaybeValue> merge(const MaybeValue &current, const QList<VariableChange> &chain) {
    return mergeChain(current, chain);
}

Merged<std::optional<QByteArray>> merge(const std::optional<QByteArray> &current, const QList<FileChange> &chain) {
    return mergeChain(current, chain);
}

QString targetOf(const VariableChange &change) {
    return scopeId(change.scope) + u'=' + change.name.toCaseFolded();
}

QString targetOf(const FileChange &change) {
    return winpath::key(change.path);
}

} // namespace tandem
