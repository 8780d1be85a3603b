#pragma once

#include "app/gui/setup/prerequisite_bar.h"
#include "app/gui/setup/step_page.h"
#include "app/gui/widgets/disclosure.h"
#include "app/gui/widgets/findings_view.h"

class QCheckBox;
class QRadioButton;

namespace tandem {

/// One GPU, with its tick.
class GpuChoice : public Card {
    Q_OBJECT
public:
    explicit GpuChoice(Wizard &wizard);
    void setPlacement(const Placement &placement);

private:
    Gpu m_gpu;
    QCheckBox *m_tick;
    Label *m_facts = new Label({}, Label::Role::Quiet);
    FindingRow *m_verdict = new FindingRow;
};

class DetectPage : public StepPage {
    Q_OBJECT
public:
    explicit DetectPage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    [[nodiscard]] bool opensOutput() const override { return true; }
    void present(const StepReport *report) override;

private:
    struct LayoutChoice {
        QRadioButton *button = nullptr;
        Label *reason = nullptr;
    };

    LayoutChoice addLayoutChoice(Layout layout, const QString &meaning);
    void presentGpus(const QList<Placement> &placements);
    void presentLayouts(const Arrangement &arrangement);
    void askForListing();

    Card *m_pastedNotice = new Card;
    QVBoxLayout *m_gpuColumn;
    PrerequisiteBar *m_prerequisites;
    QList<GpuChoice *> m_gpus;
    FindingsView *m_problems = new FindingsView;
    FindingsView *m_notes = new FindingsView;
    Disclosure *m_advanced = new Disclosure(Disclosure::Kind::Options);
    Card *m_layouts = new Card;
    LayoutChoice m_split;
    LayoutChoice m_unified;
};

} // namespace tandem
