#include "app/gui/ollama/ollama_dialog.h"

#include "core/ollama/records.h"

namespace tandem {

OllamaDialog::OllamaDialog(Wizard &wizard, QWidget *parent, const OllamaRequest &request)
    : OllamaDialog(wizard, parent, request, std::make_shared<bool>()) {}

OllamaDialog::OllamaDialog(Wizard &wizard, QWidget *parent, const OllamaRequest &request,
                           const std::shared_ptr<bool> &isOn)
    : ProposalDialog(wizard, parent, errandOf(wizard, request, isOn)) {
    connect(this, &ProposalDialog::acted, &wizard, [&wizard, isOn] { wizard.noteOllamaChange(*isOn); });
}

ProposalDialog::Errand OllamaDialog::errandOf(const Wizard &wizard, const OllamaRequest &request,
                                              const std::shared_ptr<bool> &isOn) {
    const auto propose = [&host = wizard.host(), settings = wizard.settings(), request,
                          isOn](const Task &looking) -> Offer {
        const OllamaPreview found = previewOllama(host, settings, request, looking);
        if (found.preview.isEmpty())
            return {found.findings};
        return {found.findings, found.preview, [&host, settings, found, isOn](const Task &task) {
                    Findings findings = changeOllama(host, settings, found, task);
                    *isOn = ollama::isSwitchedOn(host);
                    return findings;
                }};
    };
    if (!request.on) {
        return {tr("Restore Ollama's settings"),
                tr("Your earlier settings come back. Only what Tandem created is removed."), tr("Turn &off"), propose,
                "apply"};
    }
    const bool pins = !request.pins.isEmpty();
    return {pins ? tr("Pin models to GPUs") : tr("Set up Ollama for your GPUs"),
            tr("Turning the toggle off, or Roll back, takes all of this back."),
            pins ? tr("Change the &pins") : tr("Turn &on"), propose, "apply"};
}

} // namespace tandem
