#include "core/python/records.h"

#include "core/base/text.h"
#include "core/python/venv.h"

#include <QRegularExpression>

namespace tandem {

bool isDevelPacked(const QDir &site) {
    return !QDir(site.filePath("rocm_sdk_devel")).entryList({"_devel.tar*"}, QDir::Files).isEmpty();
}

// RECORD is a CSV file of a path, a hash and a size.
std::optional<QList<RecordedFile>> recordOf(const QDir &site, const QString &info) {
    const Result<QByteArray> record = readFile(site.filePath(info + "/RECORD"), largestRecord);
    if (!record)
        return std::nullopt;
    QList<RecordedFile> files;
    for (const QByteArray &bytes : record->split('\n')) {
        const QString line = QString::fromUtf8(bytes).trimmed();
        const QString size = line.section(u',', -1);
        if (const QString path = line.section(u',', 0, -3).remove(u'"').replace(u'\\', u'/'); !path.isEmpty())
            files += RecordedFile{path, size.isEmpty() ? -1 : size.toLongLong()};
    }
    return files;
}

QMap<QString, QString> requirementsOf(const QDir &site, const QString &info) {
    static const QRegularExpression line(R"(^Requires-Dist: *([\w.-]+) *(?:\[[^\]]*\])?([^;\r\n]*)(;[^\r\n]*)?)",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
    const Result<QString> metadata = readTextFile(site.filePath(info + "/METADATA"));
    QMap<QString, QString> requirements;
    for (const QRegularExpressionMatch &match : line.globalMatch(metadata ? *metadata : QString())) {
        if (!match.captured(3).contains("extra"))
            requirements.insert(normalisedName(match.captured(1)),
                                match.captured(2).remove(u'(').remove(u')').trimmed());
    }
    return requirements;
}

} // namespace tandem
