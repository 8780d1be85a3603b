#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/dialog.h"
#include "app/gui/widgets/findings_view.h"
#include "app/gui/widgets/preview_view.h"
#include "core/plan/proposal.h"

namespace tandem {

/// Shows what would change, carries it out on the user's word, and says how it ended.
class ProposalDialog : public Dialog {
    Q_OBJECT
public:
    struct Offer {
        Findings findings;
        Preview preview;
        /// Runs on a worker thread. Empty where there is nothing to do, or it cannot be done.
        std::function<Findings(const Task &)> act;
    };

    struct JobSpec {
        QString title;
        QString purpose;
        QString act;                                ///< Names the button.
        std::function<Offer(const Task &)> propose; ///< Runs on a worker thread.
        const char *actId = "act";
        QString done; ///< What to say at the end, where "Done." is too little.
    };

    ProposalDialog(Wizard &wizard, QWidget *parent, JobSpec spec);

    /// For a proposal that the executor carries out as it stands.
    [[nodiscard]] static Offer offerOf(const Proposal &proposal, Host &host);

signals:
    /// The PC may have changed, however the work ended.
    void acted();

private:
    enum class Stage { Working, Offering, Failed, Ended };

    void prepare();
    void act();
    void conclude(const Findings &findings, const QString &done);
    void enter(Stage stage);

    JobSpec m_spec;
    Offer m_offer;
    FindingsView *m_findings = new FindingsView;
    PreviewView *m_preview = new PreviewView;
    ActivityView *m_activity;
    QPushButton *m_close;
    QPushButton *m_retry;
    QPushButton *m_act;
};

} // namespace tandem
