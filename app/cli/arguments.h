#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace tandem::cli {

/// A command line that names a command and only options which that command takes.
struct Arguments {
    QString command; ///< "help" and "version" stand for those options.
    QStringList operands;
    QMap<QString, QString> options; ///< By name, without dashes. A flag's value is empty.

    [[nodiscard]] bool has(const QString &option) const { return options.contains(option); }
    [[nodiscard]] QString value(const QString &option) const { return options.value(option); }
};

/// `words` is the whole command line, the program first.
Result<Arguments> parseArguments(const QStringList &words);
[[nodiscard]] QString helpText();
[[nodiscard]] Finding usageError(const QString &sentence);

} // namespace tandem::cli
