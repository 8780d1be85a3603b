#include "app/gui/update/updates_panel.h"

#include "app/gui/look/look.h"
#include "app/gui/topology/topology_views.h"
#include "app/gui/update/update_dialogs.h"
#include "app/gui/widgets/table_view.h"
#include "core/update/speed_history.h"
#include "core/update/status.h"

#include <QCheckBox>
#include <QLocale>

namespace tandem {
namespace {

QString versionsText(const Versions &packages) {
    QStringList versions;
    if (packages.contains("rocm"))
        versions += "ROCm " + packages.value("rocm");
    if (packages.contains("torch"))
        versions += "PyTorch " + packages.value("torch").section(u'+', 0, 0);
    return versions.isEmpty() ? UpdatesPanel::tr("No ROCm") : versions.join(", ");
}

Card *cardAround(const QString &title, QWidget *content) {
    auto *card = new Card;
    card->column()->addWidget(new Label(title, Label::Role::Heading));
    card->column()->addWidget(content);
    return card;
}

} // namespace

UpdatesPanel::UpdatesPanel(Wizard &wizard, Frame *frame)
    : Panel(wizard, frame, tr("Updates"), tr("Every update is tested on your GPUs, and can be taken back.")),
      m_asksDaily(new QCheckBox(tr("Look for a newer release once a &day"))), m_speeds(makeColumn(look::gap)),
      m_activity(new ActivityView(wizard.worker(), frame)), m_goBack(addButton("goBack", tr("Go &back…"))),
      m_update(addButton("update", tr("Look for an &update…"))) {
    auto *card = new Card;
    card->column()->addWidget(m_installed);
    card->column()->addWidget(m_earlier);
    card->column()->addWidget(m_asksDaily);
    frame->content()->addWidget(card);
    frame->content()->addWidget(m_news);
    frame->content()->addLayout(m_speeds);
    frame->footer()->addWidget(m_activity);
    m_asksDaily->setObjectName(QStringLiteral("asksDaily"));
    look::setPrimary(m_update);
    connect(m_asksDaily, &QCheckBox::clicked, this, &UpdatesPanel::setAsksDaily);
    connect(m_update, &QPushButton::clicked, this,
            [this] { openUpdateDialog(this->wizard(), this->frame()->window()); });
    connect(m_goBack, &QPushButton::clicked, this, [this] {
        openGoBackDialog(this->wizard(), this->frame()->window(), venvFolder(this->wizard().settings().root));
    });
    renewAfterUndo([this] { load(); });
    load();
}

void UpdatesPanel::load() {
    m_goBack->setEnabled(false);
    m_asksDaily->setEnabled(false);
    fillBy(
        tr("Looking at this PC…"),
        [&host = wizard().host(), settings = wizard().settings()](const Task &task) {
            return readStatus(host, settings, task);
        },
        [this](const Result<StoredStatus> &status) {
            if (status)
                present(*status);
            else
                m_news->setFindings({status.error()});
        });
}

void UpdatesPanel::present(const StoredStatus &status) {
    //: %1 is such as "ROCm 10.2.0, PyTorch 2.15.0"
    m_installed->setSentence(tr("Installed: %1").arg(versionsText(status.machine.venv.packages)));
    m_earlier->setSentence(status.earlier ? tr("You can go back to: %1").arg(versionsText(status.earlier->before))
                                          : tr("No earlier version is set aside."));
    m_goBack->setEnabled(status.earlier.has_value());
    m_asksDaily->setChecked(status.notes.asksDaily);
    m_asksDaily->setEnabled(true);
    const bool hasOffer = !status.notes.offerOver(status.machine.venv.rocmVersion()).isEmpty();
    m_update->setText(hasOffer ? tr("&Update…") : tr("Look for an &update…"));
    m_news->setFindings(status.unreadable + status.news());
    presentSpeeds(status);
    const QDateTime asked = status.notes.lastAsked.toLocalTime();
    m_activity->setStanding(
        {}, asked.isValid()
                //: %1 is a date and time
                ? tr("Last looked for a newer release: %1").arg(QLocale().toString(asked, QLocale::ShortFormat))
                : tr("You will see what an update changes before it happens."));
}

void UpdatesPanel::presentSpeeds(const StoredStatus &status) {
    clearLayout(m_speeds);
    const Table table = speedTableOf(status.runs, status.machine.isSimulated);
    if (!table.rows.isEmpty())
        m_speeds->addWidget(cardAround(table.title, new TableView(table)));
    for (const Drawing &plot : speedPlotsOf(status.runs, status.machine.isSimulated))
        m_speeds->addWidget(cardAround(plot.title, new DrawingView(plot)));
}

void UpdatesPanel::setAsksDaily(bool asks) {
    const Result<> saved = editUpdateNotes(wizard().host(), [asks](UpdateNotes &notes) { notes.asksDaily = asks; });
    if (saved)
        return;
    m_asksDaily->setChecked(!asks);
    m_news->setFindings({saved.error()});
}

} // namespace tandem
