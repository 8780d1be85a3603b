#include "core/sandbox/ollama/ollama_profile.h"

#include "core/ollama/server_log.h"
#include "core/ollama/variables.h"
#include "core/sandbox/profile.h"

#include <QCryptographicHash>
#include <QDir>

namespace tandem {
namespace sandbox {
namespace {

const QStringList knownFaults{"discovery-fails", "driver-too-old", "port-busy",         "server-dies",
                              "not-answering",   "restart-fails",  "stream-error",      "not-json",
                              "load-stalls",     "wrong-answer",   "tray-ignores-quit", "half-installed"};

// A folder that was made before profiles had this field gets that of the profile which it was made from.
Json fieldOf(const Json &pc) {
    if (pc.contains("ollama") || !pc.contains("description"))
        return pc.value("ollama", Json(false));
    for (const QFileInfo &file : QDir(":/sandbox/profiles").entryInfoList(QDir::Files)) {
        const Json embedded = Json::parse(readFile(file.filePath())->toStdString());
        if (embedded.value("description", Json()) == pc.at("description"))
            return embedded.value("ollama", Json(false));
    }
    return false;
}

Json gpuToProfile(const OllamaGpu &gpu) {
    return {{"id", gpu.id},   {"library", gpu.library},       {"name", gpu.name},   {"arch", gpu.arch},
            {"pci", gpu.pci}, {"integrated", gpu.integrated}, {"total", gpu.total}, {"available", gpu.available}};
}

OllamaGpu gpuFromProfile(const Json &json) {
    return {textOf(json, "id"),
            textOf(json, "library"),
            textOf(json, "name"),
            textOf(json, "arch"),
            textOf(json, "pci"),
            json.value("integrated", false),
            json.value("total", qint64{0}),
            json.value("available", qint64{0})};
}

QList<OllamaGpu> gpusOf(const Json &pc) {
    QList<OllamaGpu> gpus;
    for (const Json &gpu : pc.at("gpus")) {
        if (gpu.value("vendor", QString("1002")) != u"1002" || gpu.value("problemCode", 0) != 0)
            continue;
        OllamaGpu one{.name = textOf(gpu, "name"),
                      .arch = textOf(gpu, "arch").section(u':', 0, 0),
                      .pci = textOf(gpu, "pci"),
                      .integrated = textOf(gpu, "kind") == u"integrated",
                      .total = gpu.value("memoryMiB", 0) * mebibyte};
        one.available = std::max<qint64>(one.total - gpu.value("usedMiB", 0) * mebibyte, 0);
        gpus += one;
    }
    return gpus;
}

} // namespace

ShellEnvironment variablesIn(const Json &object, const char *key) {
    ShellEnvironment variables;
    const Json members = object.value(key, Json::object());
    for (const auto &member : members.items())
        variables.insert(QString::fromStdString(member.key()), member.value().get<QString>());
    return variables;
}

QString digestOf(const QString &content) {
    return QString::fromLatin1(QCryptographicHash::hash(content.toUtf8(), QCryptographicHash::Sha256).toHex());
}

Json toProfile(const OllamaModel &model) {
    Json json{{"name", model.name},
              {"weights", model.weights},
              {"bytes", model.size},
              {"bytesPerToken", model.bytesPerToken},
              {"context", model.trainedContext},
              {"numCtx", model.ownContext},
              {"generates", model.generates}};
    if (model.mainGpu)
        json["mainGpu"] = *model.mainGpu;
    if (model.isSerial)
        json["serial"] = true;
    return json;
}

OllamaModel modelFromProfile(const Json &json) {
    const QString name = json.at("name").get<QString>();
    const QString weights = json.value("weights", name);
    Json content = json;
    content.erase("olderDigest");
    return {.name = name.contains(u':') ? name : name + ":latest",
            .digest = digestOf(QString::fromStdString(content.dump())),
            .weights = ollama::weightsIn(weights).isEmpty() ? "sha256-" + digestOf(weights) : weights,
            .size = json.at("bytes").get<qint64>(),
            .bytesPerToken = json.value("bytesPerToken", qint64{0}),
            .trainedContext = json.value("context", 0),
            .ownContext = json.value("numCtx", 0),
            .mainGpu = json.contains("mainGpu") ? std::optional(json.at("mainGpu").get<int>()) : std::nullopt,
            .generates = json.value("generates", true),
            .isSerial = json.value("serial", false),
            .parent = textOf(json, "parent"),
            .mayBeConverted = !json.value("converted", false)};
}

OllamaProfile parseOllamaProfile(const Json &pc) {
    const Json field = fieldOf(pc);
    if (field.is_null() || field == false)
        return {};
    if (!field.is_object())
        throw std::invalid_argument("ollama is an object, or false");
    OllamaProfile profile{.installed = true,
                          .isReal = field.value("real", false),
                          .running = field.value("running", true),
                          .hasTray = field.value("tray", true),
                          .version = field.value("version", QString("0.30.11")),
                          .folder = field.value("folder", QString(R"(%LOCALAPPDATA%\Programs\Ollama)")),
                          .settings = variablesIn(field, "settings"),
                          .traySettings = variablesIn(field, "traySettings"),
                          .faults = field.value("faults", QStringList()),
                          .gpus = gpusOf(pc),
                          .freeRam = field.value("freeRamMiB", 0) * mebibyte,
                          .defaultContext = field.value("defaultContext", 0)};
    for (const QString &fault : std::as_const(profile.faults)) {
        if (!knownFaults.contains(fault))
            throw std::invalid_argument("Ollama's faults are " + knownFaults.join(", ").toStdString());
    }
    for (const Json &model : field.value("models", Json::array_t()))
        profile.models += modelFromProfile(model);
    if (field.contains("admitted"))
        profile.admitted.emplace();
    for (const Json &gpu : field.value("admitted", Json::array_t()))
        profile.admitted->append(gpuFromProfile(gpu));
    for (const Json &gpu : field.value("dropped", Json::array_t())) {
        const qsizetype reason = ollama::reasonIds.indexOf(textOf(gpu, "reason"));
        if (reason < 0)
            throw std::invalid_argument("a reason is one of " + ollama::reasonIds.join(", ").toStdString());
        profile.dropped += DroppedGpu{static_cast<DroppedGpu::Reason>(reason), gpuFromProfile(gpu)};
    }
    return profile;
}

} // namespace sandbox

Json toSandboxProfile(const OllamaState &state) {
    using namespace ollama;
    if (!state.installed && !state.trouble)
        return false;
    Json field{{"running", state.running || state.hasTray},
               {"tray", state.running ? state.hasLog : state.hasTray},
               {"faults", Json::array()},
               {"models", Json::array()}};
    if (state.running)
        field["version"] = state.version;
    if (state.freeMemory > 0)
        field["freeRamMiB"] = state.freeMemory / sandbox::mebibyte;
    static const QMap<QString, QString> faults{{"ollama-port-busy", "port-busy"},
                                               {"ollama-server-died", "server-dies"},
                                               {"ollama-not-answering", "not-answering"},
                                               {"ollama-bad-reply", "not-json"}};
    if (state.trouble && faults.contains(state.trouble->id)) {
        field["faults"].push_back(faults.value(state.trouble->id));
        field["running"] = true;
    }
    if (state.isOpenToNetwork)
        field["settings"]["OLLAMA_HOST"] = "0.0.0.0";
    for (const QString &name :
         managedNames + maskNames + QStringList{"OLLAMA_NUM_PARALLEL", "OLLAMA_SCHED_SPREAD", libraryName}) {
        if (state.settings.contains(name))
            field["settings"][name.toStdString()] = state.settings.value(name);
    }
    QStringList weights;
    for (OllamaModel model : state.models) {
        // The digest of a public model's weights would name it.
        weights += model.weights.isEmpty() ? model.name : model.weights;
        model.weights = "weights-" + QString::number(weights.indexOf(weights.last()) + 1);
        model.name = "model-" + QString::number(weights.size());
        field["models"].push_back(sandbox::toProfile(model));
    }
    if (!state.hasLog)
        return field;

    field["defaultContext"] = state.defaultContext;
    field["admitted"] = field["dropped"] = Json::array();
    for (const OllamaGpu &gpu : state.gpus)
        field["admitted"].push_back(sandbox::gpuToProfile(gpu));
    for (const DroppedGpu &one : state.dropped) {
        field["dropped"].push_back(sandbox::gpuToProfile(one.gpu));
        field["dropped"].back()["reason"] = reasonIds[static_cast<int>(one.reason)];
        // No restart cures these two.
        if (one.reason == DroppedGpu::Reason::DriverTooOld)
            field["faults"].push_back("driver-too-old");
        else if (one.reason == DroppedGpu::Reason::DiscoveryFailed && state.gpus.isEmpty())
            field["faults"].push_back("discovery-fails");
    }
    return field;
}

} // namespace tandem
