#pragma once

#include "app/gui/shell/wizard.h"

#include <QAbstractButton>

class QPushButton;
class QScrollArea;

namespace tandem {

class PreferencesButton;

/// A step's number or status, its name, and a word for its state.
class StepButton : public QAbstractButton {
    Q_OBJECT
public:
    explicit StepButton(Step step);
    void setState(StepState state, bool current);
    [[nodiscard]] StepState state() const { return m_state; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QString wordFor(StepState state) const;

    Step m_step;
    StepState m_state = StepState::Locked;
    bool m_current = false;
};

/// The seven steps, and what is at hand on every page.
class Sidebar : public QWidget {
    Q_OBJECT
public:
    explicit Sidebar(Wizard &wizard);

signals:
    void rollBackAsked();
    void languageChosen(const QString &code);
    void themeChosen(const QString &theme);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    Wizard &m_wizard;
    QScrollArea *m_stepArea;
    QMap<Step, StepButton *> m_steps;
    QPushButton *m_doctor;
    QPushButton *m_rollBack;
    QPushButton *m_history;
    PreferencesButton *m_preferences;
};

} // namespace tandem
