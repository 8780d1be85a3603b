#include "app/gui/undo_dialogs.h"

#include "app/gui/look.h"

namespace tandem {

UndoDialog::UndoDialog(Wizard &wizard, QWidget *parent, const UndoRequest &request)
    : Dialog(wizard, parent, titleOf(request),
             tr("Tandem takes back its own changes only. What you or other programs changed since then stays.")),
      m_request(request), m_activity(new ActivityView(wizard.worker(), this)), m_close(addCloseButton({})),
      m_retry(addButton("retry", tr("&Try again"))), m_restore(addButton("restore", tr("&Restore my settings"))) {
    frame()->content()->addWidget(m_findings);
    frame()->content()->addWidget(m_preview);
    frame()->footer()->addWidget(m_activity);
    look::setPrimary(m_restore);
    look::setPrimary(m_retry);
    connect(m_retry, &QPushButton::clicked, this, &UndoDialog::preview);
    connect(m_restore, &QPushButton::clicked, this, &UndoDialog::restore);
    preview();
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

void UndoDialog::preview() {
    m_findings->setFindings({});
    wizard().worker().run(
        Worker::Kind::Looking, this, tr("Reading what Tandem changed…"),
        [&host = wizard().host(), request = m_request](const Task &) { return previewRollback(host, request); },
        [this](const RollbackPreview &found) {
            m_findings->setFindings(found.findings);
            if (outcomeOf(found.findings) != Outcome::Done && !found.hasWork) {
                m_activity->setStanding(Status::Fail, tr("Tandem cannot restore your settings yet."));
                enter(Stage::Failed);
                return;
            }
            m_preview->setPreview(found.preview);
            m_activity->setStanding({}, found.hasWork ? tr("Nothing has been changed yet.")
                                                      : tr("There is nothing to undo."));
            enter(found.hasWork ? Stage::Offering : Stage::Ended);
        });
    enter(Stage::Working);
}

void UndoDialog::restore() {
    wizard().worker().run(
        Worker::Kind::Changing, this, tr("Restoring your settings…"),
        [&host = wizard().host(), request = m_request](const Task &task) { return rollBack(host, request, task); },
        [this](const Findings &findings) {
            const Outcome outcome = outcomeOf(findings);
            m_preview->setPreview({});
            m_findings->setFindings(findings);
            if (outcome == Outcome::Done)
                m_activity->setStanding(Status::Pass, tr("Done. Open a new terminal to see the difference."));
            else if (outcome == Outcome::Cancelled)
                m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
            else
                m_activity->setStanding(Status::Fail, tr("Not everything could be restored."));
            enter(outcome == Outcome::Done ? Stage::Ended : Stage::Failed);
            wizard().forgetChanges();
        });
    enter(Stage::Working);
}

void UndoDialog::enter(Stage stage) {
    const bool undecided = stage == Stage::Working || stage == Stage::Offering;
    m_close->setText(undecided ? tr("&Keep things as they are") : tr("&Close"));
    m_close->setEnabled(!wizard().worker().isChanging());
    look::setPrimary(m_close, stage == Stage::Ended);
    m_retry->setVisible(stage == Stage::Failed);
    m_restore->setVisible(undecided);
    m_restore->setEnabled(stage == Stage::Offering);
    m_close->setFocus();
}

RecoveryDialog::RecoveryDialog(Wizard &wizard, QWidget *parent, const Findings &findings)
    : Dialog(wizard, parent, tr("Tandem was interrupted"),
             tr("Finish completes what it was doing. Undo shows you how it would put things back.")),
      m_activity(new ActivityView(wizard.worker(), this)), m_close(addCloseButton(tr("Decide &later"))),
      m_undo(addButton("undo", tr("&Undo…"))), m_finish(addButton("finish", tr("&Finish"))) {
    frame()->content()->addWidget(m_findings);
    frame()->footer()->addWidget(m_activity);
    m_findings->setFindings(findings);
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
        [&host = wizard().host()](const Task &task) { return finishInterrupted(host, task); },
        [this](const Findings &findings) {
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
            wizard().forgetChanges();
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
