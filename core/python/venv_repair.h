#pragma once

#include "core/python/venv.h"

/// Packages that are not whole: after a pip that was ended in mid-work, a virus scanner, or a change of Python.
namespace tandem {

/// The names of AMD's packages that have lost a library, a program, kernels or a main module, or do not suit `python`.
/// It reads no such file.
[[nodiscard]] QStringList damagedPackages(const Host &host, const Venv &venv, const QVersionNumber &python);
/// For a venv that is `unfinished`: removes what pip had renamed, and the records of packages that are not whole, after
/// which those are installed afresh. It looks only at packages that have a wheel in `nativeCache`.
Result<> forgetBrokenPackages(const Host &host, const Venv &venv, const QString &nativeCache, const Task &task);

} // namespace tandem
