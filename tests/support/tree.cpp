#include "tests/support/tree.h"

#include "tests/support/checks.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSet>

#include <filesystem>

namespace tandem {

QStringList treeListing(const QString &nativeFolder) {
    QStringList lines;
    const QDir top(nativeFolder);
    for (QDirIterator entries(nativeFolder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString path = top.relativeFilePath(entry.filePath());
        if (path.section(u'/', 0, 0) == u".tandem")
            continue;
        lines +=
            entry.isSymLink() ? path + " -> " + entry.symLinkTarget()
            : entry.isDir()
                ? path + u'/'
                : path + u' ' + QCryptographicHash::hash(bytesOf(entry.filePath()), QCryptographicHash::Sha256).toHex();
    }
    lines.sort();
    return lines;
}

QString differences(const QStringList &expected, const QStringList &found) {
    const QSet<QString> wanted(expected.begin(), expected.end());
    const QSet<QString> there(found.begin(), found.end());
    QStringList lines;
    for (const QString &line : wanted - there)
        lines += "missing: " + line;
    for (const QString &line : there - wanted)
        lines += "extra: " + line;
    lines.sort();
    return lines.mid(0, 20).join(u'\n');
}

void copyFolder(const QString &from, const QString &to) {
    for (const QFileInfo &entry : QDir(to).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        std::filesystem::remove_all(entry.filesystemFilePath());
    std::filesystem::copy(QDir(from).filesystemPath(), QDir(to).filesystemPath(),
                          std::filesystem::copy_options::recursive | std::filesystem::copy_options::copy_symlinks);
}

QList<sandbox::PackedFile> packageFiles(const QString &name, const QString &version, QList<sandbox::PackedFile> files,
                                        const QString &needs) {
    const QString info = name + u'-' + version + ".dist-info/";
    const QString metadata = "Metadata-Version: 2.1\nName: " + name + "\nVersion: " + version + u'\n' +
                             (needs.isEmpty() ? QString() : "Requires-Dist: " + needs + u'\n');
    files += {info + "METADATA", metadata.toUtf8()};
    files += {info + "WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"};
    QString record;
    for (const sandbox::PackedFile &file : std::as_const(files))
        record += file.path + ",,\n";
    return files << sandbox::PackedFile{info + "RECORD", (record + info + "RECORD,,\n").toUtf8()};
}

} // namespace tandem
