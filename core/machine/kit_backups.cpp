#include "core/machine/kit_backups.h"

#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/machine/findings.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tandem {
namespace {

// One pass from left to right, so that the "_" that _x005F_ yields cannot start another escape.
QString unescaped(const QString &text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

std::optional<Variables> readBackup(const Host &host, const QString &name, Findings &unreadable) {
    const QString path = winpath::join(kitRoot, name);
    if (!QFile::exists(host.nativePath(path)))
        return std::nullopt;
    const Result<QString> text = readTextFile(host.nativePath(path));
    const std::optional<Variables> all = text ? parseKitBackup(*text) : std::nullopt;
    if (!all) {
        unreadable += Finding::warn(kinds::kitBackupUnreadable, {path}, text ? QString() : text.error().message());
        return std::nullopt;
    }
    // The others are not needed, and may be secrets.
    Variables kept;
    for (const char *variable : {"HIP_PATH", "LLVM_PATH", "Path"})
        kept.set(variable, all->value(variable));
    return kept;
}

} // namespace

std::optional<Variables> parseKitBackup(const QString &xml) {
    QXmlStreamReader reader(xml);
    Variables variables;
    QString key;
    bool isTable = false;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        isTable |= reader.name() == u"DCT";
        const QString role = reader.name() == u"S" ? reader.attributes().value("N").toString() : QString();
        if (role == u"Key")
            key = unescaped(reader.readElementText());
        else if (role == u"Value")
            variables.set(key, StoredValue{.text = unescaped(reader.readElementText())});
    }
    return isTable && !reader.hasError() ? std::optional(variables) : std::nullopt;
}

KitBackups readKitBackups(const Host &host) {
    KitBackups backups;
    backups.user = readBackup(host, "env-backup.xml", backups.unreadable);
    backups.machine = readBackup(host, "env-backup-machine.xml", backups.unreadable);
    return backups;
}

} // namespace tandem
