#include "core/env/batch_file.h"

#include <QRegularExpression>

namespace tandem {

// Between quotes only % is special.
QString cmdQuoted(QString text) {
    return '"' + text.replace('%', "%%") + '"';
}

QString cmdArgument(QString text) {
    // The program's C runtime would take a final backslash as escaping the closing quote.
    static const QRegularExpression finalBackslashes(R"((\\+)$)");
    return cmdQuoted(text.replace(finalBackslashes, R"(\1\1)"));
}

} // namespace tandem
