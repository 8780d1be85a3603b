#include "app/gui/widgets/proposal_dialog.h"

#include "app/gui/look/look.h"

#include <algorithm>

namespace tandem {

ProposalDialog::ProposalDialog(Wizard &wizard, QWidget *parent, JobSpec spec)
    : Dialog(wizard, parent, spec.title, spec.purpose), m_spec(std::move(spec)),
      m_activity(new ActivityView(wizard.worker(), this)), m_close(addCloseButton({})),
      m_retry(addButton("retry", tr("&Try again"))), m_act(addButton(m_spec.actId, m_spec.act)) {
    frame()->content()->addWidget(m_findings);
    frame()->content()->addWidget(m_preview);
    frame()->footer()->addWidget(m_activity);
    look::setPrimary(m_retry);
    look::setPrimary(m_act);
    connect(m_retry, &QPushButton::clicked, this, &ProposalDialog::prepare);
    connect(m_act, &QPushButton::clicked, this, &ProposalDialog::act);
    prepare();
}

ProposalDialog::Offer ProposalDialog::offerOf(const Proposal &proposal, Host &host) {
    if (proposal.preview.isEmpty())
        return {proposal.findings};
    return {proposal.findings, proposal.preview,
            [proposal, &host](const Task &task) { return carryOut(proposal, host, task); }};
}

void ProposalDialog::prepare() {
    m_findings->setFindings({});
    wizard().worker().run(Worker::Kind::Looking, this, tr("Looking at this PC…"), m_spec.propose,
                          [this](const Offer &offer) {
                              m_offer = offer;
                              if (!offer.act) {
                                  conclude(offer.findings, tr("There is nothing to do."));
                                  return;
                              }
                              m_findings->setFindings(offer.findings);
                              m_preview->setPreview(offer.preview);
                              m_activity->setStanding({}, tr("Nothing has been changed yet."));
                              enter(Stage::Offering);
                          });
    enter(Stage::Working);
}

void ProposalDialog::act() {
    wizard().worker().run(Worker::Kind::Changing, this, tr("Starting…"), m_offer.act, [this](const Findings &findings) {
        conclude(findings, m_spec.done.isEmpty() ? tr("Done.") : m_spec.done);
        emit acted();
    });
    enter(Stage::Working);
}

void ProposalDialog::conclude(const Findings &findings, const QString &done) {
    const Outcome outcome = outcomeOf(findings);
    m_preview->setPreview({});
    m_findings->setFindings(findings);
    if (outcome == Outcome::Cancelled)
        m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
    else if (outcome == Outcome::Failed)
        m_activity->setStanding(Status::Fail, tr("This needs your attention."));
    else if (m_offer.act && std::ranges::count(findings, Status::Warn, &Finding::status) > 0)
        m_activity->setStanding(Status::Warn, tr("Done, but read the warnings."));
    else
        m_activity->setStanding(Status::Pass, done);
    enter(outcome == Outcome::Done ? Stage::Ended : Stage::Failed);
}

void ProposalDialog::enter(Stage stage) {
    const bool undecided = stage == Stage::Working || stage == Stage::Offering;
    m_close->setText(undecided ? tr("&Keep things as they are") : tr("&Close"));
    m_close->setEnabled(!wizard().worker().isChanging());
    look::setPrimary(m_close, stage == Stage::Ended);
    m_retry->setVisible(stage == Stage::Failed);
    m_act->setVisible(undecided);
    m_act->setEnabled(stage == Stage::Offering);
    m_close->setFocus();
}

} // namespace tandem
