#pragma once

#include "core/host/host.h"
#include "core/plan/install_folder.h"

#include <QVersionNumber>

namespace tandem {

/// A program that claims to be Python, and what it said when it was run.
struct Python {
    QString path;
    QVersionNumber version;  ///< Null when it did not answer, as the Microsoft Store's stub does not.
    bool fitsWheels = false; ///< It is a build for the platform that AMD publishes for.
    bool makesVenvs = false;
    /// The version of a msvcp140.dll beside it, as Anaconda has. Its venvs load that one, and not Windows' own.
    QString ownVcRuntime;
    QString evidence;

    /// Windows puts one on PATH that only opens the Microsoft Store.
    [[nodiscard]] bool isStoreStub() const;
    [[nodiscard]] bool hasOldVcRuntime() const;
    [[nodiscard]] bool isUsable() const;
};

/// The program of the Python that Tandem fetches for a PC without one.
[[nodiscard]] QString privatePythonProgram(const QString &root);

[[nodiscard]] QString vcRuntimeBeside(const QString &python);
[[nodiscard]] Python askPython(const Host &host, const QString &path, const Task &task);
/// The usable one nearest to the version that AMD tests.
[[nodiscard]] std::optional<Python> bestPython(const QList<Python> &pythons);
/// With the options that keep the current folder and Python's variables out, and make its output UTF-8.
[[nodiscard]] QStringList isolated(const QStringList &arguments);
/// A command that runs Python unbuffered, in UTF-8, and deaf to the user's PYTHONHOME and PYTHONPATH.
[[nodiscard]] Command pythonCommand(const QString &nativeProgram, QStringList arguments);

} // namespace tandem
