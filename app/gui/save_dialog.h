#pragma once

#include <QFileDialog>

namespace tandem {

/// Opens the system's Save dialog on Documents; connect to its fileSelected(). Each of `filters` ends like "(*.csv)",
/// which gives the suffix of a name typed without one.
QFileDialog *openSaveDialog(QWidget *parent, const QString &title, const QString &name, const QStringList &filters);

} // namespace tandem
