#include "app/gui/doctor/doctor_panel.h"

#include "app/gui/doctor/diagnosis_view.h"
#include "app/gui/doctor/explain_view.h"
#include "app/gui/look/look.h"
#include "app/gui/widgets/proposal_dialog.h"
#include "app/gui/widgets/save_dialog.h"
#include "core/doctor/bug_report.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTabBar>

namespace tandem {
DoctorPanel::DoctorPanel(Wizard &wizard, Frame *frame)
    : Panel(wizard, frame, tr("Doctor"),
            tr("Tandem follows the way from the cable to your program. It changes nothing unless you ask.")),
      m_tabs(new QTabBar), m_view(new DiagnosisView), m_explain(new ExplainView(wizard)),
      m_activity(new ActivityView(wizard.worker(), frame)), m_copy(addButton("copyReport", tr("Copy as &Markdown"))),
      m_save(addButton("saveReport", tr("&Save report…"))), m_again(addButton("checkAgain", tr("Check &again"))) {
    m_tabs->setAccessibleName(tr("What to examine"));
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("This &PC"));
    m_tabs->addTab(tr("Explain a &log"));
    frame->content()->addWidget(m_tabs);
    frame->content()->addWidget(m_view);
    frame->content()->addWidget(m_explain);
    frame->footer()->addWidget(m_activity);

    connect(m_tabs, &QTabBar::currentChanged, this, &DoctorPanel::refresh);
    connect(m_view, &DiagnosisView::mendAsked, this, &DoctorPanel::mend);
    connect(m_again, &QPushButton::clicked, this, &DoctorPanel::examine);
    connect(m_save, &QPushButton::clicked, this, &DoctorPanel::askForFile);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(markdownOf(bugReportOf(*m_diagnosis)));
        m_activity->setStanding(Status::Pass,
                                tr("Copied, without your name or your PC's. Paste it into a bug report."));
    });
    connect(&wizard.worker(), &Worker::stateChanged, this, &DoctorPanel::refresh);
    renewAfterUndo([this] { examine(); });
    examine();
}

void DoctorPanel::examine() {
    frame()->scrollArea()->setFocus();
    // It stands if other work takes this one's place.
    m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
    wizard().worker().run(
        Worker::Kind::Looking, frame(), tr("Looking at this PC…"),
        [&host = wizard().host(), request = wizard().request()](const Task &task) {
            return diagnose(host, request, task);
        },
        [this](const Result<Diagnosis> &diagnosis) {
            if (diagnosis)
                take(*diagnosis);
            else if (const Finding &error = diagnosis.error(); error.status == Status::Fail)
                m_activity->setStanding(Status::Fail, sentencesOf(error));
        });
    refresh();
}

void DoctorPanel::take(const Diagnosis &diagnosis) {
    m_diagnosis = diagnosis;
    m_view->present(diagnosis);
    m_activity->setStanding({}, tr("A report leaves out names, passwords and unrelated settings."));
    refresh();
}

void DoctorPanel::mend(const Finding &finding) {
    if (const Proposal fix = proposeFix(*m_diagnosis, finding.id); fix.hasWork()) {
        const auto after = std::make_shared<std::optional<Diagnosis>>();
        auto *dialog = new ProposalDialog(wizard(), frame()->window(),
                                          {tr("Fix it"), finding.message(), tr("&Make this change"),
                                           fixProposer(wizard().request(), finding.id, after), "applyFix",
                                           tr("Tandem checked again, and the trouble is gone.")},
                                          fix);
        connect(dialog, &ProposalDialog::acted, this, [this, after] {
            if (!*after)
                return;
            take(**after);
            wizard().forgetReport();
        });
        dialog->setExtent(44, 28);
        dialog->open();
    } else if (const std::optional<Step> step = stepThatMends(finding)) {
        wizard().startAgainAt(*step);
        emit left();
    }
}

void DoctorPanel::refresh() {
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

void DoctorPanel::askForFile() {
    const QStringList filters{tr("JSON, which Tandem can replay (*.json)"), tr("Markdown (*.md)")};
    connect(openSaveDialog(frame()->window(), tr("Save the report"), "tandem-report", filters),
            &QFileDialog::fileSelected, this, &DoctorPanel::saveTo);
}

void DoctorPanel::saveTo(const QString &file) {
    const QString path = QDir::toNativeSeparators(file);
    wizard().worker().run(
        Worker::Kind::Changing, frame(), tr("Saving…"),
        [&host = wizard().host(), diagnosis = *m_diagnosis, path](const Task &) {
            return saveReport(host, bugReportOf(diagnosis), path);
        },
        [this, path](const Result<> &written) {
            const Finding finding = findingOfSaving(written, path);
            m_activity->setStanding(finding.status, sentencesOf(finding));
        });
}

} // namespace tandem
