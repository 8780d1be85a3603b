#pragma once

#include "app/gui/findings_view.h"
#include "app/gui/step_page.h"

namespace tandem {

/// One chosen GPU: what it is, whether it works, and the proof.
class GpuCard : public Card {
    Q_OBJECT
public:
    explicit GpuCard(Wizard &wizard);
    void present(const Placement &placement, const Report &report);
    [[nodiscard]] Status status() const { return m_badge->status(); }

private:
    void openTerminal();

    Wizard &m_wizard;
    QString m_pci;
    Label *m_name = new Label({}, Label::Role::Heading);
    Label *m_facts = new Label({}, Label::Role::Quiet);
    StatusBadge *m_badge = new StatusBadge;
    FindingsView *m_findings = new FindingsView(FindingsView::Border::Bare);
    FindingsView *m_terminalError = new FindingsView(FindingsView::Border::Bare);
    QPushButton *m_terminal;
};

class ValidatePage : public StepPage {
    Q_OBJECT
public:
    explicit ValidatePage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    void present(const Report *report) override;

private:
    void presentSummary(const Report &report, const QList<Placement> &chosen);

    FindingsView *m_problems = new FindingsView;
    FindingsView *m_notes = new FindingsView;
    QVBoxLayout *m_cardColumn;
    QList<GpuCard *> m_cards;
    Card *m_summary = new Card;
    Label *m_doneHeading;
    Label *m_done = new Label;
    TextBlock *m_commands;
};

} // namespace tandem
