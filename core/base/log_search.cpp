#include "core/base/log_search.h"

#include "core/base/log.h"
#include "core/base/text.h"

#include <QFile>

namespace tandem {

QStringList searchLog(const QString &nativeFolder, const QString &words) {
    // Twice the size at which the log rotates, which it cannot while a second Tandem has it open.
    constexpr qint64 mostBytes = qint64{4} * 1024 * 1024;
    QStringList lines;
    for (const int age : {1, 0}) {
        QFile file(logFileIn(nativeFolder, age));
        if (file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - mostBytes)))
            lines += splitLines(QString::fromUtf8(file.read(mostBytes)));
    }
    return linesWith(std::move(lines), words);
}

QStringList linesWith(QStringList lines, const QString &words) {
    lines.removeIf([&](const QString &line) { return line.isEmpty() || !line.contains(words, Qt::CaseInsensitive); });
    return lines;
}

} // namespace tandem
