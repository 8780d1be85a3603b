#pragma once

#include "app/gui/setup/prerequisite_bar.h"
#include "app/gui/setup/step_page.h"
#include "app/gui/widgets/disclosure.h"
#include "app/gui/widgets/folder_row.h"
#include "app/gui/widgets/plan_view.h"

class QCheckBox;
class QRadioButton;

namespace tandem {

/// A page of choices, then findings, then the plan if there is one.
class PlanPage : public StepPage {
    Q_OBJECT
public:
    void present(const StepReport *report) override;

protected:
    explicit PlanPage(Wizard &wizard);
    void addAbove(QWidget *widget);
    void addBelow(QWidget *widget);

private:
    QVBoxLayout *m_column;
    PlanView *m_plan = new PlanView;
};

class PreflightPage : public PlanPage {
    Q_OBJECT
public:
    explicit PreflightPage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    void present(const StepReport *report) override;

private:
    FolderRow *m_folder;
    PrerequisiteBar *m_prerequisites;
    Card *m_passed = new Card;
    StatusBadge *m_tally = new StatusBadge;
    FindingsView *m_passes = new FindingsView(FindingsView::Border::Bare);
};

class RewirePage : public PlanPage {
    Q_OBJECT
public:
    explicit RewirePage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    void present(const StepReport *report) override;

private:
    Card *m_choices = new Card;
    QWidget *m_audience = new QWidget;
    QCheckBox *m_force;
    QRadioButton *m_onlyMe;
    QRadioButton *m_allUsers;
    QCheckBox *m_adoptKit;
};

class HelperPage : public PlanPage {
    Q_OBJECT
public:
    explicit HelperPage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    void present(const StepReport *report) override;

    /// Whether the helper step is done, with scripts to show for it. A PC without a dGPU gets none.
    [[nodiscard]] static bool hasScripts(const Wizard &wizard);

private:
    FolderRow *m_folder;
    Card *m_usage = new Card;
    QString m_usageFolder;
    TextBlock *m_powerShell;
    TextBlock *m_commandPrompt;
};

} // namespace tandem
