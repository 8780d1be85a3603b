#pragma once

#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/findings_view.h"

namespace tandem {

/// One GPU: what it is, what it is doing, whether it works, and the proof. Checks that passed are one click away.
class GpuCard : public Card {
    Q_OBJECT
public:
    explicit GpuCard(Wizard &wizard);
    void present(const Placement &placement, const StepReport &report);
    void presentUsage(const QMap<QString, GpuUsage> &usage);
    [[nodiscard]] Status status() const { return m_badge->status(); }

private:
    QLayout *makeFigures();
    void presentVerdict(bool isChosen, bool hasPcFailed);
    void presentChecks();
    void openTerminal();

    Wizard &m_wizard;
    Gpu m_gpu;
    Findings m_own;
    Label *m_name = new Label({}, Label::Role::Heading);
    Label *m_facts = new Label({}, Label::Role::Quiet);
    Label *m_software = new Label({}, Label::Role::Quiet);
    Label *m_runtime = new Label({}, Label::Role::Quiet);
    Label *m_memoryUse = new Label({}, Label::Role::Strong);
    Label *m_load = new Label({}, Label::Role::Strong);
    Label *m_memorySpeed = new Label({}, Label::Role::Strong);
    Label *m_fp32 = new Label({}, Label::Role::Strong);
    StatusBadge *m_badge = new StatusBadge;
    FindingsView *m_findings = new FindingsView(FindingsView::Border::Bare);
    FindingsView *m_terminalError = new FindingsView(FindingsView::Border::Bare);
    QPushButton *m_terminal;
    QPushButton *m_setUp;
    QPushButton *m_showAll;
    Worker m_opener; ///< Its own, so that opening a terminal does not end the checks that are running.
};

} // namespace tandem
