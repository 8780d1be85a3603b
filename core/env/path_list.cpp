#include "core/env/path_list.h"

#include "core/base/win_path.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace tandem {

PathList::PathList(const QString &text) {
    if (text.isEmpty())
        return;
    // A quoted entry may hold a semicolon, but never a second drive: that would be two entries with stray quotes.
    static const QRegularExpression entry(R"re(("[^":]*:?[^":]*"|[^;]*)(;|\z))re");
    for (const QRegularExpressionMatch &match : entry.globalMatch(text)) {
        m_entries += match.captured(1);
        if (match.capturedLength(2) == 0)
            break;
    }
}

QStringList PathList::folders() const {
    QStringList folders = m_entries;
    folders.removeIf([](const QString &entry) { return entry.trimmed().isEmpty(); });
    return folders;
}

qsizetype PathList::count(const QString &folder) const {
    const QString key = winpath::key(folder);
    return std::ranges::count(m_entries, key, winpath::key);
}

qsizetype PathList::indexOf(const QString &folder) const {
    // The very spelling first, so that of two equal entries someone else's is the one that stays.
    if (const qsizetype exact = m_entries.indexOf(folder); exact >= 0)
        return exact;
    const auto entry = std::ranges::find(m_entries, winpath::key(folder), winpath::key);
    return entry == m_entries.end() ? -1 : entry - m_entries.begin();
}

PathList PathList::withFront(const QStringList &folders) const {
    PathList list = *this;
    QStringList front;
    for (const QString &folder : folders) {
        const qsizetype index = list.indexOf(folder);
        front += index < 0 ? folder : list.m_entries.takeAt(index);
    }
    list.m_entries = front + list.m_entries;
    return list;
}

PathList PathList::withBack(const QStringList &folders) const {
    PathList list = *this;
    for (const QString &folder : folders) {
        const bool endsWithSeparator = !list.m_entries.isEmpty() && list.m_entries.last().isEmpty();
        if (!list.contains(folder))
            list.m_entries.insert(list.m_entries.size() - (endsWithSeparator ? 1 : 0), folder);
    }
    return list;
}

PathList PathList::without(const QStringList &folders) const {
    PathList list = *this;
    for (const QString &folder : folders)
        list.m_entries.removeIf([&](const QString &entry) { return winpath::same(entry, folder); });
    // Separators with nothing left to separate go too.
    return list.folders().isEmpty() && !this->folders().isEmpty() ? PathList() : list;
}

QStringList PathList::beyond(const PathList &other) const {
    QHash<QString, int> spare;
    for (const QString &folder : other.folders())
        ++spare[winpath::key(folder)];
    QStringList extra;
    for (const QString &folder : folders()) {
        if (spare[winpath::key(folder)]-- <= 0)
            extra += folder;
    }
    return extra;
}

PathList PathList::merged(const PathList &base, const PathList &target) const {
    PathList list = *this;
    for (const QString &folder : base.beyond(target)) {
        if (list.count(folder) > target.count(folder))
            list.m_entries.removeAt(list.indexOf(folder));
    }
    // An entry that the edit adds goes after the nearest of its earlier neighbours that is still here.
    const QStringList added = target.beyond(base);
    qsizetype place = 0;
    for (const QString &folder : target.folders()) {
        if (added.contains(folder) && list.count(folder) < target.count(folder))
            list.m_entries.insert(place++, folder);
        else if (const qsizetype index = list.indexOf(folder); index >= 0)
            place = index + 1;
    }
    return list;
}

} // namespace tandem
