#include "app/gui/folder_row.h"

#include "app/gui/dialog.h"
#include "app/gui/findings_view.h"
#include "app/gui/look.h"

#include <QFileDialog>
#include <QLineEdit>

namespace tandem {

FolderRow::FolderRow(Wizard &wizard, QString Settings::*setting, const QString &name, const QString &purpose)
    : m_wizard(wizard), m_setting(setting), m_purpose(purpose), m_name(new Label(name, Label::Role::Strong)) {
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

void FolderRow::ask() {
    auto *dialog = new Dialog(m_wizard, window(), m_name->text(), m_purpose);
    auto *edit = new QLineEdit(m_folder);
    edit->setAccessibleName(m_name->text());
    edit->setTextMargins(look::tight, look::tight, look::tight, look::tight);
    auto *row = makeRow(look::gap);
    row->addWidget(edit, 1);
    auto *refusal = new FindingsView;
    dialog->frame()->content()->addLayout(row);
    dialog->frame()->content()->addWidget(refusal);

    // The system's folder picker would show the real PC.
    if (!m_wizard.host().isSimulated()) {
        QPushButton *browse = makeButton("browse", tr("&Browse…"));
        row->addWidget(browse);
        connect(browse, &QPushButton::clicked, dialog, [this, dialog, edit] {
            auto *picker = new QFileDialog(dialog, m_name->text(), m_wizard.host().nativePath(edit->text()));
            picker->setAttribute(Qt::WA_DeleteOnClose);
            picker->setFileMode(QFileDialog::Directory);
            picker->setOption(QFileDialog::ShowDirsOnly);
            connect(picker, &QFileDialog::fileSelected, edit,
                    [this, edit](const QString &folder) { edit->setText(m_wizard.host().windowsPath(folder)); });
            picker->open();
        });
    }

    dialog->addCloseButton(tr("Cancel"));
    QPushButton *use = dialog->addButton("useFolder", tr("&Use this folder"));
    use->setDefault(true);
    look::setPrimary(use);
    connect(use, &QPushButton::clicked, dialog, [this, dialog, edit, refusal] {
        m_wizard.worker().run(
            Worker::Kind::Looking, dialog, {},
            [&host = m_wizard.host(), typed = edit->text()](const Task &) { return checkedFolder(host, typed); },
            [this, dialog, refusal](const Result<QString> &folder) {
                if (!folder) {
                    refusal->setFindings({folder.error()});
                    return;
                }
                m_wizard.choose([&](Settings &settings) { settings.*m_setting = *folder; });
                dialog->accept();
            });
    });
    dialog->setExtent(40, 20);
    dialog->open();
    edit->setFocus();
    edit->selectAll();
}

} // namespace tandem
