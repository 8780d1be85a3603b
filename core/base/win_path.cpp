#include "core/base/win_path.h"

#include <QStringList>
#include <QStringTokenizer>

#include <algorithm>

namespace tandem::winpath {

QString clean(const QString &path) {
    const QString text = QString(path).remove(u'"').trimmed().replace(u'/', u'\\');
    const qsizetype rootSize = hasDrive(text) ? 3 : text.startsWith(u"\\\\") ? 2 : text.startsWith(u'\\') ? 1 : 0;
    QString cleaned = text.left(rootSize);
    cleaned.reserve(text.size());
    for (const QStringView part : QStringView(text).mid(rootSize).tokenize(u'\\', Qt::SkipEmptyParts)) {
        const bool isAtRoot = cleaned.size() == rootSize;
        if (part == u"..") {
            const qsizetype slash = cleaned.lastIndexOf(u'\\');
            if (isAtRoot ? rootSize > 0 : QStringView(cleaned).mid(slash + 1) != u"..") {
                cleaned.truncate(std::max(slash, rootSize));
                continue;
            }
        }
        if (part == u".")
            continue;
        if (!isAtRoot)
            cleaned += u'\\';
        cleaned += part;
    }
    return cleaned;
}

QString key(const QString &path) {
    // One character for one, as Windows does it: QString::toUpper() would make "Straße" equal "Strasse".
    QString text = clean(path);
    for (QChar &character : text)
        character = character.toUpper();
    return text;
}

bool same(const QString &a, const QString &b) {
    return key(a) == key(b);
}

bool isWithin(const QString &path, const QString &folder) {
    return !folder.isEmpty() && join(key(path), {}).startsWith(join(key(folder), {}));
}

bool hasDrive(const QString &path) {
    return path.size() >= 3 && path[0].isLetter() && path[0].unicode() < 128 && path[1] == u':' &&
           (path[2] == u'\\' || path[2] == u'/');
}

QString join(const QString &folder, const QString &name) {
    return folder.endsWith(u'\\') ? folder + name : folder + u'\\' + name;
}

QString parent(const QString &path) {
    const QString text = clean(path);
    const qsizetype slash = text.lastIndexOf(u'\\');
    if (slash < 0 || slash == text.size() - 1)
        return {};
    return text.left(hasDrive(text) && slash == 2 ? 3 : slash);
}

QString fileName(const QString &path) {
    return clean(path).section(u'\\', -1);
}

} // namespace tandem::winpath
