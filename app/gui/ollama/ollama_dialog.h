#pragma once

#include "app/gui/proposal_dialog.h"
#include "core/ollama/toggle.h"

namespace tandem {

/// Offers what the toggle or a pin would change.
class OllamaDialog : public ProposalDialog {
    Q_OBJECT
public:
    OllamaDialog(Wizard &wizard, QWidget *parent, const OllamaRequest &request);

private:
    /// The worker leaves in `isOn` how the toggle stands afterwards.
    OllamaDialog(Wizard &wizard, QWidget *parent, const OllamaRequest &request, const std::shared_ptr<bool> &isOn);
    [[nodiscard]] static Errand errandOf(const Wizard &wizard, const OllamaRequest &request,
                                         const std::shared_ptr<bool> &isOn);
};

} // namespace tandem
