#pragma once

#include "core/machine/app_facts.h"
#include "core/machine/clues.h"
#include "core/machine/ollama_facts.h"
#include "core/machine/setup_facts.h"
#include "core/python/venv.h"

#include <QFlags>

namespace tandem {

struct Settings;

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

/// What is known about the PC at one moment. Features plan and judge from this alone.
/// An optional part without a value was not looked at.
struct Machine {
    Parts parts; ///< What survey() was asked for, which also says whether the devices and the runtimes were.
    bool isSimulated = false;
    bool isWindowsPc = true;
    bool isFromListing = false; ///< The GPUs are those of a pasted text.
    QStringList cliCommand;     ///< How a script starts tandem-cli.

    StoredEnvironment environment;
    bool rootLocked = false; ///< The install folder is closed to ordinary users by Tandem.
    bool isRewired = false;  ///< By Tandem, and not rolled back.
    Venv venv;
    std::optional<Finding> earlierSdkFailure; ///< Of the last run of `rocm-sdk` in the venv.
    QList<Stack> stacks;                      ///< The venv's, then the SDKs from the newest, then the driver's.
    Devices devices;
    QList<Gpu> gpus;
    std::optional<SystemInfo> system;
    std::optional<qint64> freeBytes; ///< With `system`: on the install folder's drive, if that exists.
    Findings caveats; ///< With `system`: what a simulated PC does differently, where that bears on a result.
    std::optional<QList<Python>> pythons;

    // Each of these is surveyed by its feature.
    std::optional<InstallFacts> install;
    std::optional<RewireFacts> rewire;
    std::optional<QMap<QString, QByteArray>> scripts; ///< The activation scripts that exist, by path.
    std::optional<QList<StoredFolder>> storage;
    std::optional<OllamaFacts> ollama;
    std::optional<AppFacts> apps;
    std::optional<Clues> clues;

    [[nodiscard]] const Stack *venvStack() const;
    [[nodiscard]] QList<const Stack *> sdks() const;
};
TANDEM_JSON_FORM(Machine, parts, isSimulated, isWindowsPc, isFromListing, caveats, cliCommand, environment, rootLocked,
                 isRewired, venv, earlierSdkFailure, stacks, devices, gpus, system, freeBytes, pythons, install, rewire,
                 scripts, storage, ollama, apps, clues)

/// It holds paths and variables as they are, so it is not for a report. Nothing stores it, and it has no version.
[[nodiscard]] Json toJson(const Machine &machine);
/// Throws on anything that toJson() did not make.
[[nodiscard]] Machine machineFromJson(const Json &json);

struct SurveyOptions {
    QString python;                 ///< The only one to ask. Empty asks all that are found.
    std::optional<QString> listing; ///< A tool's list of GPUs, standing in for detection.
};

/// Gathers the parts in parallel, changing nothing.
Result<Machine> survey(const Host &host, const Settings &settings, Parts parts, const Task &task,
                       const SurveyOptions &options = {});
/// The content of those of `paths` that exist.
Result<QMap<QString, QByteArray>> surveyFiles(const Host &host, const QStringList &paths);

/// The first of the stacks that list the most of these GPUs, which is the venv's if it can be. Null if none lists any.
[[nodiscard]] const Stack *widestStack(const Machine &machine, const QList<Gpu> &gpus, bool needsCompiler);

} // namespace tandem
