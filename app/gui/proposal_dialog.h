#pragma once

#include "app/gui/activity_view.h"
#include "app/gui/dialog.h"
#include "app/gui/findings_view.h"
#include "app/gui/preview_view.h"
#include "core/steps/proposal.h"

namespace tandem {

/// Shows a proposal, carries it out on the user's word, and says how it ended.
class ProposalDialog : public Dialog {
    Q_OBJECT
public:
    /// The two functions run on a worker thread.
    struct Errand {
        QString title;
        QString purpose;
        QString act; ///< Names the button.
        std::function<Proposal(const Task &)> propose;
        std::function<Findings(const Proposal &, const Task &)> carryOut;
    };

    ProposalDialog(Wizard &wizard, QWidget *parent, Errand errand);

signals:
    /// The PC may have changed, however the work ended.
    void acted();

private:
    void prepare();
    void act();
    void present(const Findings &findings, const Preview &preview);

    Errand m_errand;
    Proposal m_proposal;
    FindingsView *m_findings = new FindingsView;
    PreviewView *m_preview = new PreviewView;
    ActivityView *m_activity;
    QPushButton *m_close;
    QPushButton *m_retry;
    QPushButton *m_act;
};

} // namespace tandem
