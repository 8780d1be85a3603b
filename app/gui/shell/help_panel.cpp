#include "app/gui/shell/help_panel.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/save_dialog.h"
#include "core/doctor/hardware_report.h"

#include <QDir>

namespace tandem {

HelpPanel::HelpPanel(Wizard &wizard, Frame *frame)
    : Panel(wizard, frame, tr("Help"), tr("Where to find things, and how to report a trouble.")),
      m_activity(new ActivityView(wizard.worker(), frame)) {
    addAnswers();
    addAbout();
    frame->footer()->addWidget(m_activity);
    m_activity->setStanding({}, tr("The check changes nothing, and its report leaves out your name and passwords."));
    QPushButton *check = addButton("checkPc", tr("Check this PC and &save a report"));
    look::setPrimary(check);
    connect(check, &QPushButton::clicked, this, [this] {
        connect(openSaveDialog(this->frame()->window(), tr("Save the report"), "tandem-check", {tr("JSON (*.json)")}),
                &QFileDialog::fileSelected, this, &HelpPanel::checkAndSave);
    });
    connect(&wizard.worker(), &Worker::stateChanged, check,
            [check, &wizard] { check->setEnabled(!wizard.worker().isBusy()); });
}

Card *HelpPanel::addSection(const QString &heading) {
    auto *card = new Card;
    frame()->content()->addWidget(new Label(heading, Label::Role::Heading));
    frame()->content()->addWidget(card);
    return card;
}

void HelpPanel::addAnswers() {
    const std::pair<QString, QString> answers[] = {
        {tr("Something does not work"),
         tr("Open Doctor. It looks for the cause, and it can explain an error message that you paste.")},
        {tr("An app is slow, or uses the wrong GPU"),
         tr("Open Apps, choose its GPU, and from then on start it with the shortcut that Tandem makes.")},
        {tr("A model is too large for one GPU"),
         tr("Open Models. Tandem finds the fastest way to spread it over all of them.")},
        {tr("I want my PC as it was"),
         tr("Choose Roll back. To free the disk space too, open Settings and choose Uninstall ROCm.")}};
    Card *card = addSection(tr("What to do when…"));
    for (const auto &[question, answer] : answers) {
        if (!card->column()->isEmpty())
            card->column()->addWidget(new Rule);
        auto *words = makeColumn(look::tight / 2);
        words->addWidget(new Label(question, Label::Role::Strong));
        words->addWidget(new Label(answer));
        card->column()->addLayout(words);
    }
}

void HelpPanel::addAbout() {
    QVBoxLayout *column = addSection(tr("About Tandem"))->column();
    column->addWidget(new Label(QStringLiteral("Tandem " TANDEM_VERSION), Label::Role::Strong));
    column->addWidget(
        new Label(tr("Tandem is free software under the Apache-2.0 licence, and is not an AMD product. It is built "
                     "with Qt %1, and its split layout comes from cubecloud’s rocm-dual-gpu-kit.")
                      .arg(qVersion()),
                  Label::Role::Quiet));
}

void HelpPanel::checkAndSave(const QString &file) {
    const QString path = QDir::toNativeSeparators(file);
    // It stands if other work takes this one's place.
    m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
    wizard().worker().run(
        Worker::Kind::Looking, frame(), tr("Looking at this PC…"),
        [&host = wizard().host(), request = wizard().request(), path](const Task &task) {
            const Result<Json> report = hardwareReportOf(host, request, task);
            return report ? host.writeFile(path, dumpJson(*report, 2), false) : report.error();
        },
        [this, path](const Result<> &written) {
            const Finding finding = findingOfSaving(written, path);
            m_activity->setStanding(finding.status, sentencesOf(finding));
        });
}

} // namespace tandem
