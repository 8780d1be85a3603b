#pragma once

#include "core/env/commands.h"
#include "core/gpu/stack.h"
#include "core/host/system.h"
#include "core/python/python.h"
#include "core/python/release.h"
#include "core/python/venv.h"

#include <QFlags>
#include <QSet>

namespace tandem {

struct Settings;

/// What rocm-dual-gpu-kit saved before it rewired the PC. Only the variables that it overwrites are kept.
struct KitBackups {
    std::optional<Variables> user;
    std::optional<Variables> machine;
    Findings unreadable;
};

/// What is known about the PC at one moment. Steps plan and judge from this alone.
struct Machine {
    StoredEnvironment environment;
    SystemInfo system;
    Devices devices;
    std::optional<qint64> freeBytes; ///< On the install folder's drive.
    bool rootLocked = false;         ///< Closed to ordinary users by Tandem.
    bool isRewired = false;          ///< By Tandem, and not rolled back.
    QList<Python> pythons;
    Venv venv;
    std::optional<Finding> earlierSdkFailure; ///< Of the last run of `rocm-sdk` in the venv.
    QList<Stack> stacks;                      ///< The venv's, then the SDKs from the newest, then the driver's.
    QList<Gpu> gpus;

    ProgramListing programs;
    KitBackups kit;
    QSet<QString> openFolders; ///< winpath::key() of each folder of interest that ordinary users can write.
    bool basePythonIsOpen = false;
    std::optional<Finding> rootNotLockable;
    QMap<QString, QByteArray> files; ///< The small files that a step asked to see, where they exist.
    std::optional<Release> release;

    [[nodiscard]] const Stack *venvStack() const;
    [[nodiscard]] QList<const Stack *> sdks() const;
};

/// The parts of a survey that cost time. The environment and the venv's files are always read.
enum class Part {
    System = 1,
    Pythons = 2,
    WorkingVenv = 4,
    Adapters = 8,
    Runtimes = 16 | Adapters, ///< Runs the probe on every stack.
    Damage = 32,              ///< Looks for the files of the venv's packages.
};
Q_DECLARE_FLAGS(Parts, Part)
Q_DECLARE_OPERATORS_FOR_FLAGS(Parts)

/// Gathers the parts in parallel, changing nothing.
Result<Machine> survey(const Host &host, const Settings &settings, Parts parts, const Task &task);
/// Reads into `files` those of `paths` that exist.
Result<> surveyFiles(const Host &host, const QStringList &paths, Machine &machine);

/// The first of the stacks that list the most of these GPUs, which is the venv's if it can be. Null if none lists any.
[[nodiscard]] const Stack *widestStack(const Machine &machine, const QList<Gpu> &gpus, bool needsCompiler);

} // namespace tandem
