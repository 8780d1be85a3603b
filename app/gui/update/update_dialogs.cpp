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

ProposalDialog *openGoBackDialog(Wizard &wizard, QWidget *parent, const QString &venv) {
    return openPackagesDialog(
        wizard, parent,
        {UpdateText::tr("Go back to the earlier version"),
         UpdateText::tr("This needs no connection. The packages that you have added since then stay."),
         UpdateText::tr("&Go back now"), goBackProposer(venv)});
}

} // namespace tandem
