#include "app/gui/widgets/line_dialog.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/findings_view.h"

#include <QFileDialog>
#include <QLineEdit>

namespace tandem {

LineDialog::LineDialog(Wizard &wizard, QWidget *parent, const Question &question)
    : Dialog(wizard, parent, question.title, question.purpose) {
    auto *edit = new QLineEdit(question.text);
    edit->setAccessibleName(question.title);
    edit->setTextMargins(look::tight, look::tight, look::tight, look::tight);
    auto *row = makeRow(look::gap);
    row->addWidget(edit, 1);
    auto *refusal = new FindingsView;
    frame()->content()->addLayout(row);
    frame()->content()->addWidget(refusal);

    // The system's folder picker would show the real PC.
    Host &host = wizard.host();
    if (!host.isSimulated()) {
        QPushButton *browse = makeButton("browse", tr("&Browse…"));
        row->addWidget(browse);
        connect(browse, &QPushButton::clicked, this, [this, &host, edit] {
            auto *picker = new QFileDialog(this, windowTitle(), host.nativePath(edit->text()));
            picker->setAttribute(Qt::WA_DeleteOnClose);
            picker->setFileMode(QFileDialog::Directory);
            picker->setOption(QFileDialog::ShowDirsOnly);
            connect(picker, &QFileDialog::fileSelected, edit,
                    [&host, edit](const QString &folder) { edit->setText(host.windowsPath(folder)); });
            picker->open();
        });
    }

    addCloseButton(tr("Cancel"));
    QPushButton *use = addButton("useFolder", question.use);
    use->setDefault(true);
    look::setPrimary(use);
    connect(use, &QPushButton::clicked, this, [this, &host, edit, refusal, check = question.check] {
        this->wizard().worker().run(
            Worker::Kind::Looking, this, {},
            [&host, check, typed = edit->text()](const Task &) { return check(host, typed); },
            [this, refusal](const Result<QString> &text) {
                if (!text) {
                    refusal->setFindings({text.error()});
                    return;
                }
                emit answered(*text);
                accept();
            });
    });
    setExtent(42, 23);
    edit->setFocus();
    edit->selectAll();
}

} // namespace tandem
