#include "app/gui/setup/plan_pages.h"

#include "app/gui/look/look.h"
#include "app/gui/setup/install_page.h"
#include "core/base/win_path.h"
#include "core/env/power_shell.h"
#include "core/launch/activation_scripts.h"
#include "core/python/findings.h"
#include "core/setup/findings.h"

#include <QCheckBox>
#include <QRadioButton>

#include <algorithm>

namespace tandem {

PlanPage::PlanPage(Wizard &wizard) : StepPage(wizard), m_column(makeColumn(look::gap, this)) {
    m_column->addWidget(m_plan);
}

void PlanPage::addAbove(QWidget *widget) {
    m_column->insertWidget(m_column->indexOf(m_plan), widget);
}

void PlanPage::addBelow(QWidget *widget) {
    m_column->addWidget(widget);
}

void PlanPage::present(const StepReport *report) {
    m_plan->present(report ? *report : StepReport());
}

PreflightPage::PreflightPage(Wizard &wizard)
    : PlanPage(wizard), m_folder(InstallPage::makeFolderRow(wizard)->choosing(&Settings::root)),
      m_prerequisites(new PrerequisiteBar(wizard)) {
    addAbove(m_prerequisites);
    addAbove(m_folder);
    auto *details = new Disclosure;
    details->row()->insertWidget(0, m_tally);
    details->column()->addWidget(m_passes);
    m_passed->column()->addWidget(details);
    addBelow(m_passed);
}

StepPage::Wording PreflightPage::wording() const {
    return {tr("Tandem looks at Windows, the AMD driver and the free space. This step changes nothing."),
            tr("This PC is ready.")};
}

void PreflightPage::present(const StepReport *report) {
    StepReport troubles;
    Findings passes;
    for (const Finding &finding : report ? report->findings : Findings())
        (finding.status == Status::Pass ? passes : troubles.findings) += finding;
    PlanPage::present(&troubles);
    m_passes->setFindings(passes);
    m_tally->setStatus(Status::Pass, tr("%n check(s) passed", nullptr, static_cast<int>(passes.size())));
    m_passed->setVisible(!passes.isEmpty());
    m_prerequisites->setFindings(report ? report->findings : Findings());
    // A full drive is mended by choosing another, and the install page is still locked.
    m_folder->setFolder(wizard().settings().root);
    static const QStringList driveTroubles{kinds::diskFull.findingId(), kinds::diskTight.findingId(),
                                           kinds::driveMissing.findingId()};
    m_folder->setVisible(report && std::ranges::any_of(report->findings, [](const Finding &finding) {
                             return driveTroubles.contains(finding.id);
                         }));
}

RewirePage::RewirePage(Wizard &wizard)
    : PlanPage(wizard), m_force(new QCheckBox(tr("Make it the default an&yway"))),
      m_onlyMe(new QRadioButton(tr("&Only me"))), m_allUsers(new QRadioButton(tr("&All users"))),
      m_adoptKit(new QCheckBox(tr("Also clean up what rocm-dual-gpu-&kit left"))) {
    m_force->setObjectName(QStringLiteral("forceRewire"));
    m_onlyMe->setObjectName(QStringLiteral("onlyMe"));
    m_allUsers->setObjectName(QStringLiteral("allUsers"));
    m_adoptKit->setObjectName(QStringLiteral("adoptKit"));
    auto *question = new Label(tr("Who is this for?"), Label::Role::Strong);
    question->setWordWrap(false);
    auto *row = makeRow(look::margin, m_audience);
    row->addWidget(question);
    row->addWidget(m_onlyMe);
    row->addWidget(m_allUsers);
    row->addStretch(1);
    m_choices->column()->addWidget(m_force);
    m_choices->column()->addWidget(m_audience);
    m_choices->column()->addWidget(m_adoptKit);
    m_force->hide();
    m_adoptKit->hide();
    addAbove(m_choices);

    for (const auto &[button, scope] : {std::pair{m_onlyMe, Scope::User}, {m_allUsers, Scope::Machine}}) {
        connect(button, &QRadioButton::clicked, this, [&wizard, chosen = scope] {
            if (wizard.request().scope != chosen)
                wizard.choose([chosen](SetupRequest &request) { request.scope = chosen; });
        });
    }
    connect(m_force, &QCheckBox::clicked, this,
            [&wizard](bool force) { wizard.choose([force](SetupRequest &request) { request.forcesRewire = force; }); });
    connect(m_adoptKit, &QCheckBox::clicked, this,
            [&wizard](bool adopt) { wizard.choose([adopt](SetupRequest &request) { request.adoptKit = adopt; }); });
}

StepPage::Wording RewirePage::wording() const {
    return {tr("Programs find ROCm through a few Windows settings. Roll back puts them back at any time."),
            tr("Terminals that you open from now on use this ROCm."), tr("&Make it the default")};
}

void RewirePage::present(const StepReport *report) {
    PlanPage::present(report);
    const SetupRequest &request = wizard().request();
    (request.scope == Scope::User ? m_onlyMe : m_allUsers)->setChecked(true);
    m_force->setChecked(request.forcesRewire);
    m_adoptKit->setChecked(request.adoptKit);
    m_choices->setEnabled(!wizard().worker().isChanging());
    if (report) {
        m_allUsers->setText(report->recommendsAllUsers ? tr("&All users (recommended)") : tr("&All users"));
        m_force->setVisible(report->machine.rewire &&
                            (report->machine.rewire->olderSdk || !report->machine.rewire->zludaApp.isEmpty()));
        m_audience->setVisible(!report->isHeldBack);
        m_adoptKit->setVisible(report->kitFound);
    }
}

HelperPage::HelperPage(Wizard &wizard)
    : PlanPage(wizard), m_folder(new FolderRow(wizard, tr("Script folder"),
                                               tr("Where the activate-dgpu and deactivate-dgpu scripts go."))),
      m_powerShell(new TextBlock(tr("The command for PowerShell"))),
      m_commandPrompt(new TextBlock(tr("The command for Command Prompt"))) {
    addAbove(m_folder->choosing(&Settings::helperFolder));
    m_usage->setObjectName(QStringLiteral("usage"));
    QVBoxLayout *column = m_usage->column();
    column->addWidget(new Label(tr("How to use the scripts"), Label::Role::Heading));
    column->addWidget(new Label(tr("To switch PowerShell to your graphics card, run:")));
    column->addWidget(m_powerShell);
    column->addWidget(new Label(tr("To switch Command Prompt to it, run:")));
    column->addWidget(m_commandPrompt);
    column->addWidget(new Label(
        tr("Only that terminal changes. To switch it back, run deactivate-dgpu from the same "
           "folder, or just close it. With two cards, add the address of the one you want, from Details on its card."),
        Label::Role::Quiet));
    addBelow(m_usage);
}

StepPage::Wording HelperPage::wording() const {
    return {tr("A few small scripts point one terminal at your graphics card, and back again."),
            hasScripts(wizard()) ? tr("The scripts are ready.") : tr("This PC needs no scripts."),
            tr("&Write scripts")};
}

bool HelperPage::hasScripts(const Wizard &wizard) {
    return wizard.isDone(Step::Helper) && !wizard.report(Step::Helper)->machine.scripts->isEmpty();
}

void HelperPage::present(const StepReport *report) {
    PlanPage::present(report);
    const QString folder =
        report && !report->helperFolder.isEmpty() ? report->helperFolder : wizard().settings().helperFolder;
    m_folder->setFolder(folder);
    m_folder->setVisible(!folder.isEmpty() || (report && report->outcome() == Outcome::Failed));
    m_usage->setVisible(hasScripts(wizard()));
    if (folder != m_usageFolder) {
        m_usageFolder = folder;
        m_powerShell->setPlainText(powerShellCall(winpath::join(folder, QStringLiteral("activate-dgpu.ps1"))));
        m_commandPrompt->setPlainText(u'"' + winpath::join(folder, QStringLiteral("activate-dgpu.cmd")) + u'"');
    }
}

} // namespace tandem
