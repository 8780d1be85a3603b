#include "app/gui/update/update_dialogs.h"

#include "core/base/contexts.h"
#include "core/setup/go_back.h"
#include "core/update/update.h"

namespace tandem {
namespace {

ProposalDialog *openPackagesDialog(Wizard &wizard, QWidget *parent, ProposalDialog::Spec spec) {
    auto *dialog = new ProposalDialog(wizard, parent, std::move(spec));
    QObject::connect(dialog, &ProposalDialog::acted, &wizard, &Wizard::forgetPackages);
    dialog->open();
    return dialog;
}

} // namespace

ProposalDialog *openUpdateDialog(Wizard &wizard, QWidget *parent) {
    return openPackagesDialog(
        wizard, parent,
        {UpdateText::tr("Update ROCm"),
         UpdateText::tr(
             "Tandem tests your GPUs before and after, and goes back by itself if the update breaks a check."),
         UpdateText::tr("&Update"), updateProposer({.settings = wizard.settings()})});
}

ProposalDialog *openRepairDialog(Wizard &wizard, QWidget *parent, const App &app, const SetupRequest &request) {
    auto *dialog = new ProposalDialog(
        wizard, parent,
        {UpdateText::tr("Repair %1").arg(app.name),
         UpdateText::tr("Only ROCm, PyTorch and what they need change in %1.").arg(app.python.folder),
         UpdateText::tr("&Repair"), stepProposer(Step::Install, request)});
    dialog->open();
    return dialog;
}

ProposalDialog *openGoBackDialog(Wizard &wizard, QWidget *parent, const QString &venv) {
    return openPackagesDialog(
        wizard, parent,
        {UpdateText::tr("Go back to the earlier version"),
         UpdateText::tr("This needs no connection. The packages that you have added since then stay."),
         UpdateText::tr("&Go back now"), goBackProposer(venv)});
}

} // namespace tandem
