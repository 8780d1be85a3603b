#pragma once

#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/widgets.h"

#include <QSemaphore>

namespace tandem {

class Dialog;
class StepView;

/// Where the window starts.
struct Start {
    std::optional<Step> step; ///< None is where set-up was left, or after it the dashboard.
    bool rollBack = false;
    bool diagnose = false;
};

/// The wizard's one window: the sidebar, and the present step in its frame.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    /// `host` must outlive the window.
    MainWindow(Host &host, const Start &start);
    ~MainWindow() override;
    [[nodiscard]] Wizard &wizard() { return m_wizard; }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;

private:
    /// Makes all that is in the window anew, in the language in use. The wizard holds the state.
    void fill();
    void chooseLanguage(const QString &code);
    void chooseTheme(const QString &theme);
    void begin(const Start &start);
    /// Opens the dialog that deals with what was found at the start, if anything was.
    Dialog *announce(const Findings &findings);
    void openRollback();
    void retry();
    void askToClose();
    void stopAndClose();
    void closeIfStopped();

    QSemaphore m_painted; ///< The first job waits for it, so it must outlive the wizard.
    Wizard m_wizard;
    QVBoxLayout *m_column;
    StepView *m_view = nullptr;
    QPointer<Dialog> m_closeQuestion;
    bool m_closing = false;
};

} // namespace tandem
