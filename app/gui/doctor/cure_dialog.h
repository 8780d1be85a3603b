#pragma once

#include "app/gui/widgets/proposal_dialog.h"
#include "core/machine/app_facts.h"

namespace tandem {

/// Searches for an app's cure, and keeps it on one click. Without one, it leads to the repair or to going back.
class CureDialog : public ProposalDialog {
    Q_OBJECT
public:
    /// `gpu` is as examineApp() takes it.
    CureDialog(Wizard &wizard, QWidget *parent, const App &app, const QString &gpu = {});

private:
    void takeOffer(const Finding &finding);

    App m_app;
};

} // namespace tandem
