#include "core/packages/venv_repair.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/packages/listing.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tandem {
namespace {

// RECORD is a CSV file of a path, a hash and a size.
bool hasFiles(const QDir &site, const QString &info, bool (*counts)(const QByteArray &)) {
    const Result<QByteArray> record = readFile(site.filePath(info + "/RECORD"), qint64{64} << 20);
    return record && std::ranges::all_of(record->split('\n'), [&](QByteArray line) {
               line.truncate(line.lastIndexOf(','));
               line.truncate(line.lastIndexOf(','));
               line.replace('"', QByteArrayView());
               return line.isEmpty() || !counts(line) || site.exists(QString::fromUtf8(line));
           });
}

bool isVital(const QByteArray &path) {
    return path.endsWith(".dll") || path.endsWith(".pyd") || path.endsWith(".kpack") ||
           (path.endsWith("/__init__.py") && path.count('/') == 1);
}

// ROCm deletes its devel archive once it has unpacked it.
bool isLasting(const QByteArray &path) {
    return !path.endsWith(".pyc") && !path.contains("_devel.tar");
}

bool isForOtherPython(const QDir &site, const QString &info, const QVersionNumber &python) {
    static const QRegularExpression tag(R"(^Tag: cp3(\d+)-cp3)", QRegularExpression::MultilineOption);
    const Result<QString> wheel = readTextFile(site.filePath(info + "/WHEEL"));
    const QString minor = wheel ? tag.match(*wheel).captured(1) : QString();
    return !minor.isEmpty() && !python.isNull() && minor.toInt() != python.minorVersion();
}

} // namespace

QStringList damagedPackages(const Host &host, const Venv &venv, const QVersionNumber &python) {
    const QDir site(host.nativePath(venv.sitePackages));
    QStringList names;
    for (const QString &info : site.entryList({"*.dist-info"}, QDir::Dirs)) {
        // Once unpacked, devel lists a second copy of everything.
        if (const QString name = packageOfRecord(info);
            isAmdPackage(name) && name != u"rocm-sdk-devel" &&
            (!hasFiles(site, info, isVital) || isForOtherPython(site, info, python)))
            names += name;
    }
    return names;
}

QStringList brokenPackages(const Host &host, const Venv &venv, const QString &nativeCache) {
    QSet<QString> cached;
    for (const QString &file : QDir(nativeCache).entryList({"*.whl"}, QDir::Files))
        cached += packageOfFile(file);
    const QDir site(host.nativePath(venv.sitePackages));
    QStringList broken;
    // pip writes INSTALLER only once all the files are there.
    const auto isWhole = [&](const QString &info) {
        return site.exists(info + "/INSTALLER") && hasFiles(site, info, isLasting) &&
               !isForOtherPython(site, info, venv.pythonVersion);
    };
    for (const QString &name : site.entryList({"*.dist-info", "~*"}, QDir::Dirs)) {
        if (name.startsWith(u'~') || (cached.contains(packageOfRecord(name)) && !isWhole(name)))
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
