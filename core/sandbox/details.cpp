#include "core/sandbox/details.h"

#include "core/base/win_path.h"
#include "core/sandbox/profile.h"

#include <algorithm>

namespace tandem::sandbox {
namespace {

const QMap<QString, std::pair<QString, int>> probeErrors{{"runtime-blocked", {"load", 4551}},
                                                         {"runtime-not-loaded", {"load", 126}},
                                                         {"gpu-out-of-memory", {"list", 2}},
                                                         {"kernel-not-accepted", {"list", 209}},
                                                         {"hip-call-failed", {"list", 999}}};
const QStringList probeEndings{"probe-crashed", "probe-hung", "probe-missing", "hip-dll-shadowed", "app-control-block"};

qsizetype choiceOf(const Json &json, const char *key, const QStringList &choices) {
    const qsizetype choice = choices.indexOf(json.value(key, choices.first()));
    if (choice < 0)
        throw std::invalid_argument((QString(key) + " is one of: " + choices.join(", ")).toStdString());
    return choice;
}

Finding indexAnswerOf(const Json &index) {
    const QString id = index.at("finding").get<QString>();
    const Sentences *kind = sentencesFor(id);
    if (!kind)
        throw std::invalid_argument("there is no finding " + id.toStdString());
    QList<Argument> arguments;
    for (const QString &argument : index.value("arguments", QStringList()))
        arguments += argument;
    return Finding::of(*kind, id == u"index-answers" ? Status::Pass : Status::Fail, arguments,
                       textOf(index, "evidence"));
}

Health healthOf(const Json &json) {
    Health health{.system = static_cast<SystemKind>(choiceOf(json, "system", systemIds)),
                  .kernelVersion = textOf(json, "kernel"),
                  .userNames = {textOf(json, "userName")},
                  .hostNames = {textOf(json, "hostName")},
                  .tdrDelay = json.value("tdrDelay", 0),
                  .codePage = json.value("codePage", 0),
                  .memory = json.value("ramMiB", 0) * mebibyte,
                  .gpuDevice = static_cast<Health::GpuDevice>(choiceOf(json, "gpuDevice", gpuDeviceIds)),
                  .gccWithoutHeaders = textOf(json, "gccWithoutHeaders")};
    if (json.value("logReadable", true))
        health.resets = json.value("gpuResets", QStringList());
    for (const Json &gpu : json.value("staleGpus", Json::array_t()))
        health.absentAdapters +=
            Adapter{.name = textOf(gpu, "name"), .vendor = "1002", .device = textOf(gpu, "deviceId").toUpper()};
    if (json.contains("index"))
        health.indexAnswer = indexAnswerOf(json.at("index"));
    return health;
}

PretendRuntime runtimeOf(const Json &json) {
    PretendRuntime runtime{.path = json.at("path").get<QString>(),
                           .compiler = textOf(json, "compiler"),
                           .version = textOf(json, "version"),
                           .fault = textOf(json, "fault"),
                           .failsInExchange = json.value("inExchange", false),
                           .evidence = textOf(json, "evidence")};
    if (json.contains("lists"))
        runtime.lists = json.at("lists").get<QStringList>();
    if (!runtime.fault.isEmpty())
        choiceOf(json, "fault", probeErrors.keys() + probeEndings);
    return runtime;
}

} // namespace

std::optional<std::pair<QString, int>> probeErrorOf(const QString &fault) {
    return probeErrors.contains(fault) ? std::optional(probeErrors.value(fault)) : std::nullopt;
}

Details parseDetails(const Json &json) {
    Details details{.health = healthOf(json),
                    .systemProxy = textOf(json, "systemProxy"),
                    .blockedPrograms = json.value("blockedPrograms", QStringList())};
    const Json builtIn = json.value("builtIn", Json::object());
    for (const auto &[name, value] : builtIn.get_ref<const Json::object_t &>())
        details.builtIn.insert(QString::fromStdString(name).toUpper(), value.get<QString>());
    for (const Json &library : json.value("libraries", Json::array_t()))
        details.libraries.insert(winpath::key(library.at("path").get<QString>()),
                                 {textOf(library, "version"), library.value("imports", QStringList())});
    const Json drives = json.value("drives", Json::object());
    for (const auto &[name, free] : drives.get_ref<const Json::object_t &>()) {
        details.drives.insert(QString::fromStdString(name).toUpper(),
                              free == false ? std::nullopt
                                            : std::optional(static_cast<qint64>(free.get<double>() * 1024) * mebibyte));
    }
    for (const Json &runtime : json.value("runtimes", Json::array_t()))
        details.runtimes += runtimeOf(runtime);
    const QString driversRuntime = QStringLiteral(R"(C:\Windows\System32\amdhip64_7.dll)");
    if (json.value("faults", QStringList()).contains("driver-lacks-kpack")) {
        details.runtimes += PretendRuntime{.path = driversRuntime, .fault = "runtime-not-loaded"};
        details.libraries[winpath::key(driversRuntime)].imports += "rocm_kpack.dll";
    }
    details.isDriversRuntimeBroken = std::ranges::any_of(details.runtimes, [&](const PretendRuntime &runtime) {
        return winpath::same(runtime.path, driversRuntime) && runtime.fault == u"runtime-not-loaded";
    });
    if (json.contains("pythons"))
        details.pythons.emplace();
    for (const Json &python : json.value("pythons", Json::array_t()))
        *details.pythons += PretendPython{python.at("path").get<QString>(), textOf(python, "version"),
                                          python.value("fitsWheels", true), python.value("makesVenvs", true)};
    const Json venv = json.value("venv", Json::object());
    if (venv.contains("torchDistributed"))
        details.torchDistributed = venv.at("torchDistributed").get<bool>();
    details.torchError = textOf(venv, "torchError");
    return details;
}

} // namespace tandem::sandbox
