#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/dialog.h"
#include "core/doctor/fixes.h"

class QTabBar;

namespace tandem {

class DiagnosisView;

/// The doctor: this PC's diagnosis with its fixes and its report, and the explaining of a log.
class DoctorDialog : public Dialog {
    Q_OBJECT
public:
    DoctorDialog(Wizard &wizard, QWidget *parent);
    void done(int result) override;

    /// Whether a failure that this widget shows is one to take to the doctor.
    [[nodiscard]] static bool canOpenFrom(const QWidget *widget);
    static void openFrom(QWidget *widget);

private:
    void examine();
    void take(const Diagnosis &diagnosis);
    void mend(const Finding &finding);
    void askForFile();
    void saveTo(const QString &file);
    void refresh();

    std::optional<Diagnosis> m_diagnosis;
    bool m_changedPc = false;
    QTabBar *m_tabs;
    DiagnosisView *m_view;
    QWidget *m_explain;
    ActivityView *m_activity;
    QPushButton *m_copy;
    QPushButton *m_save;
    QPushButton *m_again;
};

} // namespace tandem
