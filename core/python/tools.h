#pragma once

#include "core/python/release.h"
#include "core/python/venv.h"

/// What a Python that is built into an app lacks for installing and compiling. None of this changes that Python.
namespace tandem {

/// The native path of a pip wheel: the one that comes with the Python, or else the newest of the release's index or of
/// PyPI, in the cache.
Result<QString> findPipWheel(const Host &host, const Venv &venv, const Release &release, const Task &task);
/// Downloads and unpacks the source of the release's `rocm`, and gives its native folder. Empty if it comes as a wheel.
Result<QString> unpackRocmSource(const Host &host, const Release &release, const Task &task);

/// Whether Triton would miss this Python's own headers and import library.
[[nodiscard]] bool lacksPythonHeaders(const Host &host, const Venv &venv);
/// Whether Tandem's own Python has them for that version.
[[nodiscard]] bool canAddPythonHeaders(const QVersionNumber &python);
/// Puts them in a folder of staged packages, as a package of their own, so that they leave when it is taken back.
Result<> stagePythonHeaders(Host &host, const QString &nativeRoot, const QString &site, const Task &task);

} // namespace tandem
