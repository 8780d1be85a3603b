#pragma once

#include "app/gui/guide/guide.h"
#include "app/gui/widgets/widgets.h"

#include <QSemaphore>

namespace tandem {

class Dialog;
class GuideView;
class Sidebar;
class StepView;

/// Where the window starts.
struct Start {
    std::optional<Step> step; ///< None is the welcome, the step at which set-up was left, or after it Home.
    bool rollBack = false;
    bool diagnose = false;
};

/// The one window: the sidebar, and beside it the guide, the present step or a place of Home.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    /// `host` must outlive the window.
    MainWindow(Host &host, const Start &start);
    ~MainWindow() override;
    [[nodiscard]] Wizard &wizard() { return m_wizard; }
    [[nodiscard]] Guide &guide() { return m_guide; }
    /// `id` is that of one of places(). Away from Home, its panel opens as a dialog.
    void goToPlace(const QString &id);
    [[nodiscard]] bool isInPanel(const QWidget *widget) const { return m_panel && m_panel->isAncestorOf(widget); }
    void chooseLanguage(const QString &code);
    void chooseTheme(const QString &theme);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;

private:
    /// Makes all that is in the window anew, in the language in use. The wizard holds the state.
    void fill();
    /// Shows whichever of the guide, a panel and the present step is due.
    void showContent();
    void closePanel();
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
    Guide m_guide{m_wizard};
    QVBoxLayout *m_column;
    Sidebar *m_sidebar = nullptr;
    GuideView *m_guideView = nullptr;
    StepView *m_view = nullptr; ///< Null until a step is first shown.
    Frame *m_panel = nullptr;   ///< In the place of m_view. It holds the wizard, as a dialog does.
    QPointer<Dialog> m_closeQuestion;
    bool m_hasBegun = false;
    bool m_closing = false;
};

} // namespace tandem
