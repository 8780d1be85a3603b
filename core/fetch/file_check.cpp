#include "core/fetch/file_check.h"

#include "core/base/findings.h"
#include "core/fetch/archive.h"
#include "core/fetch/findings.h"
#include "core/host/sha256.h"

#include <QFile>
#include <QRegularExpression>

namespace tandem {
namespace {

constexpr qsizetype checkedBlockBytes = qsizetype{1} << 20;

Result<> checkHash(QFile &data, const RemoteFile &file, const Task &task) {
    Sha256 hash;
    QByteArray block(checkedBlockBytes, Qt::Uninitialized);
    for (qint64 size = 0; (size = data.read(block.data(), block.size())) != 0;) {
        if (task.isCancelled())
            return Finding::cancelled();
        if (size < 0)
            return Finding::fail(kinds::fileUnreadable, {data.fileName(), data.errorString()});
        hash.add(QByteArrayView(block).first(size));
    }
    if (const QString got = hash.finish(); got != file.sha256)
        return Finding::fail(kinds::downloadHashMismatch, {file.name},
                             "Expected sha256 " + file.sha256 + "\nGot " + got);
    return {};
}

} // namespace

Result<> checkFile(const QString &nativePath, const RemoteFile &file, const Task &task, ArchiveCheck when) {
    QFile data(nativePath);
    if (!data.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Finding::fail(kinds::fileUnreadable, {nativePath, data.errorString()});
    if (!file.sha256.isEmpty())
        return checkHash(data, file, task);
    if (file.size > 0 && data.size() != file.size) {
        return Finding::fail(kinds::downloadDamaged, {file.name},
                             QStringLiteral("%1 bytes, not %2").arg(data.size()).arg(file.size));
    }
    Result<> checked = when == ArchiveCheck::Now ? checkArchive(nativePath, task) : Result<>();
    if (!checked && !task.isCancelled())
        return Finding::fail(kinds::downloadDamaged, {file.name}, checked.error().evidence);
    return checked;
}

bool isPlainFileName(const QString &name) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9][A-Za-z0-9._+!-]{0,198}[A-Za-z0-9]\z)");
    return name.contains(plain);
}

} // namespace tandem
