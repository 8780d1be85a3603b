#include "app/gui/doctor/cure_dialog.h"

#include "app/gui/update/update_dialogs.h"
#include "core/apps/findings.h"
#include "core/doctor/app_examination.h"
#include "core/doctor/findings.h"
#include "core/setup/app_repair.h"

namespace tandem {

CureDialog::CureDialog(Wizard &wizard, QWidget *parent, const App &app, const QString &gpu)
    : ProposalDialog(wizard, parent,
                     {tr("Find a cure for %1").arg(app.name),
                      tr("Tandem runs the app’s checks. If one fails, it tries remedies, which can take some minutes."),
                      tr("Use this &cure"),
                      cureProposer(wizard.settings(), app.path, gpu, std::make_shared<AppExamination>()), "keepCure"}),
      m_app(app) {
    QMap<QString, QString> offers{{kinds::appCanGoBack.findingId(), tr("Go back…")}};
    for (const QString &id :
         {kinds::noCure.findingId(), kinds::appOnCpu.findingId(), kinds::appWithoutTorch.findingId()})
        offers.insert(id, tr("Repair…"));
    findingsView()->setOffers(offers);
    connect(findingsView(), &FindingsView::offerTaken, this, &CureDialog::takeOffer);
}

void CureDialog::takeOffer(const Finding &finding) {
    const Result<SetupRequest> request =
        repairRequestFor(m_app, {.settings = wizard().settings(), .index = wizard().request().index});
    if (!request)
        return;
    const ProposalDialog *next = finding.is(kinds::appCanGoBack) ? openGoBackDialog(wizard(), this, m_app.python.folder)
                                                                 : openRepairDialog(wizard(), this, m_app, *request);
    connect(next, &ProposalDialog::acted, this, [this, next](const InForce &inForce, Outcome outcome) {
        // What this dialog shows is out of date now.
        connect(next, &QDialog::finished, this, &QDialog::accept, Qt::QueuedConnection);
        emit acted(inForce, outcome);
    });
}

} // namespace tandem
