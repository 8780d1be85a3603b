#pragma once

#include "core/base/json_form.h"
#include "core/env/environment.h"
#include "core/gpu/gpu.h"
#include "core/python/torch.h"
#include "core/python/venv.h"

/// The part of Machine that tells of the user's apps.
namespace tandem {

TANDEM_JSON_FORM(GpuIdentity, hardwareId, pci)

/// The user's choice of a GPU for an app.
struct AppPin {
    QString app;  ///< Its id.
    QString path; ///< Its folder.
    QString name;
    GpuIdentity gpu;
    QString gpuName;
    QList<GpuIdentity> others; ///< The GPUs that were there beside it, so that a twin is not taken for it.
    QStringList arguments;     ///< The user's own.
    QStringList shortcuts;     ///< The Start menu's, and then the desktop's if there is one.
    QStringList remedies;      ///< The ids of those that it starts with.

    bool operator==(const AppPin &) const = default;
};
TANDEM_JSON_FORM(AppPin, app, path, name, gpu, gpuName, others, arguments, shortcuts, remedies)

struct App {
    QString id;
    QString kind;
    QString name;
    QString path;
    bool isAdded = false; ///< By the user.
    bool isGone = false;  ///< It was added or pinned, and its folder has no Python now.

    Venv python; ///< It has no folder for an app that brings its own engine, such as LM Studio.
    QString torch;
    TorchBuild torchBuild = TorchBuild::Absent;
    bool usesZluda = false;

    /// The program that manages and starts it, such as Stability Matrix, with `launcherArguments`. For any other app,
    /// `hasLauncher` is false. An empty `launcher` with it means that the program was not found.
    bool hasLauncher = false;
    QString launcher;
    QStringList launcherArguments;
    QString script;             ///< The name of its own batch file, if it has one.
    QStringList flags;          ///< Those that its script or its launcher gives it.
    ShellEnvironment variables; ///< Those that they set, over what it inherits. An empty one is removed.

    std::optional<AppPin> pin;
    QStringList missingShortcuts; ///< Those of the pin's that are not there.

    [[nodiscard]] bool hasPython() const { return !python.folder.isEmpty(); }
};
TANDEM_JSON_FORM(App, id, kind, name, path, isAdded, isGone, python, torch, torchBuild, usesZluda, hasLauncher,
                 launcher, launcherArguments, script, flags, variables, pin, missingShortcuts)

struct AppFacts {
    QList<App> apps;
    Findings notes; ///< A warning for each record that had to be skipped.
    QString startMenu;
    QString desktop;
    QString window; ///< The native path of the program that shortcuts start.
};
TANDEM_JSON_FORM(AppFacts, apps, notes, startMenu, desktop, window)

} // namespace tandem
