#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/panel.h"

namespace tandem {

/// Answers to the first questions, the check of this PC, and what Tandem is.
class HelpPanel : public Panel {
    Q_OBJECT
public:
    HelpPanel(Wizard &wizard, Frame *frame);

private:
    Card *addSection(const QString &heading);
    void addAnswers();
    void addAbout();
    void checkAndSave(const QString &file);

    ActivityView *m_activity;
};

} // namespace tandem
