#pragma once

#include "app/gui/dashboard/gpu_card.h"
#include "app/gui/dashboard/gpu_monitor.h"
#include "app/gui/setup/step_page.h"
#include "core/validation/retest.h"

namespace tandem {

class SummaryCard;

/// The last step, and after set-up the dashboard: a card for each GPU.
class ValidatePage : public StepPage {
    Q_OBJECT
public:
    explicit ValidatePage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    void present(const StepReport *report) override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void takeSample();

    GpuMonitor m_monitor;
    RetestRule m_retest;
    FindingsView *m_problems = new FindingsView;
    QVBoxLayout *m_column;
    QVBoxLayout *m_cardColumn;
    QList<GpuCard *> m_cards;
    QWidget *m_ollama;
    SummaryCard *m_summary;
};

} // namespace tandem
