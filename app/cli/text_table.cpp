#include "app/cli/text_table.h"

#include <algorithm>

namespace tandem::cli {
namespace {

// A terminal gives an East Asian character two cells.
qsizetype cellsOf(const QString &text) {
    return text.size() +
           std::ranges::count_if(text, [](QChar one) { return one.unicode() >= 0x2e80 && !one.isSurrogate(); });
}

QList<QStringList> linesOf(const QStringList &row) {
    QList<QStringList> lines;
    for (qsizetype column = 0; column < row.size(); ++column) {
        const QStringList parts = row[column].split(u'\n');
        while (lines.size() < parts.size())
            lines.append(QStringList(row.size(), QString()));
        for (qsizetype i = 0; i < parts.size(); ++i)
            lines[i][column] = parts[i];
    }
    return lines;
}

} // namespace

QString tableText(const Table &table) {
    QList<QStringList> lines = linesOf(table.header);
    for (const QStringList &row : table.rows)
        lines += linesOf(row);
    QList<qsizetype> widths(table.header.size(), 0);
    for (const QStringList &line : std::as_const(lines)) {
        for (qsizetype column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], cellsOf(line[column]));
    }

    QString text = table.title + u'\n';
    for (const QStringList &line : std::as_const(lines)) {
        for (qsizetype column = 0; column < line.size(); ++column)
            text += "  " + line[column] + QString(widths[column] - cellsOf(line[column]), u' ');
        text = text.trimmed() + u'\n';
    }
    return text + "  " + table.note + u'\n';
}

} // namespace tandem::cli
