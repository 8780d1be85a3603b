#include "app/gui/topology/topology_views.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/widgets.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

namespace tandem {
namespace {

void paintWords(QPainter &painter, const Drawing::Words &words, const QPalette &palette) {
    using Tone = Drawing::Words::Tone;
    QFont font = painter.font();
    font.setPixelSize(static_cast<int>(Drawing::textSize));
    font.setWeight(words.tone == Tone::Strong ? QFont::DemiBold : QFont::Normal);
    painter.setFont(font);
    painter.setPen(palette.color(words.tone == Tone::Quiet ? look::quietText : QPalette::Text));
    const qreal shift = QFontMetricsF(font).horizontalAdvance(words.text) * static_cast<int>(words.align) / 2;
    painter.drawText(words.baseline - QPointF(shift, 0), words.text);
}

} // namespace

DrawingView::DrawingView(Drawing drawing) : m_drawing(std::move(drawing)) {
    setObjectName(m_drawing.id);
    setAccessibleName(m_drawing.title);
    setAccessibleDescription(tr("The tables give the same facts."));
    setFixedHeight(qCeil(m_drawing.height));
}

qreal DrawingView::scale() const {
    return std::min(width() / Drawing::width, fontInfo().pixelSize() / Drawing::textSize);
}

void DrawingView::resizeEvent(QResizeEvent * /*event*/) {
    setFixedHeight(qCeil(m_drawing.height * scale()));
}

void DrawingView::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale(), scale());
    const QColor neutral = look::blend(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.3F);
    for (const Drawing::Line &line : std::as_const(m_drawing.lines)) {
        const bool isNeutral = line.color == Drawing::neutral;
        painter.setPen(QPen(isNeutral ? neutral : QColor(Drawing::colors[line.color]), isNeutral ? 1 : 2,
                            line.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF(line.points));
    }
    painter.setPen(neutral);
    painter.setBrush(palette().color(QPalette::Base));
    for (const QRectF &box : std::as_const(m_drawing.boxes))
        painter.drawRoundedRect(box, look::radius, look::radius);
    for (const Drawing::Words &words : std::as_const(m_drawing.words))
        paintWords(painter, words, palette());
}

TableView::TableView(const Table &table)
    : QTableWidget(static_cast<int>(table.rows.size()), static_cast<int>(table.header.size()) - 1) {
    setObjectName(table.id);
    setAccessibleName(table.title);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideNone);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    setCornerButtonEnabled(false);
    auto *corner = findChild<QAbstractButton *>();
    auto *caption = new Label(table.header.first());
    caption->setWordWrap(false);
    caption->setForegroundRole(QPalette::WindowText);
    caption->setContentsMargins(look::tight, 0, look::tight, 0);
    corner->setAccessibleName(table.title);
    makeRow(0, corner)->addWidget(caption);
    verticalHeader()->setMinimumWidth(caption->sizeHint().width());
    setHorizontalHeaderLabels(table.header.mid(1));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (int row = 0; row < rowCount(); ++row) {
        setVerticalHeaderItem(row, new QTableWidgetItem(table.rows[row].first()));
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column, new QTableWidgetItem(table.rows[row][column + 1]));
    }
    fitContents();
}

void TableView::fitContents() {
    resizeColumnsToContents();
    resizeRowsToContents();
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, columnWidth(column) + look::tight * 2);
    for (int row = 0; row < rowCount(); ++row)
        setRowHeight(row, rowHeight(row) + look::tight);
    setMaximumWidth(std::max(verticalHeader()->sizeHint().width(), verticalHeader()->minimumWidth()) +
                    horizontalHeader()->length() + 2 * frameWidth());
    fitHeight();
}

void TableView::resizeEvent(QResizeEvent *event) {
    QTableWidget::resizeEvent(event);
    fitHeight();
}

void TableView::fitHeight() {
    const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + bar + 2 * frameWidth());
}

} // namespace tandem
