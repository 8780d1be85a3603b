#pragma once

#include "app/gui/guide/guide.h"
#include "app/gui/widgets/activity_view.h"

namespace tandem {

/// The guide's present stage in its frame.
class GuideView : public Frame {
    Q_OBJECT
public:
    explicit GuideView(Guide &guide);

signals:
    /// The user wants to go on, and an earlier run that was cut off is in the way.
    void recoveryAsked(const Finding &interruption);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void refreshButtons();
    void refreshHeading();
    [[nodiscard]] QWidget *makePage();
    [[nodiscard]] QWidget *makePlanPage();
    [[nodiscard]] QWidget *makeProgressPage();
    void goOn();

    Guide &m_guide;
    Guide::Stage m_shown = Guide::Stage::Closed;
    ActivityView *m_activity;
    QPushButton *m_back;
    QPushButton *m_stepByStep;
    QPushButton *m_next;
};

} // namespace tandem
