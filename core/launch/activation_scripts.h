#pragma once

#include <QByteArray>
#include <QList>
#include <QString>
#include <QStringList>

#include <optional>
#include <utility>

namespace tandem {

/// What switching one shell to a discrete GPU changes. Any text that Windows allows in a path is safe here; double
/// quotes and line breaks, which it does not allow, are not. Variable names are plain identifiers.
struct Activation {
    /// An absolute program and its arguments; the script appends the GPU as one last argument. The program prints
    /// the GPU's current HIP index and exits with 0, or explains on stderr and exits with another status.
    QStringList locateCommand;
    /// Name and value. No value removes the variable from the shell.
    QList<std::pair<QString, std::optional<QString>>> variables;
    /// Folders to put first on PATH; none may hold a semicolon.
    QStringList pathFront;
};

struct Script {
    QString fileName;
    QByteArray content;
};

/// activate-dgpu.ps1, deactivate-dgpu.ps1, activate-dgpu.cmd and deactivate-dgpu.cmd, which belong in one folder.
/// Their bytes depend on `activation` alone.
[[nodiscard]] QList<Script> activationScripts(const Activation &activation);

} // namespace tandem
