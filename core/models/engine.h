#pragma once

#include "core/machine/settings.h"
#include "core/models/devices.h"
#include "core/models/models_host.h"
#include "core/plan/proposal.h"

#include <QSet>

/// Tandem's own builds of llama.cpp, a folder for each backend. Those that take a Host block.
namespace tandem::models {

struct Engine {
    Backend backend = Backend::Vulkan;
    QString server;        ///< The native path of its llama-server.
    QStringList libraries; ///< Native folders that it needs on Path.
    QString mask;          ///< Its HIP_VISIBLE_DEVICES; empty for none.
    QSet<QString> options; ///< Those that its --help names.
    QList<Device> devices;
};

struct Engines {
    QList<Engine> usable; ///< Vulkan's comes first.
    Findings findings;    ///< Why any other is not. It is a failure if none is.
};

/// vulkan or rocm, as JSON spells it.
[[nodiscard]] QString backendId(Backend backend);
[[nodiscard]] QString backendTitle(const QString &id);
/// The native folder that holds all the builds.
[[nodiscard]] QString enginesFolder(const Host &host);

/// Asks each build that is there for its options and its GPUs. `machine` needs Part::Runtimes.
[[nodiscard]] Engines openEngines(const Host &host, const Machine &machine, const Task &task);
/// A command for that build's server, with nothing of the user's that would act as an option or hide a GPU.
[[nodiscard]] Command engineCommand(const Host &host, const Engine &engine);

/// Fetches the builds that this PC can use and lacks.
[[nodiscard]] Proposer engineProposer(const Settings &settings);

} // namespace tandem::models
