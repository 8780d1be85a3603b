#include "core/packages/venv_repair.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/packages/listing.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace tandem {
namespace {

// RECORD is a CSV file of a path, a hash and a size. pip writes INSTALLER only once all the files are there.
bool isWhole(const QDir &site, const QString &info) {
    const Result<QByteArray> record = readFile(site.filePath(info + "/RECORD"), qint64{64} << 20);
    if (!record || !site.exists(info + "/INSTALLER"))
        return false;
    return std::ranges::all_of(splitLines(QString::fromUtf8(*record)), [&](const QString &line) {
        const QString path = line.section(u',', 0, -3).remove(u'"');
        // ROCm deletes its devel archive once it has unpacked it.
        return path.isEmpty() || path.endsWith(".pyc") || path.contains("_devel.tar") || site.exists(path);
    });
}

} // namespace

QStringList brokenPackages(const Host &host, const Venv &venv, const QString &nativeCache) {
    QSet<QString> cached;
    for (const QString &file : QDir(nativeCache).entryList({"*.whl"}, QDir::Files))
        cached += packageOfFile(file);
    const QDir site(host.nativePath(venv.sitePackages));
    QStringList broken;
    for (const QString &name : site.entryList({"*.dist-info", "~*"}, QDir::Dirs)) {
        if (name.startsWith(u'~') ||
            (cached.contains(normalisedName(name.section(u'-', 0, 0))) && !isWhole(site, name)))
            broken += site.filePath(name);
    }
    return broken;
}

Result<> forgetBrokenPackages(const Host &host, const Venv &venv, const QString &nativeCache, const Task &task) {
    for (const QString &path : brokenPackages(host, venv, nativeCache)) {
        if (Result<> removed = removeTree(path, task); !removed)
            return removed;
    }
    return {};
}

} // namespace tandem
