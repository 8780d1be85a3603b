#include "app/gui/widgets/proposal_dialog.h"

#include "app/gui/look/look.h"

#include <algorithm>

namespace tandem {

ProposalDialog::ProposalDialog(Wizard &wizard, QWidget *parent, Spec spec, const std::optional<Proposal> &atHand)
    : Dialog(wizard, parent, spec.title, spec.purpose), m_spec(std::move(spec)),
      m_activity(new ActivityView(wizard.worker(), this)), m_close(addCloseButton({})),
      m_retry(addButton("retry", tr("&Try again"))), m_act(addButton(m_spec.actId, m_spec.act)) {
    frame()->content()->addWidget(m_plan);
    frame()->footer()->addWidget(m_activity);
    look::setPrimary(m_retry);
    look::setPrimary(m_act);
    connect(m_retry, &QPushButton::clicked, this, &ProposalDialog::prepare);
    connect(m_act, &QPushButton::clicked, this, &ProposalDialog::act);
    if (atHand)
        offer(*atHand);
    else if (m_spec.proposer.propose)
        prepare();
    else
        enter(Stage::Working);
}

void ProposalDialog::propose(const Proposer &proposer) {
    m_spec.proposer = proposer;
    prepare();
}

void ProposalDialog::prepare() {
    m_plan->present({});
    wizard().worker().run(
        Worker::Kind::Looking, this, tr("Looking at this PC…"),
        [propose = m_spec.proposer.propose, &host = wizard().host()](const Task &task) { return propose(host, task); },
        [this](const Proposal &proposal) { offer(proposal); });
    enter(Stage::Working);
}

void ProposalDialog::offer(const Proposal &proposal) {
    m_proposal = proposal;
    if (!proposal.hasWork()) {
        conclude(proposal.findings, tr("There is nothing to do."));
        return;
    }
    m_plan->present(proposal);
    m_activity->setStanding({}, tr("Nothing has been changed yet."));
    enter(Stage::Offering);
}

void ProposalDialog::act() {
    wizard().worker().run(
        Worker::Kind::Changing, this, tr("Starting…"),
        [proposer = m_spec.proposer, agreed = m_proposal, &host = wizard().host(),
         settings = wizard().settings()](const Task &task) {
            const Findings findings = apply(proposer, agreed, host, task);
            return std::pair(findings, readInForce(host, settings));
        },
        [this](const std::pair<Findings, InForce> &result) {
            conclude(result.first, m_spec.done.isEmpty() ? tr("Done.") : m_spec.done);
            emit acted(result.second, outcomeOf(result.first));
        });
    enter(Stage::Working);
}

void ProposalDialog::conclude(const Findings &findings, const QString &done) {
    const Outcome outcome = outcomeOf(findings);
    m_plan->present({.findings = findings});
    if (outcome == Outcome::Cancelled)
        m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
    else if (outcome == Outcome::Failed)
        m_activity->setStanding(Status::Fail, tr("This needs your attention."));
    else if (m_proposal.hasWork() && std::ranges::count(findings, Status::Warn, &Finding::status) > 0)
        m_activity->setStanding(Status::Warn, tr("Done, but read the warnings."));
    else
        m_activity->setStanding(Status::Pass, done);
    enter(outcome == Outcome::Done ? Stage::Ended : Stage::Failed);
}

void ProposalDialog::enter(Stage stage) {
    const bool isOpen = stage == Stage::Working || stage == Stage::Offering;
    m_close->setText(isOpen ? tr("&Keep things as they are") : tr("&Close"));
    m_close->setEnabled(!wizard().worker().isChanging());
    look::setPrimary(m_close, stage == Stage::Ended);
    m_retry->setVisible(stage == Stage::Failed);
    m_act->setVisible(isOpen);
    m_act->setEnabled(stage == Stage::Offering);
    m_close->setFocus();
    emit undecided(stage != Stage::Ended && !wizard().worker().isChanging());
}

} // namespace tandem
