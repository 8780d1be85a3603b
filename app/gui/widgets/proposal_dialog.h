#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/dialog.h"
#include "app/gui/widgets/plan_view.h"

namespace tandem {

/// Shows what would change, carries it out on the user's word, and says how it ended.
class ProposalDialog : public Dialog {
    Q_OBJECT
public:
    struct Spec {
        QString title;
        QString purpose;
        QString act; ///< Names the button.
        Proposer proposer;
        const char *actId = "act";
        QString done; ///< What to say at the end, where "Done." is too little.
    };

    /// It asks the proposer, unless the proposal is at hand already. Without one, it waits for propose().
    ProposalDialog(Wizard &wizard, QWidget *parent, Spec spec, const std::optional<Proposal> &atHand = {});
    /// For giving findings buttons of their own.
    [[nodiscard]] FindingsView *findingsView() const { return m_plan->findingsView(); }
    /// Shows what another proposer would do instead.
    void propose(const Proposer &proposer);

signals:
    /// Whether the user's choices can still change what is done.
    void undecided(bool isUndecided);
    /// The PC may have changed, however the work ended.
    void acted(const InForce &inForce, Outcome outcome);

private:
    enum class Stage { Working, Offering, Failed, Ended };

    void prepare();
    void offer(const Proposal &proposal);
    void act();
    void conclude(const Findings &findings, const QString &done);
    void enter(Stage stage);

    Spec m_spec;
    Proposal m_proposal;
    PlanView *m_plan = new PlanView;
    ActivityView *m_activity;
    QPushButton *m_close;
    QPushButton *m_retry;
    QPushButton *m_act;
};

} // namespace tandem
