#include "app/gui/ollama/ollama_dialog.h"

#include "app/gui/look.h"
#include "core/ollama/records.h"

namespace tandem {

OllamaDialog::OllamaDialog(Wizard &wizard, QWidget *parent, const OllamaRequest &request)
    : Dialog(wizard, parent, titleOf(request),
             request.on ? tr("Turning the toggle off, or Roll back, takes all of this back.")
                        : tr("Your earlier settings come back. Only what Tandem created is removed.")),
      m_offered{request}, m_activity(new ActivityView(wizard.worker(), this)), m_close(addCloseButton({})),
      m_retry(addButton("retry", tr("&Try again"))),
      m_apply(addButton("apply", !request.on              ? tr("Turn &off")
                                 : request.pins.isEmpty() ? tr("Turn &on")
                                                          : tr("Change the &pins"))) {
    frame()->content()->addWidget(m_findings);
    frame()->content()->addWidget(m_preview);
    frame()->footer()->addWidget(m_activity);
    look::setPrimary(m_apply);
    look::setPrimary(m_retry);
    connect(m_retry, &QPushButton::clicked, this, &OllamaDialog::preview);
    connect(m_apply, &QPushButton::clicked, this, &OllamaDialog::apply);
    preview();
}

QString OllamaDialog::titleOf(const OllamaRequest &request) {
    if (!request.on)
        return tr("Restore Ollama's settings");
    return request.pins.isEmpty() ? tr("Set up Ollama for your GPUs") : tr("Pin models to GPUs");
}

void OllamaDialog::preview() {
    m_findings->setFindings({});
    wizard().worker().run(
        Worker::Kind::Looking, this, tr("Looking at Ollama…"),
        [&host = wizard().host(), settings = wizard().settings(), request = m_offered.request](const Task &task) {
            return previewOllama(host, settings, request, task);
        },
        [this](const OllamaPreview &found) {
            m_offered = found;
            if (found.preview.isEmpty()) {
                conclude(found.findings);
                return;
            }
            m_findings->setFindings(found.findings);
            m_preview->setPreview(found.preview);
            m_activity->setStanding({}, tr("Nothing has been changed yet."));
            enter(Stage::Offering);
        });
    enter(Stage::Working);
}

void OllamaDialog::apply() {
    wizard().worker().run(
        Worker::Kind::Changing, this, tr("Changing Ollama's settings…"),
        [&host = wizard().host(), settings = wizard().settings(), agreed = m_offered](const Task &task) {
            Findings findings = changeOllama(host, settings, agreed, task);
            return std::pair{std::move(findings), ollama::isSwitchedOn(host)};
        },
        [this](const std::pair<Findings, bool> &result) {
            conclude(result.first);
            wizard().noteOllamaChange(result.second);
        });
    enter(Stage::Working);
}

void OllamaDialog::conclude(const Findings &findings) {
    const Outcome outcome = outcomeOf(findings);
    m_preview->setPreview({});
    m_findings->setFindings(findings);
    if (outcome == Outcome::Cancelled)
        m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
    else if (outcome == Outcome::Failed)
        m_activity->setStanding(Status::Fail, tr("This did not work."));
    else if (std::ranges::count(findings, Status::Warn, &Finding::status) > 0)
        m_activity->setStanding(Status::Warn, tr("Done, but read the warnings."));
    else
        m_activity->setStanding(Status::Pass, tr("Done."));
    enter(outcome == Outcome::Done ? Stage::Ended : Stage::Failed);
}

void OllamaDialog::enter(Stage stage) {
    const bool undecided = stage == Stage::Working || stage == Stage::Offering;
    m_close->setText(undecided ? tr("&Keep things as they are") : tr("&Close"));
    m_close->setEnabled(!wizard().worker().isChanging());
    look::setPrimary(m_close, stage == Stage::Ended);
    m_retry->setVisible(stage == Stage::Failed);
    m_apply->setVisible(undecided);
    m_apply->setEnabled(stage == Stage::Offering);
    m_close->setFocus();
}

} // namespace tandem
