#pragma once

#include "app/gui/widgets/findings_view.h"
#include "app/gui/widgets/preview_view.h"
#include "core/plan/proposal.h"

namespace tandem {

/// A proposal, as every page and dialog shows it: what the user should know, and then all that will change.
/// It hides itself while there is neither.
class PlanView : public QWidget {
    Q_OBJECT
public:
    PlanView();
    /// One that has failed or was stopped shows only its findings.
    void present(const Proposal &proposal);
    [[nodiscard]] FindingsView *findingsView() const { return m_findings; }

private:
    FindingsView *m_findings = new FindingsView;
    PreviewView *m_preview = new PreviewView;
};

} // namespace tandem
