#pragma once

#include "core/python/venv.h"

/// Packages that are not whole: after a pip that was ended in mid-work, a virus scanner, or a change of Python.
namespace tandem {

/// The names of AMD's packages that have lost a library, a program, kernels or a main module, or do not suit `python`.
/// It reads no such file.
[[nodiscard]] QStringList damagedPackages(const Host &host, const Venv &venv, const QVersionNumber &python);
/// The native paths of what pip had set aside, and of the records of packages that are not whole or that `venv` calls
/// damaged. Only packages that have a wheel in `nativeCache` are looked at, since only those can be put back.
[[nodiscard]] QStringList brokenPackages(const Host &host, const Venv &venv, const QString &nativeCache);
/// Removes those, after which pip installs the packages afresh.
Result<> forgetBrokenPackages(const Host &host, const Venv &venv, const QString &nativeCache, const Task &task);

} // namespace tandem
