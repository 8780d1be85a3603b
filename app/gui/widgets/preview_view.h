#pragma once

#include "app/gui/widgets/disclosure.h"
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

/// What a plan or an undo will change, in plain words, and behind Details in full. It hides itself while that is
/// nothing.
class PreviewView : public QWidget {
    Q_OBJECT
public:
    PreviewView();
    void setPreview(const Preview &preview);

private:
    void addDetails();
    void addCommands(const QList<CommandChange> &commands);

    Preview m_preview;
    QVBoxLayout *m_column;
    Disclosure *m_details = new Disclosure;
};

} // namespace tandem
