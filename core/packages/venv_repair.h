#pragma once

#include "core/packages/venv.h"

/// What a pip that was ended in mid-work leaves. Only packages that have a wheel in `nativeCache` are looked at, since
/// only those can be put back.
namespace tandem {

/// The native paths of the records of packages that are not whole, and of what pip had set aside.
[[nodiscard]] QStringList brokenPackages(const Host &host, const Venv &venv, const QString &nativeCache);
/// Removes those, after which pip installs the packages afresh.
Result<> forgetBrokenPackages(const Host &host, const Venv &venv, const QString &nativeCache, const Task &task);

} // namespace tandem
