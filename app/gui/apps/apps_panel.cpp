#include "app/gui/apps/apps_panel.h"
#include "app/gui/doctor/cure_dialog.h"
#include "app/gui/update/update_dialogs.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/line_dialog.h"
#include "core/apps/check.h"
#include "core/apps/find.h"
#include "core/apps/findings.h"
#include "core/apps/proof.h"
#include "core/apps/start.h"
#include "core/setup/app_repair.h"

namespace tandem {
namespace {

constexpr std::chrono::seconds proofInterval{3};

} // namespace

AppsPanel::AppsPanel(Wizard &wizard, Frame *frame)
    : Panel(wizard, frame, tr("Your apps"), tr("Choose a GPU for each app. Tandem edits none of an app’s own files.")),
      m_column(makeColumn(look::gap)), m_activity(new ActivityView(wizard.worker(), frame)) {
    frame->content()->addWidget(m_notes);
    frame->content()->addLayout(m_column);
    frame->footer()->addWidget(m_activity);
    m_notes->setFindings({});
    connect(addButton("findApps", tr("Look a&gain")), &QPushButton::clicked, this, &AppsPanel::load);
    connect(addButton("addApp", tr("Add a &folder…")), &QPushButton::clicked, this, &AppsPanel::askForFolder);
    connect(&m_filler, &QTimer::timeout, this, &AppsPanel::addNextCard);
    connect(&m_proofTimer, &QTimer::timeout, this, &AppsPanel::prove);
    m_proofTimer.start(proofInterval);
    renewAfterUndo([this] { load(); });
    load();
}

void AppsPanel::load() {
    if (wizard().worker().isChanging())
        return;
    fillBy(
        tr("Looking for your apps…"),
        [&host = wizard().host(), settings = wizard().settings()](const Task &task) {
            return apps::surveyApps(host, settings, task);
        },
        [this](const Result<Machine> &machine) { present(machine); });
}

void AppsPanel::present(const Result<Machine> &machine) {
    m_prover.abandon();
    clearLayout(m_column);
    m_cards.clear();
    m_machine = machine ? *machine : Machine{.apps = AppFacts{.notes = {machine.error()}}};
    const AppFacts &facts = *m_machine.apps;
    m_notes->setFindings(machine && facts.apps.isEmpty() ? facts.notes + Findings{Finding::skipped(kinds::noApps)}
                                                         : facts.notes);
    m_activity->setStanding({}, tr("You will see what changes before it happens, and History can take it back."));
    m_filler.start();
    addNextCard();
}

void AppsPanel::addNextCard() {
    const QList<App> &all = m_machine.apps->apps;
    if (m_cards.size() == all.size()) {
        m_filler.stop();
        prove();
        return;
    }
    auto *card = new AppCard(all[m_cards.size()], m_machine);
    m_cards += card;
    m_column->addWidget(card);
    const App app = card->app();
    Host &host = wizard().host();
    const Settings settings = wizard().settings();
    connect(card, &AppCard::readyingAsked, this, [this, card, app] {
        offer({tr("Put %1 on a GPU").arg(app.name), tr("A shortcut in the Start menu will start it on that GPU."),
               tr("&Go ahead"), readyingProposer(requestFor(*card), card->choice())});
    });
    connect(card, &AppCard::repairAsked, this, [this, card, app] {
        if (const Result<SetupRequest> request = repairRequestFor(app, requestFor(*card)))
            reloadAfter(openRepairDialog(wizard(), frame()->window(), app, *request));
    });
    connect(card, &AppCard::cureAsked, this, [this, card, app] {
        auto *dialog = new CureDialog(wizard(), frame()->window(), app, card->pickedGpu());
        reloadAfter(dialog);
        dialog->open();
    });
    connect(card, &AppCard::unremedyAsked, this, [this, card, settings] {
        apps::PinRequest request = card->choice();
        request.remedies = QStringList();
        offer({tr("Remove the remedies"), tr("The shortcut stays, and starts the app without them."), tr("&Remove"),
               apps::pinProposer(settings, request)});
    });
    connect(card, &AppCard::unpinAsked, this, [this, app, settings] {
        offer({tr("Remove the shortcuts"), tr("The app stays as it is, and chooses its GPU itself again."),
               tr("&Remove"), apps::pinProposer(settings, {app.path})});
    });
    connect(card, &AppCard::forgetAsked, this,
            [this, app] { editList([app](Host &edited) { return apps::forgetApp(edited, app.path); }); });
    connect(card, &AppCard::checkAsked, this, [this, card, app, &host, settings] {
        runFor(card, tr("Checking %1…").arg(app.name),
               [&host, settings, app, gpu = card->choice().gpu](const Task &task) {
                   return apps::checkApp(host, settings, app.path, gpu, task);
               });
    });
    connect(card, &AppCard::startAsked, this, [this, card, app, &host, settings] {
        runFor(card, tr("Starting…"),
               [&host, settings, app](const Task &task) { return apps::startApp(host, settings, app.path, {}, task); });
    });
}

SetupRequest AppsPanel::requestFor(const AppCard &card) const {
    return {.settings = wizard().settings(), .index = wizard().request().index, .triton = card.wantsTriton()};
}

// Tandem's own checks and repairs run the app's Python too, and would pass for the app.
void AppsPanel::prove() {
    if (m_cards.isEmpty() || isFilling() || !m_prover.isIdle() || wizard().worker().isBusy() || !frame()->isVisible())
        return;
    m_prover.run(
        Worker::Kind::Background, this, {},
        [&host = wizard().host(), machine = m_machine](const Task &task) {
            return apps::proveApps(host, machine, task);
        },
        [this](const QMap<QString, apps::AppProof> &proofs) {
            for (AppCard *card : wizard().worker().isBusy() ? QList<AppCard *>() : m_cards) {
                const auto proof = proofs.constFind(card->app().id);
                card->setProof(proof == proofs.cend() ? std::nullopt : std::optional(proof->finding));
            }
        });
}

void AppsPanel::runFor(AppCard *card, const QString &phase, const std::function<Findings(const Task &)> &work) {
    if (wizard().worker().isChanging())
        return;
    card->setResults({});
    wizard().worker().run(Worker::Kind::Looking, frame(), phase, work,
                          [this, asker = QPointer(card)](const Findings &results) {
                              if (asker)
                                  asker->setResults(results);
                              QTimer::singleShot(0, this, &AppsPanel::prove);
                          });
}

void AppsPanel::offer(ProposalDialog::Spec spec) {
    auto *dialog = new ProposalDialog(wizard(), frame()->window(), std::move(spec));
    reloadAfter(dialog);
    dialog->open();
}

void AppsPanel::reloadAfter(const ProposalDialog *dialog) {
    connect(dialog, &ProposalDialog::acted, this,
            [this, dialog] { connect(dialog, &QDialog::finished, this, &AppsPanel::load, Qt::UniqueConnection); });
}

void AppsPanel::editList(const std::function<Findings(Host &)> &edit) {
    wizard().worker().run(
        Worker::Kind::Looking, frame(), tr("Saving your choices…"),
        [&host = wizard().host(), edit](const Task &) { return edit(host); },
        [this](const Findings &findings) {
            if (outcomeOf(findings) == Outcome::Done)
                load();
            else
                m_notes->setFindings(findings);
        });
}

void AppsPanel::askForFolder() {
    auto *dialog = new LineDialog(wizard(), frame()->window(),
                                  {tr("Add a folder"),
                                   tr("The folder of an app that has a Python of its own."),
                                   {},
                                   tr("&Add"),
                                   apps::checkedAppFolder});
    connect(
        dialog, &LineDialog::answered, this,
        [this](const QString &folder) { editList([folder](Host &host) { return apps::addApp(host, folder); }); },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace tandem
