#pragma once

#include "core/base/json.h"
#include "core/base/task.h"
#include "core/gpu/gpu.h"
#include "core/plan/plan.h"

namespace tandem {

class Host;
struct Machine;

/// The journal's name for all that Tandem does to Ollama.
inline const QString ollamaStep = QStringLiteral("ollama");

/// A GPU as Ollama's log names it. Any member may be empty.
struct OllamaGpu {
    QString id;      ///< Its number within `library`.
    QString library; ///< Such as ROCm or Vulkan.
    QString name;
    QString arch;
    QString pci;
    bool integrated = false;
    qint64 total = 0;
    qint64 available = 0; ///< The device's own figure, when the server started.
    QString filterId;     ///< Its number in that library's visibility variable.
    bool operator==(const OllamaGpu &) const = default;
};

/// A GPU that Ollama saw and left out, or all of them where the log names none.
struct DroppedGpu {
    enum class Reason { Integrated, NoKernels, DriverTooOld, DiscoveryFailed };
    Reason reason = Reason::Integrated;
    OllamaGpu gpu;
    bool operator==(const DroppedGpu &) const = default;
};

/// An installed model that runs on this PC.
struct OllamaModel {
    QString name;
    QString digest;
    QString weights;          ///< The name of its weights file. Models that share one load as one.
    qint64 size = 0;          ///< On the disk.
    qint64 bytesPerToken = 0; ///< What a token of context costs; zero if unknown.
    int trainedContext = 0;
    int ownContext = 0; ///< Its num_ctx parameter, which outranks the server's.
    std::optional<int> mainGpu;
    bool generates = true; ///< False for a model that only makes embeddings.
    bool isSerial = false; ///< Ollama gives it one request at a time, whatever OLLAMA_NUM_PARALLEL says.
    QString parent;        ///< The model that it was created from. A conversion forgets that.
    QString tuning;        ///< A digest of its parameters, prompts and adapters, which a conversion keeps.
    /// From 0.40, Ollama converts a model of its older format when it first loads it, which gives it another digest.
    bool mayBeConverted = false;
    QStringList otherDigests; ///< While it is listed in both forms.
    QString shadow;           ///< The name under which Ollama lists its converted form once more.

    [[nodiscard]] bool isConverted() const { return !otherDigests.isEmpty() || !shadow.isEmpty(); }
    [[nodiscard]] bool hasDigest(const QString &one) const { return digest == one || otherDigests.contains(one); }
    bool operator==(const OllamaModel &) const = default;
};

/// What is known about Ollama at one moment.
struct OllamaState {
    bool installed = false;
    QString program;      ///< The path of ollama.exe. Empty where only a server was found.
    bool running = false; ///< Its server answers.
    bool hasTray = false; ///< Its tray program is running, so Tandem can restart it.
    QString version;      ///< Empty unless it is running.
    QString address;      ///< Where clients reach it, such as http://127.0.0.1:11434.
    bool isOpenToNetwork = false;
    std::optional<Finding> trouble; ///< Why a server that should answer does not.

    bool hasLog = false;             ///< The next four come from the running server's log. Without it they are unknown.
    QMap<QString, QString> settings; ///< The variables in force.
    int defaultContext = 0;
    QList<OllamaGpu> gpus;
    QList<DroppedGpu> dropped;

    qint64 freeMemory = 0; ///< Of the system, now. Zero if unknown.

    QList<OllamaModel> models;
    QStringList loaded; ///< The names of the models that are in memory.
};

/// Looks, and starts nothing. It contacts no server unless Ollama is installed or OLLAMA_HOST is set.
[[nodiscard]] OllamaState surveyOllama(const Host &host, const StoredEnvironment &environment, const Task &task);

/// A pure function. `gpus` are the AMD GPUs that Ollama is meant to use. Not installed and not running are `skipped`.
[[nodiscard]] Findings judgeOllama(const OllamaState &state, const QList<Gpu> &gpus,
                                   const StoredEnvironment &environment);

/// The variables that the toggle stores; no actions if they are right already. It mends `ollama-igpu-dropped`, and
/// `ollama-model-evicted` where the limit is the cause. `machine` needs Part::Runtimes, for the HIP indices.
[[nodiscard]] Plan planOllamaSettings(const QList<Gpu> &chosen, const Machine &machine);
/// Has the executor carry out such a plan, restarts the tray, and confirms the settings from the log. If Ollama does
/// not come back, the plan is taken back. The restart unloads `OllamaState::loaded`, so ask first.
[[nodiscard]] Findings applyOllamaPlan(Host &host, const Plan &plan, const Task &task);

/// The "ollama" field of a sandbox profile that surveys to the same findings. It holds no path and no model's name.
/// For faults of your own, that field is such as {"faults": ["discovery-fails"]} (ollama-cpu-fallback),
/// {"settings": {"OLLAMA_MAX_LOADED_MODELS": "1"}} (ollama-model-evicted), or {} on a PC whose only GPU is an iGPU
/// other than gfx1151 (ollama-igpu-dropped). False is "not installed".
[[nodiscard]] Json toSandboxProfile(const OllamaState &state);

} // namespace tandem
