#include "app/gui/topology/topology_dialog.h"

#include "app/gui/look/look.h"
#include "app/gui/topology/topology_views.h"
#include "app/gui/widgets/disclosure.h"
#include "app/gui/widgets/save_dialog.h"
#include "app/gui/widgets/table_view.h"
#include "core/topology/export.h"
#include "core/topology/findings.h"
#include "core/topology/tables.h"
#include "core/validation/findings.h"

namespace tandem {
namespace {

QWidget *section(const QString &title, const QString &note, QWidget *view) {
    auto *whole = new QWidget;
    auto *column = makeColumn(look::tight, whole);
    column->setContentsMargins(0, 0, 0, look::gap);
    column->addWidget(new Label(title, Label::Role::Heading));
    if (!note.isEmpty())
        column->addWidget(new Label(note, Label::Role::Quiet));
    if (view) {
        auto *card = new Card;
        card->column()->addWidget(view);
        column->addWidget(card);
    }
    return whole;
}

// A PC with many GPUs would otherwise begin with a page of good news, which the tables give too.
Findings worthReading(Findings findings) {
    findings.removeIf(
        [](const Finding &finding) { return finding.is(kinds::exchangeCorrect) || finding.is(kinds::linkSound); });
    return findings;
}

} // namespace

TopologyDialog::TopologyDialog(Wizard &wizard, QWidget *parent)
    : Dialog(wizard, parent, tr("Links and speeds"), tr("How your GPUs are joined, and what those links carry.")),
      m_views(makeColumn(look::gap)), m_activity(new ActivityView(wizard.worker(), this)),
      m_export(addButton("export", tr("&Export…"))), m_measure(addButton("measure", {})) {
    frame()->content()->addLayout(m_views);
    frame()->content()->addWidget(m_details);
    frame()->footer()->addWidget(m_activity);
    addCloseButton(tr("&Close"));
    resize(parent->size());
    connect(m_export, &QPushButton::clicked, this, &TopologyDialog::askForFile);
    connect(m_measure, &QPushButton::clicked, this, [this] { measure(true); });
    connect(&wizard.worker(), &Worker::stateChanged, this, &TopologyDialog::refreshButtons);
    m_details->hide();
    measure(false);
}

void TopologyDialog::measure(bool bandwidth) {
    frame()->scrollArea()->setFocus();
    wizard().worker().run(
        Worker::Kind::Looking, this, tr("Looking at this PC…"),
        [&host = wizard().host(), settings = wizard().settings(), bandwidth](const Task &task) {
            return measureTopology(host, settings, bandwidth, task);
        },
        [this](const Topology &topology) {
            const Outcome outcome = outcomeOf(topology.findings);
            if (outcome == Outcome::Cancelled) {
                m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
                return;
            }
            m_topology = topology;
            present();
            if (outcome == Outcome::Failed)
                m_activity->setStanding(Status::Fail, tr("Something here needs your attention."));
            else if (topology.figures.isEmpty())
                m_activity->setStanding(
                    {}, tr("Measuring takes some seconds for each pair. Close other GPU programs first."));
            else
                m_activity->setStanding(Status::Pass, tr("Every route delivered the right bytes."));
        });
}

void TopologyDialog::present() {
    clearLayout(m_views);
    clearLayout(m_details->column());
    const auto sectionOf = [](const Table &table) {
        return section(table.title, table.note, table.rows.isEmpty() ? nullptr : new TableView(table));
    };
    const auto addDrawing = [](QVBoxLayout *column, const Drawing &drawing) {
        column->addWidget(section(drawing.title, {}, new DrawingView(drawing)));
    };
    if (!m_topology.gpus.isEmpty())
        addDrawing(m_views, pictureOf(m_topology));
    if (const Table overview = overviewOf(m_topology); !overview.rows.isEmpty())
        m_views->addWidget(sectionOf(overview));
    auto *findings = new FindingsView;
    m_views->addWidget(findings);
    findings->setFindings(worthReading(m_topology.findings));
    for (const Table &table : tablesOf(m_topology)) {
        m_details->column()->addWidget(sectionOf(table));
        for (const Drawing &plot : table.id == u"latency" ? plotsOf(m_topology) : QList<Drawing>())
            addDrawing(m_details->column(), plot);
    }
    m_details->setVisible(!m_topology.gpus.isEmpty());
}

void TopologyDialog::refreshButtons() {
    const bool isFree = !wizard().worker().isBusy();
    m_export->setEnabled(isFree && !m_topology.gpus.isEmpty());
    m_measure->setEnabled(isFree);
    m_measure->setText(m_topology.figures.isEmpty() ? tr("&Measure the speeds") : tr("&Measure again"));
    look::setPrimary(m_measure, m_topology.figures.isEmpty());
}

void TopologyDialog::askForFile() {
    const QStringList filters{tr("Web page (*.html)"), tr("Spreadsheet (*.csv)"), tr("JSON (*.json)")};
    connect(openSaveDialog(this, tr("Export the topology"), "tandem-topology", filters), &QFileDialog::fileSelected,
            this, &TopologyDialog::exportTo);
}

void TopologyDialog::exportTo(const QString &file) {
    const QString path = QDir::toNativeSeparators(file);
    wizard().worker().run(
        Worker::Kind::Changing, this, tr("Saving…"),
        [&host = wizard().host(), topology = m_topology, path](const Task &) {
            return exportTopology(host, topology, path);
        },
        [this, path](const Result<> &written) {
            const Finding finding = findingOfSaving(written, path);
            m_activity->setStanding(finding.status, sentencesOf(finding));
        });
}

} // namespace tandem
