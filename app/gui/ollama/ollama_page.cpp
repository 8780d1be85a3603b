#include "app/gui/ollama/ollama_page.h"
#include "app/gui/models/get_dialog.h"
#include "app/gui/widgets/proposal_dialog.h"
#include "app/gui/widgets/try_box.h"
#include "core/ollama/client.h"
#include "core/ollama/pull.h"

#include "app/gui/look/look.h"
#include "app/gui/ollama/ollama_dialog.h"
#include "app/gui/ollama/ollama_toggle.h"
#include "app/gui/ollama/pin_chooser.h"
#include "app/gui/setup/step_view.h"
#include "app/gui/widgets/table_view.h"
#include "core/ollama/ask.h"
#include "core/ollama/findings.h"
#include "core/ollama/pins.h"
#include "core/ollama/proof.h"
#include "core/ollama/start.h"

#include <QCheckBox>

namespace tandem {

OllamaPage::OllamaPage(Wizard &wizard)
    : StepPage(wizard), m_toggle(new OllamaToggle(wizard)), m_prerequisites(new PrerequisiteBar(wizard)),
      m_start(makeButton("startOllama", tr("&Start Ollama"))),
      m_mend(makeButton("applyAgain", tr("&Apply the toggle again…"))),
      m_signIn(new QCheckBox(tr("Start the GPUs’ own servers again when &I sign in"))),
      m_prove(makeButton("prove", tr("Test the m&odels"))), m_results(makeColumn(look::gap)) {
    makeColumn(look::gap, m_models);
    auto *heading = makeRow(look::gap);
    heading->addWidget(new Label(wizard.host().isSimulated() ? tr("Where the models really run (simulated PC)")
                                                             : tr("Where the models really run"),
                                 Label::Role::Heading),
                       1);
    heading->addWidget(m_prove);
    m_proof->column()->addLayout(heading);
    m_proof->column()->addWidget(new Label(tr("Tandem loads the models, reads back where each one landed, and times "
                                              "each alone and all at once. Other models may be unloaded to make room."),
                                           Label::Role::Quiet));
    m_proof->column()->addLayout(m_results);

    auto *column = makeColumn(look::gap, this);
    for (QWidget *part : std::initializer_list<QWidget *>{m_toggle, m_findings, m_prerequisites, m_start, m_mend,
                                                          m_models, m_signIn, m_proof})
        column->addWidget(part);
    look::setPrimary(m_start);
    connect(m_start, &QPushButton::clicked, this, &OllamaPage::start);
    connect(m_mend, &QPushButton::clicked, this, [this] { (new OllamaDialog(this->wizard(), window(), {}))->open(); });
    m_signIn->setObjectName(QStringLiteral("atSignIn"));
    // It shows what is stored, and so changes only once the user has agreed to the plan.
    connect(m_signIn, &QCheckBox::clicked, this, [this](bool wanted) {
        m_signIn->setChecked(!wanted);
        (new OllamaDialog(this->wizard(), window(), {.atSignIn = wanted}))->open();
    });
    connect(m_prove, &QPushButton::clicked, this, &OllamaPage::prove);
    presentStatus();
}

StepPage::Wording OllamaPage::wording() const {
    return {tr("Ollama can keep a large model on one GPU and a fast one on another, and both answer at once."),
            tr("Tandem's settings for Ollama are stored.")};
}

void OllamaPage::present(const StepReport *report) {
    if (const auto status = report ? report->ollama : nullptr; status != m_status) {
        m_status = status;
        presentStatus();
    }
    m_prerequisites->setFindings(report ? report->findings : Findings());
    m_findings->setFindings(report ? m_startFailures + report->findings : Findings());
    for (QWidget *control : std::initializer_list<QWidget *>{m_start, m_mend, m_models, m_signIn, m_prove})
        control->setEnabled(!wizard().worker().isBusy());
}

void OllamaPage::presentStatus() {
    const OllamaStatus none;
    const OllamaStatus &status = m_status ? *m_status : none;
    const bool canChange = wizard().host().isWindowsPc();
    const bool answers = status.state.running && !status.state.trouble;
    const auto isOutOfDate = [](const Finding &finding) {
        return finding.is(kinds::ollamaPinStale) || finding.is(kinds::ollamaSettingNotInForce) ||
               finding.is(kinds::ollamaContextFixed) || finding.is(kinds::ollamaSignInStale);
    };
    m_toggle->setVisible(canChange && (status.state.installed || status.isOn));
    m_start->setVisible(canChange && status.state.installed && !status.state.running && !status.state.trouble);
    m_mend->setVisible(std::ranges::any_of(status.findings, isOutOfDate));
    m_models->setVisible(answers && canChange);
    m_signIn->setVisible(ollama::needOwnServer(status.pins));
    m_signIn->setChecked(status.startsAtSignIn);
    m_proof->setVisible(answers);
    clearLayout(m_results);
    clearLayout(m_models->layout());
    if (!answers)
        return;
    m_startFailures.clear();
    auto *chooser = new PinChooser(status, wizard().pinDraft());
    m_models->layout()->addWidget(chooser);
    QPushButton *get = makeButton("pullModel", tr("Get a model…"));
    connect(get, &QPushButton::clicked, this, &OllamaPage::askForDownload);
    m_models->layout()->addWidget(get);
    m_models->layout()->setAlignment(get, Qt::AlignLeft);
    addTryBoxes(status);
    wizard().setPinDraft(chooser->changes());
    connect(chooser, &PinChooser::chosen, this, [this, chooser] { wizard().setPinDraft(chooser->changes()); });
    connect(chooser, &PinChooser::changeAsked, this,
            [this] { (new OllamaDialog(wizard(), window(), {.pins = wizard().pinDraft()}))->open(); });
}

void OllamaPage::addTryBoxes(const OllamaStatus &status) {
    for (const Pin &pin : status.pins) {
        auto *card = new Card;
        card->column()->addWidget(new Label(tr("Try %1").arg(pin.model), Label::Role::Heading));
        card->column()->addWidget(new TryBox(pin.model, [&host = wizard().host(), way = wayTo(pin, status.state)](
                                                            const QString &message, const Task &task) {
            return askOllama(host, way.first, way.second, message, task);
        }));
        m_models->layout()->addWidget(card);
    }
}

void OllamaPage::askForDownload() {
    auto *asking = new GetModelDialog(wizard(), window(), GetModelDialog::Source::Ollama, m_status->chosen);
    connect(asking, &GetModelDialog::chosen, this, [this](const QString &name) {
        auto *dialog =
            new ProposalDialog(wizard(), window(),
                               {tr("Get a model"), tr("A download that is cut off goes on where it stopped."),
                                tr("&Download"), ollamaPuller(name)});
        connect(dialog, &QDialog::finished, &wizard(), [&owner = wizard()] { owner.prepare(); }, Qt::QueuedConnection);
        dialog->open();
    });
    asking->open();
}

void OllamaPage::start() {
    wizard().worker().run(
        Worker::Kind::Changing, &wizard(), tr("Starting Ollama…"),
        [&host = wizard().host()](const Task &task) { return applyUnasked(ollamaStarter(), host, task); },
        [this](const Findings &findings) {
            m_startFailures = findings;
            m_startFailures.removeIf([](const Finding &finding) { return finding.status != Status::Fail; });
            wizard().prepare();
        });
}

void OllamaPage::prove() {
    const StepReport *report = wizard().report(Step::Ollama);
    if (!report || !m_status)
        return;
    clearLayout(m_results);
    // It stays if another job takes the place of this one.
    m_results->addWidget(new Label(tr("The test has not come to an end."), Label::Role::Quiet));
    wizard().worker().run(
        Worker::Kind::Looking, &wizard(), tr("Looking at Ollama…"),
        [&host = wizard().host(), machine = report->machine, chosen = m_status->chosen](const Task &task) {
            return proveOllama(host, machine, chosen, task);
        },
        [this](const OllamaProof &proof) { presentProof(proof); });
}

void OllamaPage::presentProof(const OllamaProof &proof) {
    clearLayout(m_results);
    if (!proof.models.isEmpty()) {
        const Table table = proofTable(proof);
        m_results->addWidget(new TableView(table));
        m_results->addWidget(new Label(table.note, Label::Role::Quiet));
    }
    auto *findings = new FindingsView(FindingsView::Border::Bare);
    m_results->addWidget(findings);
    findings->setFindings(proof.findings);
    // Once the layouts have made room for the results.
    QTimer::singleShot(std::chrono::milliseconds(50), m_proof, [this] {
        if (auto *frame = window()->findChild<StepView *>(); frame && isVisible())
            frame->scrollArea()->ensureWidgetVisible(m_proof, 0, 0);
    });
}

} // namespace tandem
