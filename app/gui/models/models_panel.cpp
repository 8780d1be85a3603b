#include "app/gui/models/models_panel.h"

#include "app/gui/look/look.h"
#include "app/gui/models/get_dialog.h"
#include "app/gui/models/model_card.h"
#include "app/gui/models/server_card.h"
#include "core/models/downloads.h"
#include "core/models/findings.h"

#include <QApplication>
#include <QFileDialog>
#include <QScrollArea>

namespace tandem {

ModelsPanel::ModelsPanel(Wizard &wizard, Frame *frame)
    : Panel(wizard, frame, tr("Models"),
            tr("Run one model on all your GPUs. Tandem measures which way is fastest, and checks that it is right.")),
      m_activity(new ActivityView(wizard.worker(), frame)) {
    frame->content()->addWidget(m_notes);
    auto *cards = new QWidget;
    m_column = makeColumn(look::gap, cards);
    frame->content()->addWidget(cards);
    frame->footer()->addWidget(m_activity);
    m_notes->setFindings({});
    QPushButton *add = addButton("addModel", tr("Add a &file…"));
    QPushButton *get = addButton("getModel", tr("&Get a model…"));
    connect(add, &QPushButton::clicked, this, &ModelsPanel::askForFile);
    connect(get, &QPushButton::clicked, this, &ModelsPanel::askForDownload);
    connect(&wizard.worker(), &Worker::stateChanged, this, [this, add, get, cards] {
        for (QWidget *widget : QWidgetList{add, get, cards})
            widget->setEnabled(!this->wizard().worker().isChanging());
    });
    connect(&m_filler, &QTimer::timeout, this, &ModelsPanel::addNextCard);
    connect(&m_watcher, &QTimer::timeout, this, &ModelsPanel::watchServer);
    m_watcher.start(std::chrono::seconds(2));
    renewAfterUndo([this] { load(); });
    load();
}

Result<ModelsPanel::Contents> ModelsPanel::read(const Host &host, const Settings &settings, const Task &task) {
    const Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
    const Result<QList<models::Model>> all = machine ? models::listModels(host, task) : machine.error();
    const Result<models::ServerState> server = all ? models::readServerState(host) : all.error();
    if (!server)
        return server.error();
    Contents contents{*machine, {}, *server};
    for (const models::Model &model : *all)
        contents.models.emplaceBack(model, storedTuning(host, *machine, model));
    std::ranges::stable_partition(contents.models, [](const auto &one) { return one.second.has_value(); });
    return contents;
}

void ModelsPanel::load() {
    if (wizard().worker().isChanging())
        return;
    fillBy(
        tr("Looking for your models…"),
        [&host = wizard().host(), settings = wizard().settings()](const Task &task) {
            return read(host, settings, task);
        },
        [this](const Result<Contents> &contents) { present(contents); });
}

void ModelsPanel::present(const Result<Contents> &contents) {
    clearLayout(m_column);
    m_cardsShown = 0;
    m_contents = contents ? *contents : Contents();
    Findings notes = std::exchange(m_troubles, {});
    if (m_contents.models.isEmpty())
        notes += contents ? Finding::skipped(kinds::noModels) : contents.error();
    m_notes->setFindings(notes);
    if (!notes.isEmpty())
        frame()->scrollArea()->ensureVisible(0, 0);
    m_activity->setStanding({}, tr("Tuning takes some minutes, and may find nothing faster than llama.cpp’s own way."));
    if (!m_contents.server.model.isEmpty()) {
        auto *card = new ServerCard(wizard().host(), m_contents.server);
        m_column->addWidget(card);
        connect(card, &ServerCard::serveAsked, this, &ModelsPanel::serve);
        connect(card, &ServerCard::stopAsked, this, [this] {
            offer({tr("Stop serving"), tr("Programs that use this model will no longer reach it."), tr("&Stop"),
                   models::stopProposer()});
        });
    }
    m_filler.start();
    addNextCard();
}

void ModelsPanel::addNextCard() {
    if (m_cardsShown == m_contents.models.size()) {
        m_filler.stop();
        return;
    }
    const models::Model model = m_contents.models[m_cardsShown].first;
    auto *card = new ModelCard(model, m_contents.machine, m_contents.models[m_cardsShown++].second,
                               model.id == m_contents.server.model);
    m_column->addWidget(card);
    connect(card, &ModelCard::tuneAsked, this, [this, model] { prepareTuning(model); });
    connect(card, &ModelCard::serveAsked, this, [this, model] { serve({model.path}); });
    connect(card, &ModelCard::removeAsked, this, [this, model] {
        offer({tr("Remove %1").arg(model.name), tr("Tandem deletes only what it has downloaded."), tr("&Remove"),
               models::removeProposer(model.path)});
    });
}

void ModelsPanel::watchServer() {
    if (!m_contents.server.isRunning || wizard().worker().isBusy() || QApplication::activeModalWidget())
        return;
    if (const Result<models::ServerState> now = models::readServerState(wizard().host()); now && !now->isRunning)
        load();
}

void ModelsPanel::prepareTuning(const models::Model &model) {
    const Proposer fetching = models::engineProposer(wizard().settings());
    if (wizard().worker().isChanging())
        return;
    wizard().worker().run(
        Worker::Kind::Looking, frame(), tr("Looking at this PC…"),
        [&host = wizard().host(), fetching](const Task &task) { return fetching.propose(host, task); },
        [this, model, fetching](const Proposal &proposal) {
            if (!proposal.hasWork()) {
                if (proposal.outcome() == Outcome::Done)
                    tune(model);
                else
                    conclude(proposal.findings);
                return;
            }
            auto *dialog = new ProposalDialog(
                wizard(), frame()->window(),
                {tr("Get llama.cpp"), tr("It is the program that runs the model. Tuning starts as soon as it is here."),
                 tr("&Download"), fetching},
                proposal);
            connect(dialog, &ProposalDialog::acted, this, [this, dialog, model](const InForce &, Outcome outcome) {
                if (outcome != Outcome::Done)
                    return;
                dialog->accept();
                tune(model);
            });
            dialog->open();
        });
}

void ModelsPanel::tune(const models::Model &model) {
    wizard().worker().run(
        Worker::Kind::Changing, frame(), tr("Starting…"),
        [&host = wizard().host(), settings = wizard().settings(), model](const Task &task) {
            return tuneModel(host, settings, model, models::Effort::Usual, task);
        },
        [this](models::TuningRun run) {
            // The card shows those of a result that is kept.
            const Findings onCard = run.tuning && run.tuning->winner() ? run.tuning->findings() : Findings();
            run.findings.removeIf([&onCard](const Finding &finding) { return onCard.contains(finding); });
            conclude(run.findings);
        });
}

void ModelsPanel::conclude(Findings findings) {
    findings.removeIf([](const Finding &finding) { return finding.status == Status::Pass; });
    m_troubles = findings;
    load();
}

void ModelsPanel::serve(const models::ServeRequest &request) {
    offer({tr("Serve the model"), tr("Programs on this PC can then use it through OpenAI’s API."), tr("&Serve"),
           serveProposer(wizard().settings(), request)});
}

void ModelsPanel::offer(ProposalDialog::Spec spec) {
    auto *dialog = new ProposalDialog(wizard(), frame()->window(), std::move(spec));
    connect(dialog, &ProposalDialog::acted, this,
            [this, dialog] { connect(dialog, &QDialog::finished, this, &ModelsPanel::load, Qt::UniqueConnection); });
    dialog->open();
}

void ModelsPanel::askForFile() {
    auto *chooser = new QFileDialog(frame()->window(), tr("Add a model"), {}, "GGUF (*.gguf)");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &file) {
        wizard().worker().run(
            Worker::Kind::Looking, frame(), tr("Looking for your models…"),
            [&host = wizard().host(), file](const Task &) { return models::addModel(host, file); },
            [this](const Findings &findings) { conclude(findings); });
    });
    chooser->open();
}

void ModelsPanel::askForDownload() {
    auto *dialog =
        new GetModelDialog(wizard(), frame()->window(), GetModelDialog::Source::HuggingFace, m_contents.machine.gpus);
    connect(dialog, &GetModelDialog::chosen, this, [this](const QString &name) {
        offer({tr("Get a model"), tr("A download that is cut off goes on where it stopped."), tr("&Download"),
               models::getProposer(wizard().settings(), name)});
    });
    dialog->open();
}

} // namespace tandem
