#pragma once

#include "app/gui/widgets/widgets.h"
#include "core/plan/plan.h"

namespace tandem {

/// One variable, before and after. Path is a list, with added and removed entries marked.
class VariableView : public QWidget {
    Q_OBJECT
public:
    explicit VariableView(VariableChange change);

private:
    void write();
    void writePath();

    bool m_isWhole = false; ///< Whether long runs of entries that stay are written out.
    VariableChange m_change;
    TextBlock *m_text;
    QPushButton *m_showAll;
};

/// All that a plan or an undo will change. It hides itself while that is nothing.
class PreviewView : public QWidget {
    Q_OBJECT
public:
    PreviewView();
    void setPreview(const Preview &preview);

private:
    Card *addSection(const QString &heading);
    void addActions(const Preview &preview);
    void addCommands(const QList<CommandChange> &commands);

    Preview m_preview;
    QVBoxLayout *m_column;
};

} // namespace tandem
