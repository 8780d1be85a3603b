#pragma once

#include "core/base/result.h"

#include <QStringList>

/// The install folders that Tandem has used. The settings hold only the present one.
namespace tandem {

class Host;

/// `present`, and then those that are noted or that the journal tells of, each once. They may be gone by now.
Result<QStringList> usedRoots(const Host &host, const QString &present);

/// Call it before anything is put into the folder.
Result<> noteRoot(Host &host, const QString &root);

} // namespace tandem
