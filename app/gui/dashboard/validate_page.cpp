#include "app/gui/dashboard/validate_page.h"
#include "app/gui/update/news_card.h"

#include "app/gui/dashboard/summary_card.h"
#include "app/gui/look/look.h"
#include "app/gui/ollama/ollama_toggle.h"
#include "core/launch/findings.h"

#include <algorithm>

namespace tandem {

ValidatePage::ValidatePage(Wizard &wizard)
    : StepPage(wizard), m_monitor(wizard.host()), m_column(makeColumn(look::gap, this)),
      m_cardColumn(makeColumn(look::gap)), m_ollama(new OllamaToggle(wizard)), m_summary(new SummaryCard) {
    m_column->addWidget(m_problems);
    m_column->addWidget(new NewsCard(wizard));
    m_column->addLayout(m_cardColumn);
    m_column->addWidget(m_ollama);
    m_column->addWidget(m_summary);
    //: A button beside a GPU that was set up and is not attached
    m_problems->setOffers({{kinds::gpuUnplugged.findingId(), tr("Forget it")}});
    connect(m_problems, &FindingsView::offerTaken, &wizard, &Wizard::forgetAbsent);
    connect(&m_monitor, &GpuMonitor::sampled, this, &ValidatePage::takeSample);
    connect(&m_monitor, &GpuMonitor::occupantsFound, this, [this] {
        for (GpuCard *card : std::as_const(m_cards))
            card->presentOccupants(m_monitor.occupants());
    });
    connect(m_problems, &FindingsView::rerunAsked, this,
            [this](const QString &check) { this->wizard().rerun({{check}}); });
}

StepPage::Wording ValidatePage::wording() const {
    const QString works = tr("Every chosen GPU works.");
    if (wizard().hasJustFinished() && wizard().isDone(Step::Validate))
        return {tr("Next time, Tandem opens on this page, and tests your GPUs again."),
                works,
                {},
                tr("Set-up is complete")};
    const QString title = wizard().wasSetUp() ? tr("Your GPUs") : QString();
    if (!wizard().settings().needsRocm())
        return {tr("Tandem sends data to each GPU, and checks that it comes back right."),
                tr("Every chosen GPU responds."),
                {},
                title};
    return {tr("Each GPU runs real calculations, and Tandem checks every result."), works, {}, title};
}

void ValidatePage::showEvent(QShowEvent * /*event*/) {
    m_monitor.setWatching(true);
}

void ValidatePage::hideEvent(QHideEvent * /*event*/) {
    m_monitor.setWatching(false);
}

void ValidatePage::takeSample() {
    for (GpuCard *card : std::as_const(m_cards))
        card->presentUsage(m_monitor.latest());
    const StepReport *report = wizard().report(Step::Validate);
    if (!report || !report->arrangement || !wizard().isAtRest() || !m_monitor.isSteady())
        return;
    if (m_retest.isDue(report->machine.devices.adapters, report->findings, m_monitor.state()))
        wizard().prepare();
}

void ValidatePage::present(const StepReport *report) {
    QList<Placement> all = report && report->arrangement ? report->arrangement->placements : QList<Placement>();
    std::ranges::stable_sort(all, {}, [](const Placement &placement) { return placement.gpu.number; });
    if (!all.isEmpty())
        m_monitor.setMachine(report->machine);
    while (m_cards.size() < all.size()) {
        m_cards << new GpuCard(wizard());
        m_cardColumn->addWidget(m_cards.last());
    }
    for (qsizetype i = 0; i < m_cards.size(); ++i) {
        if (i < all.size()) {
            m_cards[i]->present(all[i], *report);
            m_cards[i]->presentUsage(m_monitor.latest());
            m_cards[i]->presentOccupants(m_monitor.occupants());
        }
        m_cards[i]->setVisible(i < all.size());
    }

    Findings problems = report ? report->findings : Findings();
    problems.removeIf([&](const Finding &finding) {
        return !finding.gpu.isEmpty() &&
               std::ranges::any_of(all, [&](const Placement &one) { return one.gpu.pci == finding.gpu; });
    });
    m_problems->setFindings(problems);
    m_problems->setRerun(wizard().worker().isBusy() ? Rerun::Busy : Rerun::Offered);

    const bool hasSummary = wizard().isDone(Step::Validate) && wizard().host().isWindowsPc() &&
                            (!wizard().isAtHome() || wizard().hasJustFinished());
    m_summary->setVisible(hasSummary);
    if (hasSummary)
        m_summary->present(wizard(), *report);
    const int place = wizard().hasJustFinished() ? 0 : m_column->count() - 1;
    if (m_column->indexOf(m_summary) != place) {
        m_column->removeWidget(m_summary);
        m_column->insertWidget(place, m_summary);
    }
    m_ollama->setVisible(wizard().wasSetUp() && report != nullptr);
}

} // namespace tandem
