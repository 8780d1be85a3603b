#pragma once

#include "app/gui/guide/guide.h"
#include "app/gui/shell/sidebar_buttons.h"

class QGridLayout;
class QPushButton;
class QScrollArea;

namespace tandem {

class PreferencesButton;

/// The seven steps or the places of Home, and what is at hand on every page.
class Sidebar : public QWidget {
    Q_OBJECT
public:
    explicit Sidebar(Guide &guide);
    /// The id of the place whose panel is on show; empty while a step's page is.
    void setPanel(const QString &id);

signals:
    /// Away from Home, its panel is wanted as a dialog.
    void placeChosen(const QString &id);
    void rollBackAsked();
    void languageChosen(const QString &code);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void addEntries();
    QPushButton *addLink(const QString &id, const QString &text);
    void arrangeLinks(const QList<QPushButton *> &shown);
    void refresh();

    Guide &m_guide;
    Wizard &m_wizard;
    QScrollArea *m_stepArea;
    QMap<Step, StepButton *> m_steps;
    QList<std::pair<Place, PlaceButton *>> m_places;
    QString m_panel;
    QGridLayout *m_linkGrid;
    QList<QPushButton *> m_links;
    QList<QPushButton *> m_shownLinks;
    QList<QPushButton *> m_panelLinks; ///< They stand for places while the steps are listed.
    QPushButton *m_home;
    QPushButton *m_setUp;
    QPushButton *m_log;
    QPushButton *m_rollBack;
    PreferencesButton *m_preferences;
};

} // namespace tandem
