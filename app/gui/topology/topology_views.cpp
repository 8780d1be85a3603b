#include "app/gui/topology/topology_views.h"

#include "app/gui/look/look.h"

#include <QPainter>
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

} // namespace tandem
