#pragma once

#include "app/gui/widgets/widgets.h"

namespace tandem {

/// A link that shows and hides what most people need not see.
class Disclosure : public QWidget {
    Q_OBJECT
public:
    enum class Kind { Details, Options };
    explicit Disclosure(Kind kind = Kind::Details);
    [[nodiscard]] QVBoxLayout *column() const { return m_column; }
    /// The link's own row, in which it stands first.
    [[nodiscard]] QHBoxLayout *row() const { return m_row; }
    void open() { m_link->setChecked(true); }

private:
    QPushButton *m_link;
    QHBoxLayout *m_row;
    QVBoxLayout *m_column;
};

} // namespace tandem
