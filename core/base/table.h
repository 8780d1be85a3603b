#pragma once

#include "core/base/finding.h"

#include <QMap>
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

    /// A row, and a column as the header counts them.
    using Cell = std::pair<int, int>;
    QMap<Cell, Status> marks; ///< Icons before the words.
    QMap<Cell, double> bars;  ///< Shares, from 0 to 1, that are drawn behind the figures.
};

} // namespace tandem
