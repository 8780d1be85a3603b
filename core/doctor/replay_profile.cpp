#include "core/doctor/replay_profile.h"
#include "core/machine/stacks.h"

#include "core/base/win_path.h"
#include "core/doctor/findings.h"
#include "core/env/environment_json.h"
#include "core/env/path_list.h"
#include "core/gpu/findings.h"
#include "core/gpu/identify.h"
#include "core/machine/report_json.h"

#include <QRegularExpression>

#include <algorithm>

namespace tandem {
namespace {

constexpr int mebibyteShift = 20;
constexpr double gibibyte = 1 << 30;

Json gibibytesOf(std::optional<qint64> bytes) {
    return bytes ? Json(static_cast<double>(*bytes >> mebibyteShift << mebibyteShift) / gibibyte) : Json(false);
}

// What is unknown is left out: the simulator would take a zero at its word.
Json linkOf(const PciLink &link) {
    Json json{{"maxGeneration", link.maxGeneration}, {"maxWidth", link.maxWidth}};
    if (link.generation > 0)
        json["generation"] = link.generation;
    if (link.width > 0)
        json["width"] = link.width;
    return json;
}

// A replay does not read it. It shows which devices on the way to the CPU the system gives a link for.
Json chainOf(const Adapter &adapter) {
    Json chain = Json::array();
    for (const PciNode &node : adapter.chain)
        chain.push_back({{"id", node.id}, {"link", linkOf(node.link)}});
    return chain;
}

Json gpuOf(const Adapter &adapter) {
    return {{"name", adapter.name},
            {"adapterName", adapter.name},
            {"vendor", adapter.vendor},
            {"deviceId", adapter.device},
            {"subsystem", adapter.subsystem},
            {"revision", adapter.revision},
            {"pci", adapter.pci},
            {"luid", adapter.luid},
            {"dedicatedMiB", adapter.memory >> mebibyteShift},
            {"barMiB", adapter.largestBar >> mebibyteShift},
            {"problemCode", adapter.problemCode},
            {"systemIndex", adapter.systemIndex},
            {"docked", valueOrNull(adapter.docked)},
            {"link", linkOf(adapter.link)},
            {"pciChain", chainOf(adapter)},
            {"driver", {{"version", adapter.driverVersion}, {"adrenalin", adapter.adrenalinVersion}}},
            {"faults", Json::array()}};
}

void addRuntimesView(Json &json, const Gpu &gpu, const Examination &state) {
    const bool isOverridden = !state.isWindows() && state.view().variable("HSA_OVERRIDE_GFX_VERSION");
    json.update({{"name", gpu.name},
                 {"arch", isOverridden ? builtArchOf(gpu) : gpu.arch},
                 {"kind", kindId(gpu.kind)},
                 {"pci", gpu.pci},
                 {"memoryMiB", gpu.memory >> mebibyteShift}});
    if (state.clues().usedBytes.contains(gpu.pci))
        json["usedMiB"] = state.clues().usedBytes.value(gpu.pci) >> mebibyteShift;
    if (!gpu.listedByHip)
        json["faults"].push_back("hidden-from-hip");
    if (state.clues().exchange && std::ranges::any_of(state.clues().exchange->pairs, [&](const GpuPair &pair) {
            return pair.to == gpu.pci && !(pair.runtimeCopy.isRight() && pair.stagedCopy.isRight());
        }))
        json["faults"].push_back("peer-copy-flips-bit");
    if (state.clues().exchange && std::ranges::any_of(state.clues().exchange->pairs, [&](const GpuPair &pair) {
            return pair.from == gpu.pci && pair.copiesTooSoon();
        }))
        json["faults"].push_back("peer-copy-race");
}

// The machine's GPUs are its AMD adapters in their order, and then those that only a runtime lists.
Json gpusOf(const Examination &state) {
    Json gpus = Json::array();
    auto gpu = state.machine.gpus.begin();
    for (const Adapter &adapter : state.machine.devices.adapters) {
        gpus.push_back(gpuOf(adapter));
        if (adapter.isAmd())
            addRuntimesView(gpus.back(), *gpu++, state);
    }
    for (; gpu != state.machine.gpus.end(); ++gpu) {
        gpus.push_back({{"deviceId", ""}, {"luid", gpu->luid}, {"faults", {"hidden-from-system"}}});
        addRuntimesView(gpus.back(), *gpu, state);
    }
    // A profile needs an address for each.
    for (int i = 0; i < static_cast<int>(gpus.size()); ++i) {
        if (textOf(gpus[i], "pci").isEmpty())
            gpus[i]["pci"] = pciAddress(0xffff, i, 0, 0);
    }
    return gpus;
}

Json runtimesOf(const Examination &state) {
    Json runtimes = Json::array();
    for (const Stack &stack : state.machine.stacks) {
        Json json{{"path", stack.runtime}, {"compiler", stack.compiler}, {"lists", Json::array()}};
        if (stack.kind == Stack::Kind::Sdk)
            json["version"] = stack.version;
        for (const HipDevice &device : stack.devices) {
            while (static_cast<int>(json["lists"].size()) < device.mask())
                json["lists"].push_back("rejected");
            json["lists"].push_back(device.pci);
        }
        const bool madeExchange = state.clues().exchange && state.clues().exchange->runtime == stack.runtime;
        if (const std::optional<Finding> failure = madeExchange ? state.clues().exchange->failure : stack.failure) {
            const bool wasShadowed = failure->is(kinds::hipDllShadowed);
            json.update({{"fault", failure->id},
                         {"inExchange", madeExchange},
                         {"evidence", wasShadowed ? stack.loadedRuntime : failure->evidence}});
        }
        runtimes.push_back(json);
    }
    return runtimes;
}

// The DLLs between a runtime and one that lacks an import are left out, so the runtime leads straight to it.
QStringList importsOf(const QString &path, const Examination &state) {
    QStringList names = state.clues().missingImports.value(path);
    if (std::ranges::count(state.machine.stacks, path, &Stack::runtime) == 0)
        return names;
    for (const QString &other : state.clues().missingImports.keys()) {
        if (other != path && winpath::same(winpath::parent(other), winpath::parent(path)))
            names += winpath::fileName(other);
    }
    return names;
}

void addFiles(Json &profile, const Examination &state) {
    QStringList libraries = state.clues().runtimeCopies + state.clues().missingImports.keys();
    QStringList files;
    for (const Stack &stack : state.machine.stacks) {
        libraries += stack.runtime;
        const BlasKernels kernels = state.clues().blas.value(stack.runtime);
        for (const QString &arch : kernels.archs)
            files += kernels.folder + "/library/TensileLibrary_lazy_" + arch + ".dat";
    }
    libraries.removeDuplicates();
    for (const QString &path : state.isWindows() ? libraries : QStringList()) {
        profile["libraries"].push_back({{"path", path},
                                        {"version", state.clues().libraryVersions.value(winpath::key(path))},
                                        {"imports", importsOf(path, state)}});
    }
    profile["programs"] = state.clues().hipcc.isEmpty() ? files : files << state.clues().hipcc;
    for (const RocmFolder &named : state.clues().rocmFolders) {
        if (named.exists)
            profile["folders"].push_back(named.folder);
    }
    QMap<QString, Json> pipFiles;
    for (const PipSetting &setting : state.clues().pipSettings) {
        const bool isBare = setting.name == u"proxy" && !setting.value.contains("://");
        pipFiles[setting.file]["path"] = setting.file;
        pipFiles[setting.file][setting.name.toStdString()] = isBare ? "http://" + setting.value : setting.value;
    }
    for (const Json &file : std::as_const(pipFiles))
        profile["pipFiles"].push_back(file);
}

Json venvOf(const Examination &state) {
    static const QRegularExpression related("^(rocm|amd-torch|torch(vision|audio)?$|triton)");
    const Venv &venv = state.machine.venv;
    Json json{{"sitePackages", venv.sitePackages.mid(venv.folder.size() + 1)},
              {"packages", Json::object()},
              {"pythonWorks", venv.pythonWorks},
              {"unpacked", !venv.sdkRoot.isEmpty()},
              {"hasRuntime", state.machine.venvStack() != nullptr},
              {"movedFrom", state.clues().lostPython},
              {"unfinished", venv.unfinished},
              {"torchError", state.clues().torchError}};
    for (const QString &name : venv.packages.keys().filter(related))
        json["packages"][name.toStdString()] = venv.packages.value(name);
    if (!venv.damaged.isEmpty())
        json["damaged"] = venv.damaged;
    if (const std::optional<Finding> &failure = state.machine.earlierSdkFailure)
        json["sdkFailure"] = failure->evidence;
    if (state.clues().torchDistributed)
        json["torchDistributed"] = *state.clues().torchDistributed;
    return json;
}

// Of Path, only the entries that lead to some part of ROCm are anybody's business.
QString relatedEntries(const QString &path, const Examination &state) {
    QStringList entries = PathList(path).folders();
    entries.removeIf([&](const QString &entry) {
        const auto isIn = [&](const QString &file) { return winpath::same(winpath::parent(file), entry); };
        return !looksLikeRocm(entry) && !isIn(state.clues().hipcc) &&
               std::ranges::none_of(state.clues().runtimeCopies, isIn) &&
               !winpath::same(entry,
                              winpath::join(state.view().variable("SystemRoot").value_or(QString()), "System32"));
    });
    return entries.join(u';');
}

Json variablesOf(Scope scope, const Examination &state) {
    static const QRegularExpression related(
        R"(^(HIP_PATH(_\d+)?|(ROCM|LLVM|HIP_DEVICE_LIB)_PATH|HIP_PLATFORM|(HIP|ROCR|CUDA|GGML_VK)_VISIBLE_DEVICES|)"
        R"(GPU_DEVICE_ORDINAL|GPU_ENABLE_PAL|HSA_OVERRIDE_GFX_VERSION(_\d+)?|HSA_ENABLE_DXG_DETECTION|)"
        R"(OLLAMA_(HOST|IGPU_ENABLE|VULKAN|MAX_LOADED_MODELS|NUM_PARALLEL|CONTEXT_LENGTH|SCHED_SPREAD|KEEP_ALIVE))$)");
    static const QRegularExpression relatedOnWindows(
        R"(^(PATH|TEMP|PYTHONUTF8|PIP_(CACHE_DIR|(EXTRA_)?INDEX_URL)|(HTTPS|ALL|PIP)_PROXY)$)");
    const ShellEnvironment shell = state.machine.environment.newShell();
    // Null takes away what every profile has.
    Json variables{{"Path", nullptr}, {"TEMP", nullptr}};
    for (const auto &[spelling, value] : state.machine.environment.in(scope).entries()) {
        const QString name = state.isWindows() ? spelling.toUpper() : spelling;
        if (!name.contains(related) && !(state.isWindows() && name.contains(relatedOnWindows)))
            continue;
        // What a value refers to may be left out.
        QString text = value.type == StoredValue::Type::Expand ? expandReferences(value.text, shell) : value.text;
        if (isPathName(name))
            text = relatedEntries(text, state);
        else if (name.endsWith("_PROXY") && !text.isEmpty() && !text.contains("://"))
            text.prepend("http://");
        variables[(isPathName(name) ? pathName : name).toStdString()] = toJson(StoredValue{.text = text});
    }
    return variables;
}

void addWindows(Json &profile, const Examination &state) {
    const SystemInfo system = state.machine.system.value_or(SystemInfo());
    profile.update({{"windowsBuild", system.windowsBuild},
                    {"vcRuntime", system.vcRuntimeVersion},
                    {"msvc", system.msvcVersion},
                    {"windowsSdk", system.windowsSdkVersion},
                    {"longPaths", system.longPaths},
                    {"smartAppControl", QStringList{"off", "on", "evaluating"}.at(static_cast<int>(system.appControl))},
                    {"codePage", state.clues().health.codePage},
                    {"tdrDelay", state.clues().health.tdrDelay},
                    {"systemProxy", state.clues().systemProxy},
                    {"pythons", Json::array()},
                    {"settings", toJson(state.request.settings)}});
    profile["settings"].erase("helperFolder");
    for (const char *name : {"SYSTEMROOT", "PROGRAMFILES", "PROGRAMDATA", "USERPROFILE", "APPDATA", "LOCALAPPDATA"}) {
        if (state.machine.environment.builtIn.contains(name))
            profile["builtIn"][name] = state.machine.environment.builtIn.value(name);
    }
    for (const Python &python : state.machine.pythons.value_or(QList<Python>())) {
        profile["pythons"].push_back({{"path", python.path},
                                      {"version", python.version.toString()},
                                      {"fitsWheels", python.fitsWheels},
                                      {"makesVenvs", python.makesVenvs}});
        if (!python.ownVcRuntime.isEmpty())
            profile["libraries"].push_back({{"path", vcRuntimeBeside(python.path)}, {"version", python.ownVcRuntime}});
    }
    for (auto drive = state.clues().scratchSpace.begin(); drive != state.clues().scratchSpace.end(); ++drive)
        profile["drives"][drive.key().toStdString()] = gibibytesOf(*drive);
    profile["drives"][state.request.settings.root.left(2).toUpper().toStdString()] =
        gibibytesOf(state.machine.freeBytes);
    if (state.machine.venv.exists)
        profile["venv"] = venvOf(state);
    if (const std::optional<Finding> &answer = state.clues().indexAnswer) {
        profile["index"] = {{"finding", answer->wording.isEmpty() ? answer->id : answer->id + u'/' + answer->wording},
                            {"arguments", Json::array()},
                            {"evidence", answer->evidence}};
        for (const Argument &argument : answer->arguments)
            profile["index"]["arguments"].push_back(argumentText(argument));
    }
}

// These hold only hardware's names and the profile's own words.
const QStringList unscrubbedMembers{"gpus",   "staleGpus",       "ticks",  "knownGpus", "lists",
                                    "layout", "layoutAtSetUp",   "system", "gpuDevice", "type",
                                    "fault",  "smartAppControl", "finding"};

} // namespace

Json replayProfileOf(const Examination &state, Scrubber &scrubber) {
    const Health &health = state.clues().health;
    Json profile{
        {"system", systemIds[static_cast<int>(health.system)]},
        {"gpus", gpusOf(state)},
        {"peers", state.clues().exchange && std::ranges::any_of(state.clues().exchange->pairs, &GpuPair::isDirect)},
        {"ramMiB", health.memory >> mebibyteShift},
        {"logReadable", health.resets.has_value()},
        {"gpuResets", health.resets.value_or(QStringList())},
        {"driverRuntime", false},
        {"runtimes", runtimesOf(state)},
        {"environment", {{"user", variablesOf(Scope::User, state)}, {"machine", variablesOf(Scope::Machine, state)}}}};
    for (const Dock &dock : state.machine.devices.docks)
        profile["docks"].push_back({{"name", dock.name}, {"audioOnly", dock.showsAudioOnly}});
    for (const Adapter &absent : health.absentAdapters)
        profile["staleGpus"].push_back({{"name", absent.name}, {"deviceId", absent.device}});
    profile["ollama"] = toSandboxProfile(state.machine.ollama->state);
    addFiles(profile, state);
    if (state.isWindows()) {
        addWindows(profile, state);
    } else {
        profile.update({{"kernel", health.kernelVersion},
                        {"gpuDevice", gpuDeviceIds[static_cast<int>(health.gpuDevice)]},
                        {"gccWithoutHeaders", health.gccWithoutHeaders}});
    }
    scrubber.json(profile, unscrubbedMembers);
    return profile;
}

} // namespace tandem
