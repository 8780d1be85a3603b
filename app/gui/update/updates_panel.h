#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/findings_view.h"
#include "app/gui/widgets/panel.h"

class QCheckBox;

namespace tandem {

struct StoredStatus;

/// The installed version, the ways forward and back from it, and the speeds over time.
class UpdatesPanel : public Panel {
    Q_OBJECT
public:
    UpdatesPanel(Wizard &wizard, Frame *frame);

private:
    void load();
    void present(const StoredStatus &status);
    void presentSpeeds(const StoredStatus &status);
    void setAsksDaily(bool asks);

    Label *m_installed = new Label({}, Label::Role::Heading);
    Label *m_earlier = new Label({}, Label::Role::Quiet);
    QCheckBox *m_asksDaily;
    FindingsView *m_news = new FindingsView;
    QVBoxLayout *m_speeds;
    ActivityView *m_activity;
    QPushButton *m_goBack;
    QPushButton *m_update;
};

} // namespace tandem
