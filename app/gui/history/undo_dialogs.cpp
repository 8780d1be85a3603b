#include "app/gui/history/undo_dialogs.h"

#include "app/gui/findings.h"
#include "app/gui/look/look.h"

#include <QCheckBox>

namespace tandem {

UndoDialog::UndoDialog(Wizard &wizard, QWidget *parent, const UndoRequest &request)
    : ProposalDialog(
          wizard, parent,
          {titleOf(request),
           tr("Tandem takes back its own changes only. What you or other programs changed since then stays."),
           tr("&Restore my settings"),
           {},
           "restore",
           tr("Done. Programs that you start from now on see the difference.")}),
      m_request(request) {
    connect(this, &ProposalDialog::acted, &wizard, &Wizard::forgetChanges);
    if (request.kind != UndoRequest::Kind::Setup && request.kind != UndoRequest::Kind::Everything) {
        propose(rollbackProposer(request));
        return;
    }
    wizard.worker().run(
        Worker::Kind::Looking, this, tr("Looking at this PC…"),
        [&host = wizard.host()](const Task &task) { return repairsForGoals(host, task.toTheEnd()); },
        [this](const QList<Repair> &repairs) { offerRepairs(repairs); });
}

void UndoDialog::offerRepairs(const QList<Repair> &repairs) {
    auto *card = new Card;
    frame()->content()->insertWidget(0, card);
    card->setVisible(!repairs.isEmpty());
    for (const Repair &repair : repairs) {
        const QString name =
            fontMetrics().elidedText(repair.app, Qt::ElideMiddle, look::unit() * 20).replace(u'&', "&&");
        auto *tick = new QCheckBox(tr("Also take back the repair of %1").arg(name));
        tick->setObjectName(QStringLiteral("undoRepair"));
        tick->setChecked(true);
        card->column()->addWidget(tick);
        m_request.repairs += repair.venv;
        connect(tick, &QCheckBox::clicked, this, [this, venv = repair.venv](bool isWanted) {
            m_request.repairs.removeAll(venv);
            if (isWanted)
                m_request.repairs += venv;
            propose(rollbackProposer(m_request));
        });
    }
    connect(this, &ProposalDialog::undecided, card, &QWidget::setEnabled);
    propose(rollbackProposer(m_request));
}

QString UndoDialog::titleOf(const UndoRequest &request) {
    switch (request.kind) {
    case UndoRequest::Kind::Everything:
        return tr("Undo everything");
    case UndoRequest::Kind::Entry:
        return tr("Undo one step");
    case UndoRequest::Kind::Interrupted:
        return tr("Undo the unfinished run");
    case UndoRequest::Kind::Setup:
        break;
    }
    return tr("Roll back");
}

RecoveryDialog::RecoveryDialog(Wizard &wizard, QWidget *parent, const Findings &findings)
    : Dialog(wizard, parent, tr("Tandem was interrupted"),
             tr("Tandem can complete what it was doing, or show you how it would put things back.")),
      m_activity(new ActivityView(wizard.worker(), this)), m_close(addCloseButton(tr("Decide &later"))),
      m_undo(addButton("undo", tr("&Undo…"))), m_finish(addButton("finish", tr("C&omplete the run"))) {
    frame()->content()->addWidget(m_findings);
    frame()->footer()->addWidget(m_activity);
    // The usual advice is to open this dialog.
    Findings worded = findings;
    for (Finding &finding : worded) {
        if (isFor(finding))
            finding = Finding::warn(kinds::runInterruptedAsked, {}, finding.evidence);
    }
    m_findings->setFindings(worded);
    m_activity->setStanding({}, tr("Every change was recorded first, so nothing is lost."));
    look::setPrimary(m_finish);
    connect(m_undo, &QPushButton::clicked, this, &RecoveryDialog::undo);
    connect(m_finish, &QPushButton::clicked, this, &RecoveryDialog::finish);
    setExtent(44, 22);
}

void RecoveryDialog::finish() {
    setWorking(true);
    wizard().worker().run(
        Worker::Kind::Changing, this, tr("Finishing…"),
        [&host = wizard().host(), settings = wizard().settings()](const Task &task) {
            const Findings findings = applyUnasked(recoveryProposer(), host, task);
            return std::pair(findings, readInForce(host, settings));
        },
        [this](const std::pair<Findings, InForce> &result) {
            const Findings &findings = result.first;
            m_findings->setFindings(findings);
            setWorking(false);
            if (outcomeOf(findings) == Outcome::Done) {
                m_activity->setStanding(Status::Pass, tr("The run is finished."));
                m_undo->hide();
                m_finish->hide();
                m_close->setText(tr("&Close"));
                look::setPrimary(m_close);
            } else {
                m_activity->setStanding(Status::Fail, tr("The run is still unfinished."));
            }
            m_close->setFocus();
            wizard().forgetChanges(result.second);
        });
}

void RecoveryDialog::undo() {
    (new UndoDialog(wizard(), parentWidget(), {UndoRequest::Kind::Interrupted}))->open();
    accept();
}

void RecoveryDialog::setWorking(bool working) {
    for (QPushButton *button : {m_close, m_undo, m_finish})
        button->setEnabled(!working);
}

} // namespace tandem
