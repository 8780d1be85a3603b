#pragma once

#include "core/topology/drawing.h"
#include "core/topology/tables.h"

#include <QTableWidget>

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

/// A table that is as tall as its rows. It scrolls sideways only when it must.
class TableView : public QTableWidget {
    Q_OBJECT
public:
    explicit TableView(const Table &table);
    /// Makes room for every cell as it is now.
    void fitContents();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitHeight();
};

} // namespace tandem
