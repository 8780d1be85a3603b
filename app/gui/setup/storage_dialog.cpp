#include "app/gui/setup/storage_dialog.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/proposal_dialog.h"
#include "core/setup/storage.h"

namespace tandem {

StorageDialog::StorageDialog(Wizard &wizard, QWidget *parent)
    : Dialog(wizard, parent, tr("Disk space"),
             tr("The downloaded files let you install again without a connection. ROCm runs without them.")) {
    auto *activity = new ActivityView(wizard.worker(), this);
    frame()->footer()->addWidget(activity);
    QPushButton *clear = addButton("clearCache", tr("&Delete downloaded files…"));
    clear->setEnabled(false);
    connect(clear, &QPushButton::clicked, this, &StorageDialog::clearCache);
    connect(addButton("uninstall", tr("&Uninstall ROCm…")), &QPushButton::clicked, this, &StorageDialog::uninstallAll);
    look::setPrimary(addCloseButton(tr("&Close")));
    setExtent(48, 28);
    wizard.worker().run(
        Worker::Kind::Looking, this, {},
        [&host = wizard.host(), settings = wizard.settings()](const Task &task) {
            return measureStorage(host, settings, task);
        },
        [this, activity, clear](const Result<QList<StoredFolder>> &folders) {
            qint64 total = 0;
            for (const StoredFolder &folder : folders ? *folders : QList<StoredFolder>()) {
                auto *card = new Card;
                auto *path = new Label({}, Label::Role::Quiet);
                path->setSentence(folder.path);
                card->column()->addWidget(
                    new Label(tr("%1: %2").arg(folder.title(), formatBytes(folder.bytes)), Label::Role::Strong));
                card->column()->addWidget(path);
                frame()->content()->addWidget(card);
                total += folder.bytes;
                clear->setEnabled(clear->isEnabled() || folder.id == u"cache");
            }
            activity->setStanding({}, folders ? tr("In all: %1").arg(formatBytes(total)) : folders.error().message());
        });
}

void StorageDialog::clearCache() {
    Host &host = wizard().host();
    auto *dialog = new ProposalDialog(
        wizard(), parentWidget(),
        {tr("Delete the downloaded files"), tr("ROCm stays installed. Installing it again will download them again."),
         tr("&Delete"),
         [&host](const Task &task) { return ProposalDialog::offerOf(proposeClearingCache(host, task), host); }});
    dialog->setExtent(44, 24);
    dialog->open();
    accept();
}

void StorageDialog::uninstallAll() {
    Host &host = wizard().host();
    const Settings &settings = wizard().settings();
    auto *dialog = new ProposalDialog(
        wizard(), parentWidget(),
        {tr("Uninstall ROCm"), tr("Tandem restores your settings, and deletes only what it made itself."),
         tr("&Uninstall"), [&host, settings](const Task &task) {
             const Proposal proposal = proposeUninstall(host, settings, task);
             ProposalDialog::Offer offer = ProposalDialog::offerOf(proposal, host);
             if (offer.act)
                 offer.act = [&host, proposal](const Task &work) { return uninstall(proposal, host, work); };
             return offer;
         }});
    connect(dialog, &ProposalDialog::acted, &wizard(), &Wizard::forgetInstall);
    dialog->open();
    accept();
}

} // namespace tandem
