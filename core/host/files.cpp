#include "core/host/files.h"

#include "core/host/findings.h"
#include "core/host/native.h"

#include <QDir>
#include <QThread>
#include <QUrl>

#include <algorithm>

namespace tandem {
namespace {

constexpr int moveAttempts = 50;
constexpr unsigned long movePauseMilliseconds = 100;

bool isRealFolder(const QFileInfo &entry) {
    return entry.isDir() && !isLink(entry);
}

Result<> removeAllButSorted(const QString &folder, const QStringList &spared, const Task &task) {
    for (const QFileInfo &entry : entriesOf(folder)) {
        const QString path = entry.filePath();
        // In a sorted list, what lies in a folder follows its name and a slash.
        const auto next = std::ranges::lower_bound(spared, QString(path + u'/'));
        const bool holdsSpared = next != spared.end() && next->startsWith(path + u'/');
        if (std::ranges::binary_search(spared, path))
            continue;
        if (Result<> removed = holdsSpared ? removeAllButSorted(path, spared, task) : removeTree(path, task); !removed)
            return removed;
    }
    return {};
}

} // namespace

bool isLink(const QFileInfo &entry) {
    return entry.isSymLink() || entry.isJunction();
}

bool isOnDisk(const QString &path) {
    const QFileInfo entry(path);
    return entry.exists() || isLink(entry);
}

QFileInfoList entriesOf(const QString &folder) {
    return QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                      QDir::Unsorted);
}

QString fileUrl(const QString &path) {
    return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
}

Finding writeFailureOf(const QFileDevice &file) {
    const bool isFull = native::foundDiskFull();
    const QString path = QDir::toNativeSeparators(file.fileName());
    return isFull ? Finding::fail(kinds::diskFullWriting, {path}, file.errorString())
                  : Finding::fail(kinds::writeFailed, {path, file.errorString()});
}

Result<> moveInto(const QString &from, const QString &to) {
    for (int attempt = 1; attempt <= moveAttempts; ++attempt) {
        QFile::remove(to);
        if (!QFileInfo::exists(to) && QDir().rename(from, to))
            return {};
        QThread::msleep(movePauseMilliseconds);
    }
    return Finding::fail(kinds::fileInUse, {QDir::toNativeSeparators(QFileInfo::exists(to) ? to : from)});
}

qint64 bytesIn(const QString &folder, const Task &task) {
    qint64 bytes = 0;
    for (const QFileInfo &entry : task.isCancelled() ? QFileInfoList() : entriesOf(folder)) {
        if (isRealFolder(entry))
            bytes += bytesIn(entry.filePath(), task);
        else if (entry.isFile() && !entry.isSymLink())
            bytes += entry.size();
    }
    return bytes;
}

Result<> removeTree(const QString &path, const Task &task, const QString &last) {
    if (task.isCancelled())
        return Finding::cancelled();
    if (!isOnDisk(path))
        return {};
    const QFileInfo entry(path);
    if (isRealFolder(entry)) {
        QFileInfoList inside = entriesOf(path);
        std::ranges::stable_partition(inside, [&](const QFileInfo &one) { return one.fileName() != last; });
        for (const QFileInfo &one : std::as_const(inside)) {
            if (Result<> removed = removeTree(one.filePath(), task); !removed)
                return removed;
        }
    }
    // Windows removes a link to a folder as a folder, and no file that is marked read-only.
    QFile file(path);
    if (file.remove() || QDir().rmdir(path) ||
        (entry.isFile() && !entry.isSymLink() && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
         file.remove()))
        return {};
    return Finding::fail(kinds::fileInUse, {QDir::toNativeSeparators(path)}, file.errorString());
}

Result<> removeAllBut(const QString &folder, QStringList spared, const Task &task) {
    spared.sort();
    return removeAllButSorted(folder, spared, task);
}

} // namespace tandem
