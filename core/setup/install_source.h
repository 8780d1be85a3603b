#pragma once

#include "core/host/host.h"

/// Where packages come from, as the user names it.
namespace tandem {

/// "stable", "nightly", "family" and "family-nightly": AMD's indexes.
[[nodiscard]] QStringList indexNames();
/// One of those names, a URL, or a folder as typed, in the form that SetupRequest::index takes.
Result<QString> checkedIndex(const Host &host, const QString &typed);
/// The URLs to ask, in order. With no choice, `earlier` leads if it is one of AMD's.
Result<QStringList> indexesFor(const QString &choice, const QStringList &archs, const QString &earlier);

} // namespace tandem
