#pragma once

#include "app/gui/widgets/proposal_dialog.h"
#include "core/plan/findings.h"
#include "core/setup/rollback.h"

namespace tandem {

/// Shows what an undo would change, carries it out on the user's word, and says how it ended.
class UndoDialog : public ProposalDialog {
    Q_OBJECT
public:
    UndoDialog(Wizard &wizard, QWidget *parent, const UndoRequest &request);

private:
    [[nodiscard]] static QString titleOf(const UndoRequest &request);
    /// Gives each a tick, with which it is taken back too.
    void offerRepairs(const QList<Repair> &repairs);

    UndoRequest m_request;
};

/// Offers to finish or to undo a run that was cut off.
class RecoveryDialog : public Dialog {
    Q_OBJECT
public:
    RecoveryDialog(Wizard &wizard, QWidget *parent, const Findings &findings);

    [[nodiscard]] static bool isFor(const Finding &finding) { return finding.is(kinds::runInterrupted); }

private:
    void finish();
    void undo();
    void setWorking(bool working);

    FindingsView *m_findings = new FindingsView;
    ActivityView *m_activity;
    QPushButton *m_close;
    QPushButton *m_undo;
    QPushButton *m_finish;
};

} // namespace tandem
