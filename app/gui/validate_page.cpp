#include "app/gui/validate_page.h"

#include "app/gui/look.h"
#include "app/gui/plan_pages.h"

#include <algorithm>

namespace tandem {

ValidatePage::ValidatePage(Wizard &wizard)
    : StepPage(wizard), m_monitor(wizard.host()), m_cardColumn(makeColumn(look::gap)),
      m_doneHeading(new Label(tr("What was done"), Label::Role::Strong)),
      m_commands(new TextBlock(tr("The command for each GPU"))) {
    m_summary->setObjectName(QStringLiteral("summary"));
    QVBoxLayout *summary = m_summary->column();
    summary->setSpacing(look::tight);
    summary->addWidget(m_doneHeading);
    summary->addWidget(m_done);
    summary->addWidget(new Label(tr("How to use each GPU"), Label::Role::Strong));
    summary->addWidget(
        new Label(tr("Open a terminal on it, and start your program there. In a script, name it by its address:")));
    summary->addWidget(m_commands);
    summary->addSpacing(look::tight);
    summary->addWidget(new Label(tr("How to undo"), Label::Role::Strong));
    summary->addWidget(
        new Label(tr("Roll back restores your settings and removes the scripts. ROCm itself stays on your disk.")));
    m_done->setContentsMargins(0, 0, 0, look::tight);

    auto *column = makeColumn(look::gap, this);
    column->addWidget(m_problems);
    column->addLayout(m_cardColumn);
    column->addWidget(m_summary);
    connect(&m_monitor, &GpuMonitor::sampled, this, &ValidatePage::takeSample);
    connect(m_problems, &FindingsView::rerunAsked, this,
            [this](const QString &check) { this->wizard().rerun({{check}}); });
}

StepPage::Wording ValidatePage::wording() const {
    return {wizard().wasSetUp() ? tr("Your GPUs") : tr("Prove that each GPU works"),
            tr("Each GPU runs real calculations, and Tandem checks every result."), tr("Every chosen GPU works.")};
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
    const Report *report = wizard().report(Step::Validate);
    if (!report || !report->arrangement || !wizard().isAtRest() || !m_monitor.isSteady())
        return;
    // The news that a GPU was lost stays on show until it is back.
    QList<Adapter> tested = report->machine.devices.adapters;
    const bool lostOne = 0 < tested.removeIf([&](const Adapter &adapter) {
        return std::ranges::any_of(report->findings,
                                   [&](const Finding &one) { return one.id == u"gpu-lost" && one.gpu == adapter.pci; });
    });
    // A dock that drops under load and comes back must not be knocked over for ever.
    m_triedAfterLoss = m_triedAfterLoss && lostOne;
    if (GpuMonitor::stateOf(tested) != m_monitor.state() && !m_triedAfterLoss) {
        m_triedAfterLoss = lostOne;
        wizard().prepare();
    }
}

void ValidatePage::present(const Report *report) {
    const QList<Placement> all = report && report->arrangement ? report->arrangement->placements : QList<Placement>();
    while (m_cards.size() < all.size()) {
        m_cards << new GpuCard(wizard());
        m_cardColumn->addWidget(m_cards.last());
    }
    for (qsizetype i = 0; i < m_cards.size(); ++i) {
        if (i < all.size()) {
            m_cards[i]->present(all[i], *report);
            m_cards[i]->presentUsage(m_monitor.latest());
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

    const bool hasSummary = wizard().isDone(Step::Validate) && wizard().host().isWindowsPc();
    m_summary->setVisible(hasSummary);
    if (hasSummary)
        presentSummary(*report, report->arrangement->chosen());
}

void ValidatePage::presentSummary(const Report &report, const QList<Placement> &chosen) {
    const Settings &settings = wizard().settings();
    QStringList done;
    if (wizard().isDone(Step::Install))
        done << tr("ROCm %1 is installed in %2.").arg(report.machine.venv.rocmVersion(), settings.root);
    if (wizard().isDone(Step::Rewire) && wizard().hasWarnings(Step::Rewire))
        done << tr("Your settings point to it, but the Rewire step has warnings.");
    else if (wizard().isDone(Step::Rewire))
        done << (settings.scope == Scope::User ? tr("It is the default ROCm for you, in every new terminal.")
                                               : tr("It is the default ROCm for all users, in every new terminal."));
    if (HelperPage::hasScripts(wizard()))
        done << tr("The activate-dgpu scripts are in %1.").arg(wizard().report(Step::Helper)->helperFolder);
    m_done->setSentence(done.join(u'\n'));
    m_done->setVisible(!done.isEmpty());
    m_doneHeading->setVisible(!done.isEmpty());

    QStringList commands;
    for (const Placement &placement : chosen)
        commands << QStringLiteral("tandem-cli run --gpu %1 -- PROGRAM").arg(placement.gpu.pci);
    if (m_commands->toPlainText() != commands.join(u'\n'))
        m_commands->setPlainText(commands.join(u'\n'));
}

} // namespace tandem
