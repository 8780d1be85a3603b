#include "app/gui/widgets/folder_row.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/line_dialog.h"

namespace tandem {

FolderRow::FolderRow(Wizard &wizard, const QString &name, const QString &purpose)
    : m_wizard(wizard), m_purpose(purpose), m_name(new Label(name, Label::Role::Strong)) {
    m_name->setWordWrap(false);
    QPushButton *change = makeButton("changeFolder", tr("Change &folder…"));
    change->setAccessibleDescription(purpose);
    auto *row = makeRow(look::gap);
    row->addWidget(m_name);
    row->addWidget(m_path, 1);
    row->addWidget(change);
    column()->addLayout(row);

    connect(change, &QPushButton::clicked, this, &FolderRow::ask);
    connect(&wizard, &Wizard::changed, this, [this, change] { change->setEnabled(!m_wizard.worker().isChanging()); });
}

void FolderRow::setFolder(const QString &folder) {
    m_folder = folder;
    m_path->setSentence(folder);
}

FolderRow *FolderRow::choosing(QString Settings::*setting) {
    connect(this, &FolderRow::chosen, this, [this, setting](const QString &folder) {
        m_wizard.choose([&](SetupRequest &request) { request.settings.*setting = folder; });
    });
    return this;
}

void FolderRow::ask() {
    auto *dialog = new LineDialog(m_wizard, window(),
                                  {m_name->text(), m_purpose, m_folder, tr("&Use this folder"), checkedFolder});
    connect(dialog, &LineDialog::answered, this, &FolderRow::chosen);
    dialog->open();
}

} // namespace tandem
