#include "app/cli/text_table.h"

#include "app/cli/text_layout.h"

#include <algorithm>
#include <numeric>

namespace tandem::cli {
namespace {

const QString gap = QStringLiteral("  ");

using Widths = QList<qsizetype>;

// The lines of the rows, with each cell wrapped to its column's limit.
QList<QStringList> linesOf(const QList<QStringList> &rows, const Widths &limits) {
    QList<QStringList> lines;
    for (const QStringList &row : rows) {
        const qsizetype first = lines.size();
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QStringList parts = wrapped(row[column], limits[column]);
            while (lines.size() < first + parts.size())
                lines.append(QStringList(row.size(), QString()));
            for (qsizetype i = 0; i < parts.size(); ++i)
                lines[first + i][column] = parts[i];
        }
    }
    return lines;
}

Widths widthsOf(const QList<QStringList> &rows, const Widths &limits) {
    Widths widths(limits.size(), 0);
    for (const QStringList &line : linesOf(rows, limits)) {
        for (qsizetype column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], cellsOf(line[column]));
    }
    return widths;
}

// The widest column gives way first, and none gets narrower than its longest word.
Widths fitted(const QList<QStringList> &rows, qsizetype columns) {
    const qsizetype count = rows.value(0).size();
    Widths widths = widthsOf(rows, Widths(count, 0));
    if (columns <= 0)
        return widths;
    const Widths least = widthsOf(rows, Widths(count, 1));
    const auto spareWidth = [&](qsizetype column) { return widths[column] > least[column] ? widths[column] : 0; };
    while (std::accumulate(widths.begin(), widths.end(), count * gap.size()) > columns) {
        qsizetype widest = 0;
        for (qsizetype column = 1; column < count; ++column)
            widest = spareWidth(column) > spareWidth(widest) ? column : widest;
        if (spareWidth(widest) == 0)
            break;
        --widths[widest];
    }
    return widths;
}

} // namespace

QString tableText(const Table &table, qsizetype columns) {
    const QList<QStringList> rows = table.header.isEmpty() ? table.rows : QList<QStringList>{table.header} + table.rows;
    const Widths widths = fitted(rows, columns);
    QString text = hanging({}, table.title, columns) + u'\n';
    for (const QStringList &line : linesOf(rows, widths)) {
        for (qsizetype column = 0; column < line.size(); ++column)
            text += gap + padded(line[column], widths[column]);
        text = text.trimmed() + u'\n';
    }
    return text + hanging(gap, table.note, columns) + u'\n';
}

} // namespace tandem::cli
