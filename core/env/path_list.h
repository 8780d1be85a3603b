#pragma once

#include <QStringList>

namespace tandem {

/// The text of a Path variable as a list. Entries that nobody edits keep their exact spelling, empty ones included.
/// Entries compare whole, without case, quotes or a final slash.
class PathList {
public:
    PathList() = default;
    explicit PathList(const QString &text);

    [[nodiscard]] QString toString() const { return m_entries.join(u';'); }
    /// The entries that name a folder.
    [[nodiscard]] QStringList folders() const;
    [[nodiscard]] bool contains(const QString &folder) const { return count(folder) > 0; }
    [[nodiscard]] qsizetype count(const QString &folder) const;

    /// Puts `folders` first, in their order. One that is in the list already is moved, not doubled.
    [[nodiscard]] PathList withFront(const QStringList &folders) const;
    /// Adds those of `folders` that are missing, at the end.
    [[nodiscard]] PathList withBack(const QStringList &folders) const;
    [[nodiscard]] PathList without(const QStringList &folders) const;

    /// The folders that this list has more often than `other`.
    [[nodiscard]] QStringList beyond(const PathList &other) const;
    /// Makes the edit that led from `base` to `target` on this list, which others may have edited since `base`.
    [[nodiscard]] PathList merged(const PathList &base, const PathList &target) const;

private:
    [[nodiscard]] qsizetype indexOf(const QString &folder) const;

    QStringList m_entries;
};

} // namespace tandem
