#pragma once

#include "core/base/win_path.h"
#include "core/python/venv.h"

namespace tandem::steps {

/// What rewiring points at.
struct RewireTargets {
    QList<std::pair<QString, QString>> variables;
    QStringList toolFolders;
    // The venv's scripts folder also holds python and pip, which must not displace the user's own. So it stays off
    // Path, and a copy of the one launcher that is needed from it, which works from anywhere, gets a folder to itself.
    QString launcher;
    QString launcherFolder;
    QString launcherCopy;

    explicit RewireTargets(const Venv &venv)
        : variables{{"HIP_PATH", venv.sdkRoot}, {"LLVM_PATH", winpath::join(venv.sdkRoot, "lib\\llvm")}},
          toolFolders{winpath::join(venv.sdkRoot, "bin"), winpath::join(venv.sdkRoot, "lib\\llvm\\bin")},
          launcher(venv.program("rocm-sdk")), launcherFolder(winpath::join(venv.folder, "commands")),
          launcherCopy(winpath::join(launcherFolder, winpath::fileName(launcher))) {}
};

} // namespace tandem::steps
