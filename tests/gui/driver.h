#pragma once

#include "app/gui/shell/main_window.h"
#include "tests/support/pc.h"

namespace tandem {

/// What is left of a 1366 by 768 screen beside the taskbar and the title bar.
constexpr QSize laptopWindow(1060, 688);

/// All the text that is on show in a widget, without the invisible marks that let it wrap.
[[nodiscard]] QString shownText(const QWidget *widget);
/// Saves a picture of a window in each theme, if TANDEM_SCREENSHOTS names a folder.
void screenshot(QWidget *window, const QString &name);

template <typename Widget>
[[nodiscard]] QList<Widget *> shown(const QWidget *parent, const QString &id = {}) {
    QList<Widget *> found = parent->findChildren<Widget *>(id);
    found.removeIf([](const Widget *widget) { return !widget->isVisible(); });
    return found;
}

/// Uses the real window as a person would: through what is on show in the topmost dialog, or else in the window.
class Driver {
public:
    /// Settled also leaves the welcome for the steps.
    enum class Opening { Settled, AtWelcome, AtOnce };
    explicit Driver(const Pc &pc, const Start &start = {}, Opening opening = Opening::Settled);

    [[nodiscard]] MainWindow &window() { return m_window; }
    [[nodiscard]] QWidget *top();
    [[nodiscard]] QString text() { return shownText(top()); }
    /// Null if no such button is on show.
    [[nodiscard]] QAbstractButton *button(const QString &id);
    [[nodiscard]] bool canPress(const QString &id);
    /// Clicks, and leaves the work that it starts running.
    [[nodiscard]] bool click(QAbstractButton *target);
    /// Clicks, and waits for the work that it starts.
    [[nodiscard]] bool press(QAbstractButton *target) { return click(target) && settle(); }
    [[nodiscard]] bool press(const QString &id) { return press(button(id)); }
    /// Opens every Details and Advanced options of a page or card that is on show.
    [[nodiscard]] bool unfold();
    /// Picks a language from the menu, and waits for the work that it starts.
    [[nodiscard]] bool choose(const QString &id);
    /// Types a name in the Save dialog that is open, and accepts it.
    [[nodiscard]] bool saveAs(const QString &file);
    [[nodiscard]] bool settle();

    [[nodiscard]] Step step() { return m_window.wizard().step(); }
    /// As the sidebar shows it.
    [[nodiscard]] StepState state(Step step);
    /// The ids of the findings on show that have this status.
    [[nodiscard]] QStringList findings(Status status);
    /// The verdict on each GPU's card.
    [[nodiscard]] QList<Status> verdicts();
    /// Checks what must hold for every page and dialog, and takes its picture.
    void inspect(const QString &name);

private:
    MainWindow m_window;
};

} // namespace tandem
