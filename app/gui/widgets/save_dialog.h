#pragma once

#include "core/base/result.h"

#include <QFileDialog>

namespace tandem {

/// Opens the system's Save dialog on Documents; connect to its fileSelected(). Each of `filters` ends like "(*.csv)",
/// which gives the suffix of a name typed without one.
QFileDialog *openSaveDialog(QWidget *parent, const QString &title, const QString &name, const QStringList &filters);
/// How the saving of `path` ended.
[[nodiscard]] Finding findingOfSaving(const Result<> &written, const QString &path);

} // namespace tandem
