#pragma once

#include "app/gui/gpu_card.h"
#include "app/gui/gpu_monitor.h"
#include "app/gui/step_page.h"

namespace tandem {

/// The last step, and after set-up the dashboard: a card for each GPU.
class ValidatePage : public StepPage {
    Q_OBJECT
public:
    explicit ValidatePage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    void present(const Report *report) override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void takeSample();
    void presentSummary(const Report &report, const QList<Placement> &chosen);

    GpuMonitor m_monitor;
    bool m_triedAfterLoss = false;
    FindingsView *m_problems = new FindingsView;
    QVBoxLayout *m_cardColumn;
    QList<GpuCard *> m_cards;
    Card *m_summary = new Card;
    Label *m_doneHeading;
    Label *m_done = new Label;
    TextBlock *m_commands;
};

} // namespace tandem
