#pragma once

#include "core/base/table.h"

#include <QTableWidget>

namespace tandem {

/// The table of every page: roomy rows with a line between them, and figures at the right of their column.
/// It is as tall as its rows, and scrolls sideways only when it must. The rows' names stay in view.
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
