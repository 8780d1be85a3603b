#include "app/gui/widgets/save_dialog.h"

#include "core/base/findings.h"

#include <QStandardPaths>

namespace tandem {

QFileDialog *openSaveDialog(QWidget *parent, const QString &title, const QString &name, const QStringList &filters) {
    auto *chooser = new QFileDialog(parent, title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const auto useSuffixOf = [chooser](const QString &filter) {
        chooser->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setNameFilters(filters);
    useSuffixOf(filters.first());
    chooser->selectFile(name);
    QObject::connect(chooser, &QFileDialog::filterSelected, chooser, useSuffixOf);
    chooser->open();
    return chooser;
}

Finding findingOfSaving(const Result<> &written, const QString &path) {
    return written ? Finding::pass(kinds::exported, {path}) : written.error();
}

} // namespace tandem
