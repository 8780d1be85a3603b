#pragma once

#include "app/gui/widgets/proposal_dialog.h"
#include "core/ollama/toggle.h"

namespace tandem {

/// Offers what the toggle or a pin would change.
class OllamaDialog : public ProposalDialog {
    Q_OBJECT
public:
    OllamaDialog(Wizard &wizard, QWidget *parent, const OllamaRequest &request);

    /// Calls `leave` at once if the Ollama page has no choices that wait. Else it asks what is to become of them first.
    static void beforeLeaving(Wizard &wizard, QWidget *parent, const std::function<void()> &leave);

private:
    [[nodiscard]] static Spec specOf(const Wizard &wizard, const OllamaRequest &request);
};

} // namespace tandem
