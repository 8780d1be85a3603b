#include "app/gui/proposal_dialog.h"

#include "app/gui/look.h"

namespace tandem {

ProposalDialog::ProposalDialog(Wizard &wizard, QWidget *parent, Errand errand)
    : Dialog(wizard, parent, errand.title, errand.purpose), m_errand(std::move(errand)),
      m_activity(new ActivityView(wizard.worker(), this)), m_close(addCloseButton(tr("&Close"))),
      m_retry(addButton("retry", tr("&Try again"))), m_act(addButton("act", m_errand.act)) {
    frame()->content()->addWidget(m_findings);
    frame()->content()->addWidget(m_preview);
    frame()->footer()->addWidget(m_activity);
    look::setPrimary(m_retry);
    look::setPrimary(m_act);
    connect(m_retry, &QPushButton::clicked, this, &ProposalDialog::prepare);
    connect(m_act, &QPushButton::clicked, this, &ProposalDialog::act);
    prepare();
}

void ProposalDialog::prepare() {
    present({}, {});
    wizard().worker().run(Worker::Kind::Looking, this, tr("Looking at this PC…"), m_errand.propose,
                          [this](const Proposal &proposal) {
                              m_proposal = proposal;
                              present(proposal.findings, proposal.preview);
                          });
}

void ProposalDialog::act() {
    m_act->setEnabled(false);
    m_close->setEnabled(false);
    frame()->scrollArea()->setFocus();
    wizard().worker().run(
        Worker::Kind::Changing, this, tr("Starting…"),
        [work = m_errand.carryOut, proposal = m_proposal](const Task &task) { return work(proposal, task); },
        [this](const Findings &findings) {
            present(findings, {});
            emit acted();
        });
}

void ProposalDialog::present(const Findings &findings, const Preview &preview) {
    const Outcome outcome = outcomeOf(findings);
    const bool isOffered = outcome == Outcome::Done && !preview.isEmpty();
    m_findings->setFindings(findings);
    m_preview->setPreview(isOffered ? preview : Preview());
    if (isOffered)
        m_activity->setStanding({}, tr("This is the plan. Nothing in it has been done yet."));
    else if (outcome == Outcome::Done)
        m_activity->setStanding(Status::Pass, tr("Done."));
    else if (outcome == Outcome::Cancelled)
        m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
    else
        m_activity->setStanding(Status::Fail, tr("This needs your attention."));
    m_act->setVisible(isOffered);
    m_act->setEnabled(true);
    m_retry->setVisible(outcome != Outcome::Done);
    m_close->setEnabled(true);
    m_close->setFocus();
}

} // namespace tandem
