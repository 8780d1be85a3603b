#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/panel.h"
#include "core/doctor/fixes.h"

class QTabBar;

namespace tandem {

class DiagnosisView;

/// The doctor: this PC's diagnosis with its fixes and its report, and the explaining of a log.
class DoctorPanel : public Panel {
    Q_OBJECT
public:
    DoctorPanel(Wizard &wizard, Frame *frame);

private:
    void examine();
    void take(const Diagnosis &diagnosis);
    void mend(const Finding &finding);
    void askForFile();
    void saveTo(const QString &file);
    void refresh();

    std::optional<Diagnosis> m_diagnosis;
    QTabBar *m_tabs;
    DiagnosisView *m_view;
    QWidget *m_explain;
    ActivityView *m_activity;
    QPushButton *m_copy;
    QPushButton *m_save;
    QPushButton *m_again;
};

} // namespace tandem
