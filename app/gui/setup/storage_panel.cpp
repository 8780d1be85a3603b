#include "app/gui/setup/storage_panel.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/proposal_dialog.h"
#include "app/gui/widgets/table_view.h"

namespace tandem {

StoragePanel::StoragePanel(Wizard &wizard, Frame *frame)
    : Panel(wizard, frame, tr("Disk space"), purpose()), m_folders(makeColumn(look::gap)),
      m_activity(new ActivityView(wizard.worker(), frame)),
      m_discard(addButton("discardEarlier", tr("Delete &earlier versions…"))),
      m_clear(addButton("clearCache", tr("&Delete downloaded files…"))) {
    frame->content()->addLayout(m_folders);
    frame->footer()->addWidget(m_activity);
    connect(m_discard, &QPushButton::clicked, this, [this] {
        offerDeletion(tr("Delete the earlier versions"), tr("What is installed stays. You can then no longer go back."),
                      discardProposer());
    });
    connect(m_clear, &QPushButton::clicked, this, [this] {
        offerDeletion(tr("Delete the downloaded files"),
                      tr("ROCm stays installed. Installing it again will download them again."), cacheProposer());
    });
    connect(addButton("uninstall", tr("&Uninstall ROCm…")), &QPushButton::clicked, this, &StoragePanel::uninstallAll);
    renewAfterUndo([this] { measure(); });
    measure();
}

QString StoragePanel::purpose() {
    return tr("The downloaded files let you install again without a connection. ROCm runs without them.");
}

void StoragePanel::measure() {
    m_clear->setEnabled(false);
    m_discard->hide();
    fillBy(
        {},
        [&host = wizard().host(), settings = wizard().settings()](const Task &task) {
            return measureStorage(host, settings, task);
        },
        [this](const Result<QList<StoredFolder>> &folders) { present(folders); });
}

void StoragePanel::present(const Result<QList<StoredFolder>> &folders) {
    Table table{.id = "storage",
                .title = tr("Disk space"),
                .header = {QString(), tr("Size"), tr("Folder")},
                .figureColumns = {1}};
    qint64 total = 0;
    for (const StoredFolder &folder : folders ? *folders : QList<StoredFolder>()) {
        table.rows += {titleOf(folder), formatBytes(folder.bytes), folder.path};
        total += folder.bytes;
        m_clear->setEnabled(m_clear->isEnabled() || folder.id == u"cache");
        if (folder.id == u"earlier")
            m_discard->show();
    }
    clearLayout(m_folders);
    if (!table.rows.isEmpty()) {
        auto *card = new Card;
        card->column()->addWidget(new TableView(table));
        m_folders->addWidget(card);
    }
    m_activity->setStanding({}, folders ? tr("In all: %1").arg(formatBytes(total)) : folders.error().message());
}

void StoragePanel::offerDeletion(const QString &title, const QString &consequence, const Proposer &proposer) {
    auto *dialog = new ProposalDialog(wizard(), frame()->window(), {title, consequence, tr("&Delete"), proposer});
    connect(dialog, &QDialog::finished, this, &StoragePanel::measure);
    dialog->setExtent(44, 24);
    dialog->open();
}

void StoragePanel::uninstallAll() {
    auto *dialog = new ProposalDialog(wizard(), frame()->window(),
                                      {tr("Uninstall ROCm"),
                                       tr("Tandem restores your settings, and deletes only what it made itself."),
                                       tr("&Uninstall"), uninstallProposer(wizard().settings())});
    connect(dialog, &ProposalDialog::acted, &wizard(), &Wizard::forgetInstall);
    connect(dialog, &ProposalDialog::acted, this, [this, dialog](const InForce &, Outcome outcome) {
        if (outcome == Outcome::Done)
            connect(dialog, &QDialog::finished, this, &Panel::left);
        else
            measure();
    });
    dialog->open();
}

} // namespace tandem
