#include "app/gui/ollama/ollama_dialog.h"

#include "app/gui/look/look.h"

namespace tandem {

OllamaDialog::OllamaDialog(Wizard &wizard, QWidget *parent, const OllamaRequest &request)
    : ProposalDialog(wizard, parent, specOf(wizard, request)) {
    connect(this, &ProposalDialog::acted, &wizard,
            [&wizard, pins = !request.pins.isEmpty()](const InForce &inForce, Outcome outcome) {
                if (pins && outcome == Outcome::Done)
                    wizard.setPinDraft({});
                wizard.noteOllamaChange(inForce.ollama);
            });
}

void OllamaDialog::beforeLeaving(Wizard &wizard, QWidget *parent, const std::function<void()> &leave) {
    if (wizard.pinDraft().isEmpty()) {
        leave();
        return;
    }
    auto *question =
        new Dialog(wizard, parent, tr("Pin the models as you chose?"), tr("Your choice of GPUs is not applied yet."));
    question->frame()->content()->addWidget(new Label(wizard.pinDraft().keys().join(u'\n'), Label::Role::Strong));
    QPushButton *discard = question->addButton("discardPins", tr("&Discard the choice"));
    question->addCloseButton(tr("&Go back"));
    QPushButton *pin = question->addButton("applyPins", tr("&Pin as chosen…"));
    look::setPrimary(pin);
    connect(discard, &QPushButton::clicked, question, [question, &wizard, leave] {
        wizard.setPinDraft({});
        question->accept();
        leave();
    });
    connect(pin, &QPushButton::clicked, question, [question, &wizard, parent] {
        question->accept();
        (new OllamaDialog(wizard, parent, {.pins = wizard.pinDraft()}))->open();
    });
    question->setExtent(40, 16);
    question->open();
    pin->setDefault(true);
    pin->setFocus();
}

ProposalDialog::Spec OllamaDialog::specOf(const Wizard &wizard, const OllamaRequest &request) {
    const Proposer proposer = ollamaProposer(wizard.settings(), request);
    if (!request.on) {
        return {tr("Restore Ollama's settings"),
                tr("Your earlier settings come back. Only what Tandem created is removed."), tr("Turn &off"), proposer,
                "apply"};
    }
    const bool pins = !request.pins.isEmpty();
    return {pins ? tr("Pin models to GPUs") : tr("Set up Ollama for your GPUs"),
            tr("Turning the toggle off, or Roll back, takes all of this back."),
            pins ? tr("Change the &pins") : tr("Turn &on"), proposer, "apply"};
}

} // namespace tandem
