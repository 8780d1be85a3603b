#include "app/gui/doctor/doctor_dialog.h"

#include "app/gui/doctor/diagnosis_view.h"
#include "app/gui/doctor/explain_view.h"
#include "app/gui/look/look.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/topology/topology_dialog.h"
#include "app/gui/widgets/proposal_dialog.h"
#include "app/gui/widgets/save_dialog.h"
#include "core/doctor/bug_report.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTabBar>

namespace tandem {
namespace {

MainWindow *mainWindowOf(const QWidget *widget) {
    QWidget *window = widget->window();
    return qobject_cast<MainWindow *>(qobject_cast<TopologyDialog *>(window) ? window->parentWidget() : window);
}

} // namespace

DoctorDialog::DoctorDialog(Wizard &wizard, QWidget *parent)
    : Dialog(wizard, parent, tr("Doctor"),
             tr("Tandem follows the way from the cable to your program. It changes nothing unless you ask.")),
      m_tabs(new QTabBar), m_view(new DiagnosisView), m_explain(new ExplainView(wizard)),
      m_activity(new ActivityView(wizard.worker(), this)), m_copy(addButton("copyReport", tr("Copy as &Markdown"))),
      m_save(addButton("saveReport", tr("&Save report…"))), m_again(addButton("checkAgain", tr("Check &again"))) {
    m_tabs->setAccessibleName(tr("What to examine"));
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("This &PC"));
    m_tabs->addTab(tr("Explain a &log"));
    frame()->content()->addWidget(m_tabs);
    frame()->content()->addWidget(m_view);
    frame()->content()->addWidget(m_explain);
    frame()->footer()->addWidget(m_activity);
    addCloseButton(tr("&Close"));
    resize(parent->size());

    connect(m_tabs, &QTabBar::currentChanged, this, &DoctorDialog::refresh);
    connect(m_view, &DiagnosisView::mendAsked, this, &DoctorDialog::mend);
    connect(m_again, &QPushButton::clicked, this, &DoctorDialog::examine);
    connect(m_save, &QPushButton::clicked, this, &DoctorDialog::askForFile);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(markdownOf(bugReportOf(*m_diagnosis)));
        m_activity->setStanding(Status::Pass,
                                tr("Copied, without your name or your PC's. Paste it into a bug report."));
    });
    connect(&wizard.worker(), &Worker::stateChanged, this, &DoctorDialog::refresh);
    examine();
}

bool DoctorDialog::canOpenFrom(const QWidget *widget) {
    return mainWindowOf(widget) != nullptr;
}

void DoctorDialog::openFrom(QWidget *widget) {
    if (MainWindow *window = mainWindowOf(widget); window && !window->wizard().worker().isChanging())
        (new DoctorDialog(window->wizard(), widget->window()))->open();
}

void DoctorDialog::done(int result) {
    Dialog::done(result);
    if (!isVisible() && std::exchange(m_changedPc, false))
        wizard().prepare();
}

void DoctorDialog::examine() {
    frame()->scrollArea()->setFocus();
    // It stands if other work takes this one's place.
    m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
    wizard().worker().run(
        Worker::Kind::Looking, this, tr("Looking at this PC…"),
        [&host = wizard().host(), settings = wizard().settings()](const Task &task) {
            return diagnose(host, settings, task);
        },
        [this](const Result<Diagnosis> &diagnosis) {
            if (diagnosis)
                take(*diagnosis);
            else if (const Finding &error = diagnosis.error(); error.status == Status::Fail)
                m_activity->setStanding(Status::Fail, sentencesOf(error));
        });
    refresh();
}

void DoctorDialog::take(const Diagnosis &diagnosis) {
    m_diagnosis = diagnosis;
    m_view->present(diagnosis);
    m_activity->setStanding({}, tr("A report leaves out names, passwords and unrelated settings."));
    refresh();
}

void DoctorDialog::mend(const Finding &finding) {
    if (const Result<Fix> fix = planFix(*m_diagnosis, finding.id)) {
        const auto after = std::make_shared<std::optional<Diagnosis>>();
        const ProposalDialog::Offer offer{
            fix->warnings(), fix->preview,
            [&host = wizard().host(), settings = wizard().settings(), agreed = *fix, after](const Task &task) {
                const FixResult result = applyFix(host, settings, agreed, task);
                *after = result.after;
                return result.findings;
            }};
        auto *dialog = new ProposalDialog(wizard(), this,
                                          {tr("Fix it"), finding.message(), tr("&Make this change"),
                                           [offer](const Task &) { return ProposalDialog::Offer(offer); }, "applyFix",
                                           tr("Tandem checked again, and the trouble is gone.")});
        connect(dialog, &ProposalDialog::acted, this, [this, after] {
            m_changedPc |= after->has_value();
            if (*after)
                take(**after);
        });
        dialog->setExtent(44, 28);
        dialog->open();
    } else if (const std::optional<Step> step = stepThatMends(finding)) {
        wizard().startAgainAt(*step);
        accept();
    }
}

void DoctorDialog::refresh() {
    const bool isFree = !wizard().worker().isBusy();
    const bool showsPc = m_tabs->currentIndex() == 0;
    m_view->setVisible(showsPc && m_diagnosis);
    m_view->setEnabled(isFree);
    m_explain->setVisible(!showsPc);
    m_activity->setVisible(showsPc);
    for (QPushButton *button : {m_copy, m_save, m_again}) {
        button->setVisible(showsPc);
        button->setEnabled(isFree && (m_diagnosis || button == m_again));
    }
}

void DoctorDialog::askForFile() {
    const QStringList filters{tr("JSON, which Tandem can replay (*.json)"), tr("Markdown (*.md)")};
    connect(openSaveDialog(this, tr("Save the report"), "tandem-report", filters), &QFileDialog::fileSelected, this,
            &DoctorDialog::saveTo);
}

void DoctorDialog::saveTo(const QString &file) {
    const QString path = QDir::toNativeSeparators(file);
    wizard().worker().run(
        Worker::Kind::Changing, this, tr("Saving…"),
        [&host = wizard().host(), diagnosis = *m_diagnosis, path](const Task &) {
            return saveReport(host, bugReportOf(diagnosis), path);
        },
        [this, path](const Result<> &written) {
            const Finding finding = findingOfSaving(written, path);
            m_activity->setStanding(finding.status, sentencesOf(finding));
        });
}

} // namespace tandem
