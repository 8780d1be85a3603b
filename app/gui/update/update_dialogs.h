#pragma once

#include "app/gui/widgets/proposal_dialog.h"

/// Each has the wizard test the GPUs again afterwards.
namespace tandem {

ProposalDialog *openUpdateDialog(Wizard &wizard, QWidget *parent);
ProposalDialog *openGoBackDialog(Wizard &wizard, QWidget *parent, const QString &venv);
/// `request` is from repairRequestFor().
ProposalDialog *openRepairDialog(Wizard &wizard, QWidget *parent, const App &app, const SetupRequest &request);

} // namespace tandem
