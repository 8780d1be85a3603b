#pragma once

#include "core/host/process.h"
#include "core/sandbox/profile.h"

/// Keeps the sandbox working on a PC that has no Python, by acting out the few things that Tandem asks of
/// Python, pip and rocm-sdk. The runtime that it unpacks is the same, so validation still runs for real.
namespace tandem::sandbox {

/// The file in a venv, or beside a Python, that has the sandbox play that Python.
inline const QString playedPythonMark = QStringLiteral("made-without-python");

/// Whether the program belongs to a venv that runPythonStandIn() made.
[[nodiscard]] bool isInStandInVenv(const QString &nativeProgram);
[[nodiscard]] ProcessResult runPythonStandIn(const Command &command, const Profile &pc, const QString &programFolder,
                                             const QString &temporary, const Task &task);

} // namespace tandem::sandbox
