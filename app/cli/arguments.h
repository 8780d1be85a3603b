#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace tandem::cli {

/// A command line that names a command and only options which that command takes.
struct Arguments {
    QString command; ///< "help" and "version" stand for those options. The operand of "help" is its topic.
    QStringList operands;
    QMap<QString, QString> options; ///< By name, without dashes. A flag's value is empty.

    [[nodiscard]] bool has(const QString &option) const { return options.contains(option); }
    [[nodiscard]] QString value(const QString &option) const { return options.value(option); }
};

/// `words` is the whole command line, the program first.
Result<Arguments> parseArguments(const QStringList &words);
/// What can be made out of any command line, unchecked: enough to choose the language in which to refuse it.
[[nodiscard]] Arguments preparse(const QStringList &words);

[[nodiscard]] Finding usageError(const QString &sentence);
/// Also suggests the choice that is near to what was typed, if one is.
[[nodiscard]] Finding usageError(const QString &sentence, const QString &typed, const QStringList &choices);
[[nodiscard]] Finding unknownCommand(const QString &typed);

} // namespace tandem::cli
