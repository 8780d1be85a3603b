#include "app/gui/validate_page.h"

#include "app/gui/detect_page.h"
#include "app/gui/look.h"
#include "app/gui/plan_pages.h"
#include "core/steps/run_on_gpu.h"

#include <algorithm>

namespace tandem {
namespace {

bool isAbout(const Finding &finding, const Placement &placement) {
    return !finding.gpu.isEmpty() && finding.gpu == placement.gpu.pci;
}

/// Only a kernel that gave the right answer shows that a GPU works; having no failure is not enough.
Status verdictOf(const Findings &findings) {
    if (outcomeOf(findings) == Outcome::Failed)
        return Status::Fail;
    const bool proven = std::ranges::any_of(findings, [](const Finding &finding) {
        return finding.id == u"kernel-correct" && finding.status == Status::Pass;
    });
    return proven ? Status::Pass : Status::Skipped;
}

} // namespace

GpuCard::GpuCard(Wizard &wizard)
    : m_wizard(wizard), m_terminal(makeButton("openTerminal", tr("Open a terminal on this GPU"))) {

    auto *words = makeColumn(look::tight / 2);
    words->addWidget(m_name);
    words->addWidget(m_facts);
    auto *top = makeRow(look::gap + look::tight);
    top->addLayout(words, 1);
    top->addWidget(m_badge);
    top->addWidget(m_terminal);
    column()->addLayout(top);
    column()->addWidget(m_terminalError);
    column()->addWidget(new Rule);
    column()->addWidget(m_findings);
    connect(m_terminal, &QPushButton::clicked, this, &GpuCard::openTerminal);
    connect(&wizard, &Wizard::changed, this, [this] {
        if (!m_wizard.report(Step::Validate))
            m_terminalError->setFindings({});
    });
}

void GpuCard::present(const Placement &placement, const Report &report) {
    Findings own = report.findings;
    own.removeIf([&](const Finding &finding) { return !isAbout(finding, placement); });
    const Stack *stack = report.arrangement->stackOf(placement, report.machine);
    const Status verdict = verdictOf(own);

    m_pci = placement.gpu.pci;
    m_name->setSentence(placement.gpu.name);
    m_facts->setSentence(gpuFacts(placement.gpu) + u'\n' +
                         (stack ? tr("Uses %1").arg(stack->title()) : tr("Its ROCm is not installed")));
    if (verdict == Status::Skipped)
        m_badge->setStatus(verdict, tr("Not proven"));
    else
        m_badge->setStatus(verdict, verdict == Status::Pass ? tr("Works") : tr("Does not work"));
    setTint(verdict == Status::Fail ? std::optional(verdict) : std::nullopt);
    m_findings->setFindings(own);
    m_terminal->setAccessibleName(tr("Open a terminal on %1").arg(placement.gpu.label()));
    m_terminal->setEnabled(stack && !m_pci.isEmpty());
}

void GpuCard::openTerminal() {
    if (m_wizard.worker().isBusy())
        return;
    m_terminalError->setFindings({});
    m_wizard.worker().run(
        Worker::Kind::Looking, &m_wizard, tr("Opening a terminal…"),
        [&host = m_wizard.host(), settings = m_wizard.settings(), pci = m_pci](const Task &task) -> Result<> {
            const Result<GpuTarget> target = locateGpu(host, settings, pci, task);
            return target ? openTerminalOnGpu(host, *target) : target.error();
        },
        [this](const Result<> &opened) {
            if (!opened)
                m_terminalError->setFindings({opened.error()});
        });
}

ValidatePage::ValidatePage(Wizard &wizard)
    : StepPage(wizard), m_cardColumn(makeColumn(look::gap)),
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
    column->addWidget(m_notes);
}

StepPage::Wording ValidatePage::wording() const {
    return {tr("Prove that each GPU works"), tr("Each GPU runs a real calculation, and Tandem checks every result."),
            tr("Every chosen GPU works.")};
}

void ValidatePage::present(const Report *report) {
    const QList<Placement> chosen = report && report->arrangement ? report->arrangement->chosen() : QList<Placement>();
    while (m_cards.size() < chosen.size()) {
        m_cards << new GpuCard(wizard());
        m_cardColumn->addWidget(m_cards.last());
    }
    for (qsizetype i = 0; i < m_cards.size(); ++i) {
        if (i < chosen.size())
            m_cards[i]->present(chosen[i], *report);
        m_cards[i]->setVisible(i < chosen.size());
    }

    Findings problems;
    Findings notes;
    for (const Finding &finding : report ? report->findings : Findings()) {
        if (std::ranges::none_of(chosen, [&](const Placement &placement) { return isAbout(finding, placement); }))
            (finding.status == Status::Pass ? notes : problems) << finding;
    }
    m_problems->setFindings(problems);
    m_notes->setFindings(notes);

    m_summary->setVisible(wizard().isDone(Step::Validate));
    if (wizard().isDone(Step::Validate))
        presentSummary(*report, chosen);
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
