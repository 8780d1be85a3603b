#pragma once

#include "app/gui/dashboard/usage_meter.h"
#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/findings_view.h"
#include "app/gui/widgets/gpu_heading.h"

namespace tandem {

/// One GPU: what it is, what it is doing, whether it works, and the proof. Checks that passed are one click away.
class GpuCard : public Card {
    Q_OBJECT
public:
    explicit GpuCard(Wizard &wizard);
    void present(const Placement &placement, const StepReport &report);
    void presentUsage(const QMap<QString, GpuUsage> &usage);
    /// The names of the apps and models on each GPU; no value while that is not known.
    void presentOccupants(const std::optional<QMap<QString, QStringList>> &occupants);
    [[nodiscard]] Status status() const { return m_badge->status(); }

private:
    void presentFacts(const Stack *stack);
    void presentVerdict(bool isChosen, bool hasPcFailed);
    void presentChecks();
    void openTerminal();

    Wizard &m_wizard;
    Gpu m_gpu;
    Findings m_own;
    bool m_isOnDriver = false; ///< It is tested without ROCm, and so with no kernel.
    GpuHeading *m_heading = new GpuHeading;
    UsageMeter *m_memory = new UsageMeter("memoryUse", tr("Memory in use"));
    //: How busy the GPU is
    UsageMeter *m_load = new UsageMeter("load", tr("Load"));
    Label *m_occupants = new Label;
    Label *m_speeds = new Label({}, Label::Role::Quiet);
    Label *m_facts = new Label({}, Label::Role::Quiet);
    StatusBadge *m_badge = new StatusBadge;
    FindingsView *m_findings = new FindingsView(FindingsView::Border::Bare);
    FindingsView *m_terminalError = new FindingsView(FindingsView::Border::Bare);
    QPushButton *m_terminal;
    QPushButton *m_setUp;
    QPushButton *m_showAll;
    Worker m_opener; ///< Its own, so that opening a terminal does not end the checks that are running.
};

} // namespace tandem
