#pragma once

#include "core/host/native.h"
#include "core/python/venv.h"
#include "tests/support/pc.h"
#include "tests/support/tree.h"

#include <QDir>

namespace tandem {

/// `path` is a Windows path.
inline void putFile(const Pc &pc, const QString &path, const QByteArray &content = {}) {
    QVERIFY(pc.host().writeFile(pc.host().nativePath(path), content, false));
}

inline void putFiles(const Pc &pc, const QString &folder, const QStringList &names) {
    for (const QString &name : names)
        putFile(pc, folder + u'\\' + name);
}

/// Each is "name version".
inline void putPackages(const Pc &pc, const QString &python, const QStringList &packages) {
    const QString site = pc.host().nativePath(readVenv(pc.host(), python).sitePackages);
    for (const QString &package : packages) {
        const QString name = package.section(u' ', 0, 0);
        QVERIFY(sandbox::unpack(packageFiles(name, package.section(u' ', 1), {{name + "/__init__.py", {}}}), site));
    }
}

/// Only its files, with no Python that runs.
inline void putVenv(const Pc &pc, const QString &folder, const QStringList &packages = {"torch 2.9.1+cpu"}) {
    putFile(pc, folder + "\\pyvenv.cfg", "version = 3.12.10\r\n");
    putPackages(pc, folder, packages);
}

inline const QStringList comfyFiles{"main.py", "comfyui_version.py", "comfy\\cli_args.py"};

} // namespace tandem
