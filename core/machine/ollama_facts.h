#pragma once

#include "core/base/json_form.h"
#include "core/gpu/gpu.h"
#include "core/host/servers.h"

/// Ollama's part of Machine.
namespace tandem {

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
TANDEM_JSON_FORM(OllamaGpu, id, library, name, arch, pci, integrated, total, available, filterId)

/// A GPU that Ollama saw and left out, or all of them where the log names none.
struct DroppedGpu {
    enum class Reason { Integrated, NoKernels, DriverTooOld, DiscoveryFailed };
    Reason reason = Reason::Integrated;
    OllamaGpu gpu;
    bool operator==(const DroppedGpu &) const = default;
};
TANDEM_JSON_FORM(DroppedGpu, reason, gpu)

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
TANDEM_JSON_FORM(OllamaModel, name, digest, weights, size, bytesPerToken, trainedContext, ownContext, mainGpu,
                 generates, isSerial, parent, tuning, mayBeConverted, otherDigests, shadow)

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
TANDEM_JSON_FORM(OllamaState, installed, program, running, hasTray, version, address, isOpenToNetwork, trouble, hasLog,
                 settings, defaultContext, gpus, dropped, freeMemory, models, loaded)

/// A model that belongs on one GPU.
struct Pin {
    QString model;
    GpuIdentity gpu;
    QString derived; ///< The model that carries the choice of GPU; empty where the GPU has a server of its own.
    int port = 0;    ///< That server's.
    /// The shorter context with which it fits the GPU, or zero for the usual one. No value until that is worked out.
    std::optional<int> context;
    bool operator==(const Pin &) const = default;
};
TANDEM_JSON_FORM(Pin, model, gpu, derived, port, context)

using Pins = QList<Pin>;

/// A model that Tandem created for a pin.
struct OwnedModel {
    QString name;
    QString digest; ///< Empty while it is being made.
    QString parent;
    QString parentDigest;
    QString tuning; ///< As OllamaModel has it. It may be unknown.
};
TANDEM_JSON_FORM(OwnedModel, name, digest, parent, parentDigest, tuning)

struct OwnedResources {
    QList<OwnedModel> models;
    QList<OwnedServer> servers;

    [[nodiscard]] bool isEmpty() const { return models.isEmpty() && servers.isEmpty(); }
    /// Null unless Tandem made this model, and nobody has replaced it since.
    [[nodiscard]] const OwnedModel *find(const OllamaModel &model) const;
    [[nodiscard]] const OwnedServer *serverOn(int port) const;
};
TANDEM_JSON_FORM(OwnedResources, models, servers)

/// One of Tandem's own servers that is running.
struct LiveServer {
    int port = 0;
    QList<OllamaGpu> gpus;
    QStringList loaded;
};
TANDEM_JSON_FORM(LiveServer, port, gpus, loaded)

/// Ollama, and what Tandem has done to it.
struct OllamaFacts {
    OllamaState state;
    bool isOn = false;
    bool hasStoredContext = false; ///< The stored context length is the toggle's, and cuts that of every model.
    Pins pins;                     ///< None while the toggle is off.
    bool wantsSignIn = true;       ///< Whether the pins' servers are to start again when the user signs in.
    OwnedResources owned;
    std::optional<Finding> pinsFault; ///< Why the pins could not be read.
    std::optional<Finding> ownedFault;
    QMap<QString, QByteArray> files; ///< The pins' file and the sign-in script, by path, where they exist.

    QList<LiveServer> servers;
    QList<int> freePorts; ///< Enough for a server on each GPU, and those of the pins that are free.
    bool mayStartPrograms = true;
    ShellEnvironment inherited; ///< Ollama's variables that Tandem's own environment adds to the stored ones.

    /// Null unless Tandem's server on this port is running.
    [[nodiscard]] const LiveServer *liveServerOn(int port) const;
};
TANDEM_JSON_FORM(OllamaFacts, state, isOn, hasStoredContext, pins, wantsSignIn, owned, pinsFault, ownedFault, files,
                 servers, freePorts, mayStartPrograms, inherited)

} // namespace tandem
