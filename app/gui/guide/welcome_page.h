#pragma once

#include "app/gui/guide/guide.h"
#include "app/gui/widgets/findings_view.h"

class QCheckBox;

namespace tandem {

/// One goal. A click anywhere on it ticks it.
class GoalCard : public Card {
    Q_OBJECT
public:
    GoalCard(Guide &guide, Goal goal, look::Icon icon, const QString &title, const QString &meaning);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QCheckBox *m_tick;
};

/// The GPUs that were found, and the question what they are for.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    explicit WelcomePage(Guide &guide);

private:
    void presentGpus();

    Guide &m_guide;
    QStringList m_shown; ///< The words on the GPUs' cards.
    QGridLayout *m_gpus = new QGridLayout;
    Label *m_waiting;
    FindingsView *m_trouble = new FindingsView;
};

} // namespace tandem
