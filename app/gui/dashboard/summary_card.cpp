#include "app/gui/dashboard/summary_card.h"

#include "app/gui/look/look.h"
#include "app/gui/setup/plan_pages.h"
#include "core/base/advice.h"

#include <QDir>

namespace tandem {
namespace {

QString heldBackSentence(const RewireFacts &facts) {
    return facts.olderSdk
               ? SummaryCard::tr("%1 is still the default ROCm, so that the apps that use it keep working.")
                     .arg(facts.olderSdk->title())
               : SummaryCard::tr("Your settings are as they were, so that %1 keeps working.").arg(facts.zludaApp);
}

} // namespace

SummaryCard::SummaryCard()
    : m_doneHeading(addSection(tr("What was done"))), m_commands(new TextBlock(tr("The command for each GPU"))) {
    setObjectName(QStringLiteral("summary"));
    column()->setSpacing(look::tight);
    column()->addWidget(m_done);
    addSection(tr("How to use each GPU"));
    column()->addWidget(new Label(tr("Choose “Open a terminal” on its card, and start your program there.")));
    auto *details = new Disclosure;
    details->column()->addWidget(m_scripting);
    details->column()->addWidget(m_commands);
    column()->addWidget(details);
    column()->addSpacing(look::gap);
    addSection(tr("How to undo"));
    column()->addWidget(
        new Label(tr("Roll back restores your settings and removes the scripts. ROCm itself stays on your disk.")));
    m_done->setContentsMargins(0, 0, 0, look::gap);
}

Label *SummaryCard::addSection(const QString &heading) {
    auto *label = new Label(heading, Label::Role::Heading);
    column()->addWidget(label);
    return label;
}

QStringList SummaryCard::deedsOf(const Wizard &wizard, const StepReport &report) {
    const SetupRequest &request = wizard.request();
    QStringList done;
    if (wizard.isDone(Step::Install))
        done << tr("ROCm %1 is installed in %2.").arg(report.machine.venv.rocmVersion(), request.settings.root);
    if (wizard.isDone(Step::Rewire) && wizard.report(Step::Rewire)->isHeldBack)
        done << heldBackSentence(*wizard.report(Step::Rewire)->machine.rewire);
    else if (wizard.isDone(Step::Rewire) && wizard.hasWarnings(Step::Rewire))
        done << tr("Your settings point to it, but the Rewire step has warnings.");
    else if (wizard.isDone(Step::Rewire))
        done << (request.scope == Scope::User ? tr("It is the default ROCm for you, in every new terminal.")
                                              : tr("It is the default ROCm for all users, in every new terminal."));
    if (HelperPage::hasScripts(wizard))
        done << tr("The activate-dgpu scripts are in %1.").arg(wizard.report(Step::Helper)->helperFolder);
    if (!done.isEmpty() && wizard.isOllamaOn())
        done << tr("Ollama may use every chosen GPU, and keep two models loaded.");
    return done;
}

void SummaryCard::present(const Wizard &wizard, const StepReport &report) {
    const QStringList done = deedsOf(wizard, report);
    m_done->setSentence(done.join(u'\n'));
    m_done->setVisible(!done.isEmpty());
    m_doneHeading->setVisible(!done.isEmpty());

    m_scripting->setSentence(tr("A script can name the GPU by its address instead. tandem-cli is in %1.")
                                 .arg(QDir::toNativeSeparators(wizard.host().programFolder())));
    QStringList commands;
    for (const Placement &placement : report.arrangement->chosen())
        commands << withSandboxOption(QStringLiteral("tandem-cli run --gpu %1 -- PROGRAM").arg(placement.gpu.pci));
    if (m_commands->toPlainText() != commands.join(u'\n'))
        m_commands->setPlainText(commands.join(u'\n'));
}

} // namespace tandem
