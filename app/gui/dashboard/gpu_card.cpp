#include "app/gui/dashboard/gpu_card.h"

#include "app/gui/look/look.h"
#include "app/gui/setup/detect_page.h"
#include "core/launch/run_on_gpu.h"
#include "core/logs/findings.h"
#include "core/setup/findings.h"
#include "core/validation/findings.h"

#include <algorithm>

namespace tandem {
namespace {

const Finding *findingIn(const Findings &findings, const Sentences &kind) {
    const auto found = std::ranges::find(findings, kind.findingId(), &Finding::id);
    return found == findings.end() ? nullptr : &*found;
}

QString figureText(const Findings &findings, const Sentences &kind, const QString &pattern) {
    const Finding *measured = findingIn(findings, kind);
    return measured ? pattern.arg(formatDecimal(std::get<Decimal>(measured->arguments.first()).value))
                    : GpuCard::tr("not measured");
}

} // namespace

GpuCard::GpuCard(Wizard &wizard)
    : m_wizard(wizard), m_terminal(makeButton("openTerminal", tr("Open a terminal on this GPU"))),
      m_setUp(makeButton("setUpGpu", tr("Set up this GPU"))), m_showAll(makeLink("showChecks")) {
    auto *words = makeColumn(look::tight / 2);
    words->addWidget(m_name);
    words->addWidget(m_facts);
    auto *top = makeRow(look::gap + look::tight);
    top->addLayout(words, 1);
    top->addWidget(m_badge);
    top->addWidget(m_setUp);
    top->addWidget(m_terminal);
    auto *software = makeColumn(look::tight / 2);
    software->addWidget(m_software);
    software->addWidget(m_runtime);

    column()->addLayout(top);
    column()->addWidget(m_terminalError);
    column()->addLayout(makeFigures());
    column()->addLayout(software);
    column()->addWidget(new Rule);
    column()->addWidget(m_findings);
    column()->addWidget(m_showAll);
    look::setPrimary(m_setUp);
    m_showAll->setCheckable(true);

    connect(m_showAll, &QPushButton::toggled, this, &GpuCard::presentChecks);
    connect(m_terminal, &QPushButton::clicked, this, &GpuCard::openTerminal);
    connect(m_setUp, &QPushButton::clicked, this, [this] { m_wizard.startAgainAt(Step::Detect); });
    connect(m_findings, &FindingsView::rerunAsked, this,
            [this](const QString &check) { m_wizard.rerun({{check}, m_gpu.pci}); });
    connect(&wizard, &Wizard::restarted, this, [this] { m_terminalError->setFindings({}); });
}

QLayout *GpuCard::makeFigures() {
    const bool simulated = m_wizard.host().isSimulated();
    const std::tuple<const char *, QString, Label *> figures[] = {
        {"memoryUse", tr("Memory in use"), m_memoryUse},
        //: How busy the GPU is
        {"load", tr("Load"), m_load},
        {"memorySpeed", simulated ? tr("Memory speed (simulated)") : tr("Memory speed"), m_memorySpeed},
        {"fp32", simulated ? tr("FP32 speed (simulated)") : tr("FP32 speed"), m_fp32}};
    auto *row = makeRow(look::gap);
    for (const auto &[id, caption, value] : figures) {
        value->setObjectName(QLatin1String(id));
        auto *tile = makeColumn(0);
        tile->addWidget(new Label(caption, Label::Role::Quiet));
        tile->addWidget(value);
        row->addLayout(tile, 1);
    }
    return row;
}

void GpuCard::present(const Placement &placement, const StepReport &report) {
    m_gpu = placement.gpu;
    m_own = placement.chosen ? report.findings : Findings{placement.verdict};
    m_own.removeIf([&](const Finding &finding) { return finding.gpu != m_gpu.pci; });
    const Stack *stack = placement.chosen ? report.arrangement->stackOf(placement, report.machine) : nullptr;
    const QString driver = m_gpu.driverVersion.isEmpty() ? tr("unknown") : m_gpu.driverVersion;
    const bool isNew = findingIn(m_own, kinds::gpuNotSetUp);
    const bool isFree = !m_wizard.worker().isBusy();

    m_name->setSentence(m_gpu.name);
    m_facts->setSentence(gpuFacts(m_gpu));
    m_software->setSentence(stack ? tr("Uses %1, on driver %2").arg(stack->title(), driver)
                                  : tr("Driver %1").arg(driver));
    m_runtime->setSentence(stack ? tr("Loaded: %1").arg(stack->loadedRuntime) : QString());
    m_runtime->setVisible(stack && !stack->loadedRuntime.isEmpty());
    m_memorySpeed->setSentence(figureText(m_own, kinds::triadMeasured, tr("%1 GB/s")));
    m_fp32->setSentence(figureText(m_own, kinds::fp32Measured, tr("%1 TFLOP/s")));
    m_setUp->setVisible(isNew);
    m_setUp->setAccessibleName(tr("Set up %1").arg(m_gpu.label()));
    m_terminal->setVisible(placement.chosen && !isNew && m_wizard.host().isWindowsPc());
    m_terminal->setAccessibleName(tr("Open a terminal on %1").arg(m_gpu.label()));
    m_terminal->setEnabled(stack && !m_gpu.pci.isEmpty() && !m_wizard.worker().isChanging());
    m_findings->setRerun(isFree ? Rerun::Offered : Rerun::Busy);
    presentVerdict(placement.chosen, std::ranges::any_of(report.findings, [](const Finding &one) {
                       return one.status == Status::Fail && one.gpu.isEmpty();
                   }));
    presentChecks();
}

// Only a kernel that gave the right answer shows that a GPU works; having no failure is not enough.
void GpuCard::presentVerdict(bool isChosen, bool hasPcFailed) {
    const bool hasFailed = outcomeOf(m_own) == Outcome::Failed || (isChosen && hasPcFailed);
    const bool awaitsSetUp =
        hasFailed && findingIn(m_own, kinds::gpuNotSetUp) && findingIn(m_own, kinds::archNotInBuild);
    setTint(hasFailed && !awaitsSetUp ? std::optional(Status::Fail) : std::nullopt);
    if (!isChosen)
        m_badge->setStatus(Status::Skipped, tr("Not in use"));
    else if (awaitsSetUp)
        m_badge->setStatus(Status::Warn, tr("Not set up"));
    else if (hasFailed)
        m_badge->setStatus(Status::Fail,
                           findingIn(m_own, kinds::kernelCorrect) ? tr("Has a problem") : tr("Does not work"));
    else if (findingIn(m_own, kinds::gpuHiddenByEnvLog))
        m_badge->setStatus(Status::Warn, tr("Has a problem"));
    else if (!pendingChecks(m_own).isEmpty() && m_wizard.isWorking())
        m_badge->setStatus(Status::Skipped, tr("Being tested"));
    else if (findingIn(m_own, kinds::kernelCorrect) && owesNoCheck(m_own))
        m_badge->setStatus(Status::Pass, tr("Works"));
    else
        m_badge->setStatus(Status::Skipped, tr("Not proven"));
}

void GpuCard::presentChecks() {
    const auto isCheck = [](const Finding &finding) { return !finding.check.isEmpty(); };
    const auto total = std::ranges::count_if(m_own, isCheck);
    const auto countOf = [&](Status status) {
        return std::ranges::count_if(m_own, [&](const Finding &one) { return isCheck(one) && one.status == status; });
    };
    const auto passed = countOf(Status::Pass);
    const auto pending = std::ranges::count_if(m_own, &Finding::isPending);
    const auto skipped = countOf(Status::Skipped);
    Findings onShow = m_own;
    if (!m_showAll->isChecked()) {
        onShow.removeIf([&](const Finding &finding) {
            return isCheck(finding) && (finding.status == Status::Pass || finding.status == Status::Skipped);
        });
    }
    m_findings->setFindings(onShow);
    m_showAll->setVisible(total > 0);
    const QString tally =
        pending > 0    ? tr("%1 of %2 checks passed, %3 pending. Show them all").arg(passed).arg(total).arg(pending)
        : skipped == 0 ? tr("%1 of %2 checks passed. Show them all").arg(passed).arg(total)
                       : tr("%1 of %2 checks passed, %3 skipped. Show them all").arg(passed).arg(total).arg(skipped);
    m_showAll->setText(m_showAll->isChecked() ? tr("Hide the checks") : tally);
    m_showAll->setAccessibleDescription(m_gpu.label());
}

void GpuCard::presentUsage(const QMap<QString, GpuUsage> &usage) {
    const GpuUsage own = usage.value(m_gpu.pci);
    std::optional<qint64> used = own.dedicatedBytes;
    // An iGPU's memory is mostly the PC's own.
    if (used && m_gpu.kind == GpuKind::Integrated)
        *used += own.sharedBytes.value_or(0);
    m_memoryUse->setSentence(used ? formatBytes(*used) : tr("unknown"));
    m_load->setSentence(own.loadPercent ? tr("%1%").arg(*own.loadPercent) : tr("unknown"));
}

void GpuCard::openTerminal() {
    m_terminalError->setFindings({});
    if (!m_opener.isIdle())
        return;
    m_opener.run(
        Worker::Kind::Looking, this, {},
        [&host = m_wizard.host(), settings = m_wizard.settings(), pci = m_gpu.pci](const Task &task) -> Result<> {
            const Result<GpuTarget> target = locateGpu(host, settings, pci, task);
            return target ? openTerminalOnGpu(host, *target) : target.error();
        },
        [this](const Result<> &opened) {
            if (!opened)
                m_terminalError->setFindings({opened.error()});
        });
}

} // namespace tandem
