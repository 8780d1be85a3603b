#include "app/gui/guide/ready_page.h"

#include "app/gui/apps/apps_panel.h"
#include "app/gui/look/look.h"
#include "app/gui/widgets/try_box.h"
#include "core/apps/judge.h"
#include "core/apps/kinds.h"
#include "core/apps/start.h"
#include "core/base/win_path.h"
#include "core/launch/run_on_gpu.h"
#include "core/ollama/ask.h"

#include <QDesktopServices>
#include <QUrl>

namespace tandem {

ReadyPage::ReadyPage(Guide &guide) : m_guide(guide), m_column(makeColumn(look::gap, this)) {
    const goals::Results &results = guide.results();
    auto *troubles = new FindingsView;
    if (outcomeOf(guide.troubles()) == Outcome::Failed)
        m_column->addWidget(troubles);
    if (!results.models.isEmpty())
        addModels();
    for (const App &app : results.apps)
        addApp(app);
    if (guide.awaitsApp())
        addWaiting();
    for (const Gpu &gpu : guide.goals().testFlag(Goal::Develop) ? results.gpus : QList<Gpu>())
        addTerminal(gpu);
    if (!troubles->parentWidget())
        m_column->addWidget(troubles);
    troubles->setFindings(guide.troubles());
}

Card *ReadyPage::addCard(look::Icon icon, const QString &title, const QStringList &lines, QPushButton *button) {
    auto *words = makeColumn(look::tight / 2);
    words->addWidget(new Label(title, Label::Role::Heading));
    for (const QString &line : lines)
        words->addWidget(new Label(line, Label::Role::Quiet));
    auto *row = makeRow(look::gap + look::tight);
    row->addWidget(new IconTile(icon), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    row->addWidget(button, 0, Qt::AlignTop);
    look::setPrimary(button);
    button->setAccessibleDescription(title);
    auto *card = new Card;
    card->column()->setContentsMargins(QMargins(1, 1, 1, 1) * (look::gap + look::tight));
    card->column()->setSpacing(look::gap);
    card->column()->addLayout(row);
    m_column->addWidget(card);
    return card;
}

void ReadyPage::runOnClick(QPushButton *button, Card *card, const std::function<Findings(const Task &)> &work) {
    auto *view = new FindingsView(FindingsView::Border::Bare);
    card->column()->addWidget(view);
    connect(button, &QPushButton::clicked, this, [this, view, work] {
        Worker &worker = m_guide.wizard().worker();
        if (worker.isBusy())
            return;
        view->setFindings({});
        worker.run(Worker::Kind::Looking, &m_guide, tr("Starting…"), work,
                   [asker = QPointer(view)](const Findings &findings) {
                       if (asker)
                           asker->setFindings(findings);
                   });
    });
}

void ReadyPage::addModels() {
    const goals::Results &results = m_guide.results();
    QStringList lines;
    for (const ModelProof &model : results.models) {
        const bool isOnGpu = model.placement.place == ollama::ModelPlacement::Place::Gpu;
        lines += isOnGpu ? tr("%1 answers on %2.").arg(model.model, placeText(model.placement, results.gpus))
                         : tr("%1 answers.").arg(model.model);
    }
    QPushButton *button =
        makeButton("tryModel", results.models.size() > 1 ? tr("&Try the models") : tr("&Try the model"));
    Card *card = addCard(look::Icon::Speech, tr("Chat"), lines, button);
    connect(button, &QPushButton::clicked, this, [this, button, card] {
        for (const ModelProof &model : m_guide.results().models) {
            auto *box = new TryBox(model.model,
                                   [&host = m_guide.wizard().host(), model](const QString &message, const Task &task) {
                                       return askOllama(host, model.address, model.model, message, task);
                                   });
            card->column()->addWidget(new Label(model.model, Label::Role::Strong));
            card->column()->addWidget(box);
            box->send();
        }
        button->hide();
    });
}

void ReadyPage::addApp(const App &app) {
    const QString name = fontMetrics().elidedText(app.name, Qt::ElideRight, look::unit() * 12).replace(u'&', "&&");
    QPushButton *button = makeButton("startApp", tr("Start %1").arg(name));
    const Gpu *gpu = apps::pinnedGpu(*app.pin, m_guide.results().gpus);
    const QStringList lines{tr("It will run on %1.").arg(gpu ? gpu->title() : app.pin->gpuName),
                            tr("From now on, start it with “%1” in the Start menu.")
                                .arg(winpath::fileName(app.pin->shortcuts.value(0)).remove(".lnk"))};
    runOnClick(button, addCard(look::Icon::Picture, app.name, lines, button),
               [&host = m_guide.wizard().host(), settings = m_guide.results().request.settings,
                path = app.path](const Task &task) { return apps::startApp(host, settings, path, {}, task); });
}

void ReadyPage::addWaiting() {
    QPushButton *button = makeButton("getComfyUi", tr("&Get ComfyUI"));
    Card *card = addCard(look::Icon::Picture, tr("Making images needs an app"),
                         {tr("Download ComfyUI for AMD, and unpack it in your user folder. Leave Tandem open: it sets "
                             "ComfyUI up as soon as it is there."),
                          tr("If Windows cannot open the downloaded file, unpack it with the free program 7-Zip.")},
                         button);
    QPushButton *elsewhere = makeLink("appElsewhere", tr("My app is in another folder…"));
    card->column()->addWidget(elsewhere);
    connect(button, &QPushButton::clicked, this,
            [] { QDesktopServices::openUrl(QUrl(apps::kindTable().comfyUiLink)); });
    connect(elsewhere, &QPushButton::clicked, this,
            [this] { openPanelDialog<AppsPanel>(m_guide.wizard(), window(), QSize(52, 38)); });
}

void ReadyPage::addTerminal(const Gpu &gpu) {
    QPushButton *button = makeButton("openTerminal", tr("Open a terminal"));
    runOnClick(button,
               addCard(look::Icon::Code, gpu.title(),
                       {tr("Programs that you start in its terminal see only this GPU.")}, button),
               [&host = m_guide.wizard().host(), settings = m_guide.results().request.settings,
                pci = gpu.pci](const Task &task) {
                   const Result<GpuTarget> target = locateGpu(host, settings, pci, task);
                   const Result<> opened = target ? openTerminalOnGpu(host, *target) : target.error();
                   return opened ? Findings() : Findings{opened.error()};
               });
}

} // namespace tandem
