#pragma once

#include <QStringList>

namespace tandem {

/// Plain, translated text. A cell may have several lines, and a table that has no rows says why in its note.
struct Table {
    QString id;
    QString title;
    QString note;
    QStringList header;
    QList<QStringList> rows;  ///< The first cell names the row.
    QList<int> figureColumns; ///< Those whose cells are figures to compare, counted as in the header.
};

} // namespace tandem
