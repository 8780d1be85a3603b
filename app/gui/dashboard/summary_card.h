#pragma once

#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/widgets.h"

namespace tandem {

/// What was done, how to use each GPU, and how to undo.
class SummaryCard : public Card {
    Q_OBJECT
public:
    SummaryCard();
    /// `report` is that of a Validate step that is done.
    void present(const Wizard &wizard, const StepReport &report);

private:
    [[nodiscard]] static QStringList deedsOf(const Wizard &wizard, const StepReport &report);
    Label *addSection(const QString &heading);

    Label *m_doneHeading;
    Label *m_done = new Label;
    Label *m_scripting = new Label({}, Label::Role::Quiet);
    TextBlock *m_commands;
};

} // namespace tandem
