#pragma once

#include "app/gui/shell/sidebar_buttons.h"

class QPushButton;
class QScrollArea;

namespace tandem {

class PreferencesButton;

/// The seven steps or the places of Home, and what is at hand on every page.
class Sidebar : public QWidget {
    Q_OBJECT
public:
    explicit Sidebar(Wizard &wizard);
    /// The id of the place whose panel is on show; empty while a step's page is.
    void setPanel(const QString &id);

signals:
    void placeChosen(const QString &id);
    void rollBackAsked();
    void languageChosen(const QString &code);
    void themeChosen(const QString &theme);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void addEntries();
    void refresh();

    Wizard &m_wizard;
    QScrollArea *m_stepArea;
    QMap<Step, StepButton *> m_steps;
    QList<std::pair<Place, PlaceButton *>> m_places;
    QString m_panel;
    QPushButton *m_home;
    QPushButton *m_setUp;
    QPushButton *m_apps;
    QPushButton *m_doctor;
    QPushButton *m_rollBack;
    QPushButton *m_history;
    PreferencesButton *m_preferences;
};

} // namespace tandem
