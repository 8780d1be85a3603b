#include "app/gui/widgets/plan_view.h"

#include "app/gui/look/look.h"

namespace tandem {

PlanView::PlanView() {
    auto *column = makeColumn(look::gap, this);
    column->addWidget(m_findings);
    column->addWidget(m_preview);
    hide();
}

void PlanView::present(const Proposal &proposal) {
    m_findings->setFindings(proposal.findings);
    m_preview->setPreview(proposal.outcome() == Outcome::Done ? proposal.preview : Preview());
    setVisible(!m_findings->isHidden() || !m_preview->isHidden());
}

} // namespace tandem
