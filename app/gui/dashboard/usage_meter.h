#pragma once

#include "app/gui/widgets/widgets.h"

class QProgressBar;

namespace tandem {

/// A caption, a figure, and a bar that shows the figure's share of the whole.
class UsageMeter : public QWidget {
    Q_OBJECT
public:
    /// `id` is the object name of the figure.
    UsageMeter(const char *id, const QString &caption);
    /// The share is from 0 to 1.
    void setUsage(const QString &figure, double share);

private:
    Label *m_figure = new Label({}, Label::Role::Strong);
    QProgressBar *m_bar;
};

} // namespace tandem
