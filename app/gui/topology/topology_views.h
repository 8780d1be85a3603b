#pragma once

#include "core/topology/drawing.h"

#include <QWidget>

namespace tandem {

/// Paints a drawing at the size of the text, or smaller if there is no room.
class DrawingView : public QWidget {
    Q_OBJECT
public:
    explicit DrawingView(Drawing drawing);
    [[nodiscard]] const Drawing &drawing() const { return m_drawing; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] qreal scale() const;

    Drawing m_drawing;
};

} // namespace tandem
