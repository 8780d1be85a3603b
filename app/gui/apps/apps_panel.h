#pragma once

#include "app/gui/apps/app_card.h"
#include "app/gui/widgets/panel.h"
#include "app/gui/widgets/proposal_dialog.h"

namespace tandem {

/// The user's apps, a card for each.
class AppsPanel : public Panel {
    Q_OBJECT
public:
    AppsPanel(Wizard &wizard, Frame *frame);
    /// Whether cards are still to come.
    [[nodiscard]] bool isFilling() const { return m_filler.isActive(); }

private:
    void load();
    void present(const Result<Machine> &machine);
    void addNextCard();
    void prove();
    void askForFolder();
    void offer(ProposalDialog::Spec spec);
    /// Reads the list again when the dialog closes, if it has acted.
    void reloadAfter(const ProposalDialog *dialog);
    /// Changes Tandem's list, and reads it again.
    void editList(const std::function<Findings(Host &)> &edit);
    /// Runs the work, and shows its findings on the card.
    void runFor(AppCard *card, const QString &phase, const std::function<Findings(const Task &)> &work);
    [[nodiscard]] SetupRequest requestFor(const AppCard &card) const;

    Machine m_machine;
    FindingsView *m_notes = new FindingsView;
    QVBoxLayout *m_column;
    QList<AppCard *> m_cards;
    ActivityView *m_activity;
    QTimer m_filler; ///< One card at a time, so that a hundred do not freeze the window.
    QTimer m_proofTimer;
    Worker m_prover;
};

} // namespace tandem
