#pragma once

#include "app/gui/activity_view.h"
#include "app/gui/step_page.h"

namespace tandem {

class Dialog;

/// Where the window starts.
struct Start {
    std::optional<Step> step; ///< None is the first step, or after set-up the dashboard.
    bool rollBack = false;
    bool diagnose = false;
};

/// The wizard's one window: the sidebar, and the present step in its frame.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    /// `host` must outlive the window.
    MainWindow(Host &host, const Start &start);
    [[nodiscard]] Wizard &wizard() { return m_wizard; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addPages();
    void addButtons();
    void begin(const Start &start);
    /// Opens the dialog that deals with what was found at the start, if anything was.
    Dialog *announce(const Findings &findings);
    void openRollback();
    [[nodiscard]] Step previousStep() const;
    /// Whether the button that leads on closes the window here.
    [[nodiscard]] bool isAtEnd() const;
    void enterPage();
    void refresh();
    void refreshStanding();
    void retry();
    void askToClose();
    void stopAndClose();

    Wizard m_wizard;
    Frame *m_frame = new Frame;
    ActivityView *m_activity;
    QMap<Step, StepPage *> m_pages;
    QWidget *m_dashboardToggle = nullptr;
    QPushButton *m_back = nullptr;
    QPushButton *m_topology = nullptr;
    QPushButton *m_retry = nullptr;
    QPushButton *m_act = nullptr;
    QPushButton *m_next = nullptr;
    QPointer<Dialog> m_closeQuestion;
    bool m_endsAtValidate = false; ///< On the dashboard, and when only that step was asked for.
    bool m_wasChanging = false;
    bool m_closing = false;
};

} // namespace tandem
