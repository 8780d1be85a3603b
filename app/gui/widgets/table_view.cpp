#include "app/gui/widgets/table_view.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tandem {
namespace {

constexpr int cellPadding = look::gap + look::tight;
constexpr int rowPadding = look::gap - 2;
constexpr int markRole = Qt::UserRole;
constexpr int barRole = Qt::UserRole + 1;

/// What a cell's icon or bar takes of its width.
int roomBeforeWords(const QModelIndex &index) {
    return index.data(markRole).isValid()  ? look::unit() + look::tight * 2
           : index.data(barRole).isValid() ? look::unit() * 8
                                           : 0;
}

void paintSign(QPainter &painter, const QRect &cell, const QModelIndex &index, const QPalette &palette) {
    const int side = look::unit();
    const QPointF start(cell.left() + cellPadding, cell.center().y() + 0.5);
    if (const QVariant mark = index.data(markRole); mark.isValid())
        look::paintStatus(painter, QRectF(start.x(), start.y() - side / 2.0, side, side),
                          static_cast<Status>(mark.toInt()), palette);
    if (const QVariant bar = index.data(barRole); bar.isValid()) {
        const qreal width = std::max(bar.toDouble() * (roomBeforeWords(index) - look::gap), 2.0 * look::tight);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette.color(QPalette::Highlight));
        painter.drawRoundedRect(QRectF(start.x(), start.y() - look::tight, width, 2 * look::tight), look::tight,
                                look::tight);
        painter.restore();
    }
}

void paintCell(QPainter &painter, const QRect &box, const QString &text, int alignment, const QColor &ink,
               const QPalette &palette) {
    painter.fillRect(box.left(), box.bottom(), box.width(), 1, look::lineColor(palette));
    painter.setPen(ink);
    painter.drawText(box.adjusted(cellPadding, 0, -cellPadding, 0), alignment, text);
}

QSize cellSize(const QFont &font, const QString &text) {
    return QFontMetrics(font).size(0, text) + 2 * QSize(cellPadding, rowPadding);
}

class TableHeader : public QHeaderView {
public:
    using QHeaderView::QHeaderView;

protected:
    void paintSection(QPainter *painter, const QRect &box, int section) const override {
        painter->fillRect(box, palette().color(QPalette::Base));
        painter->setFont(sectionFont());
        paintCell(*painter, box, textOf(section),
                  model()->headerData(section, orientation(), Qt::TextAlignmentRole).toInt(),
                  palette().color(namesRows() ? QPalette::Text : look::quietText), palette());
    }
    [[nodiscard]] QSize sectionSizeFromContents(int section) const override {
        return cellSize(sectionFont(), textOf(section));
    }

private:
    [[nodiscard]] bool namesRows() const { return orientation() == Qt::Vertical; }
    [[nodiscard]] QFont sectionFont() const { return namesRows() ? look::strongFont() : font(); }
    [[nodiscard]] QString textOf(int section) const { return model()->headerData(section, orientation()).toString(); }
};

class TableCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &given, const QModelIndex &index) const override {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const QPalette &palette = option.palette;
        if (option.state.testFlag(QStyle::State_Selected) || option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect,
                              look::blend(palette.color(QPalette::Base), palette.color(QPalette::Highlight), 0.2F));
        painter->setFont(option.font);
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, look::lineColor(palette));
        paintSign(*painter, option.rect, index, palette);
        paintCell(*painter, option.rect.adjusted(roomBeforeWords(index), 0, 0, 0), index.data().toString(),
                  static_cast<int>(option.displayAlignment.toInt()), palette.color(QPalette::Text), palette);
    }
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &given, const QModelIndex &index) const override {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        return cellSize(option.font, index.data().toString()) + QSize(roomBeforeWords(index), 0);
    }
};

/// Covers the button that Qt puts in the corner.
class TableCorner : public QWidget {
public:
    explicit TableCorner(QString text) : m_text(std::move(text)) {}

protected:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().color(QPalette::Base));
        paintCell(painter, rect(), m_text, Qt::AlignLeft | Qt::AlignVCenter, palette().color(look::quietText),
                  palette());
    }

private:
    QString m_text;
};

} // namespace

TableView::TableView(const Table &table)
    : QTableWidget(static_cast<int>(table.rows.size()), static_cast<int>(table.header.size()) - 1) {
    setObjectName(table.id);
    setAccessibleName(table.title);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    setHorizontalHeader(new TableHeader(Qt::Horizontal, this));
    setVerticalHeader(new TableHeader(Qt::Vertical, this));
    setItemDelegate(new TableCells(this));
    setCornerButtonEnabled(false);
    auto *corner = findChild<QAbstractButton *>();
    corner->setAccessibleName(table.title);
    makeRow(0, corner)->addWidget(new TableCorner(table.header.first()));
    verticalHeader()->setMinimumWidth(cellSize(font(), table.header.first()).width());

    const auto itemFor = [&table](const QStringList &cells, int column) {
        auto *item = new QTableWidgetItem(cells[column]);
        const Qt::Alignment side = table.figureColumns.contains(column) ? Qt::AlignRight : Qt::AlignLeft;
        item->setData(Qt::TextAlignmentRole, (side | Qt::AlignVCenter).toInt());
        return item;
    };
    for (int column = 0; column < columnCount(); ++column)
        setHorizontalHeaderItem(column, itemFor(table.header, column + 1));
    for (int row = 0; row < rowCount(); ++row) {
        setVerticalHeaderItem(row, itemFor(table.rows[row], 0));
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column, itemFor(table.rows[row], column + 1));
    }
    for (const auto &[cell, mark] : table.marks.asKeyValueRange())
        item(cell.first, cell.second - 1)->setData(markRole, static_cast<int>(mark));
    for (const auto &[cell, share] : table.bars.asKeyValueRange())
        item(cell.first, cell.second - 1)->setData(barRole, share);
    fitContents();
}

void TableView::fitContents() {
    resizeColumnsToContents();
    resizeRowsToContents();
    setMaximumWidth(std::max(verticalHeader()->sizeHint().width(), verticalHeader()->minimumWidth()) +
                    horizontalHeader()->length());
    fitHeight();
}

void TableView::resizeEvent(QResizeEvent *event) {
    QTableWidget::resizeEvent(event);
    fitHeight();
}

void TableView::fitHeight() {
    const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + bar);
}

} // namespace tandem
