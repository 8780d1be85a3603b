#include "core/apps/proof.h"

#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/apps/kinds.h"
#include "core/host/http.h"

#include <algorithm>

namespace tandem::apps {
namespace {

// A process that merely lists the GPUs holds a little on each.
constexpr qint64 leastBytesInUse = qint64{128} << 20;
constexpr qint64 clearLead = 4;
constexpr qsizetype mostPortsAsked = 4;

const QString processorName = QStringLiteral("cpu");

// ComfyUI lists its own device first, as "cuda:0 NAME : ALLOCATOR". SD.Next lists all that it sees, and marks none.
QString deviceNamedIn(const QByteArray &answer) {
    static const QRegularExpression decoration(R"(^\w+:\d+ | :( .*)?$| \[ZLUDA\])");
    const Result<QString> name = readJsonText(QString::fromUtf8(answer), {}, [](const Json &json) -> Result<QString> {
        if (json.is_array())
            return json.size() == 1 ? textOf(json.at(0), "gpu") : QString();
        return textOf(json.at("devices").at(0), "name");
    });
    return name ? QString(*name).remove(decoration).trimmed() : QString();
}

QString askApp(const Host &host, const App &app, const Processes &processes, const Task &task) {
    const QString endpoint = kindTable().byId(app.kind).endpoint;
    for (const int port : endpoint.isEmpty() ? QList<int>() : host.portsOf(processes).mid(0, mostPortsAsked)) {
        const http::Response response = host.askLoopback(port, endpoint, task);
        if (const QString name = response.status == 200 ? deviceNamedIn(response.body) : QString(); !name.isEmpty())
            return name;
    }
    return {};
}

// Null for twins, since the apps give no address.
const Gpu *onlyGpuNamed(const QString &name, const Machine &machine) {
    QList<const Gpu *> named;
    for (const Gpu &gpu : machine.gpus) {
        const bool isNamed = gpu.name == name || std::ranges::any_of(machine.stacks, [&](const Stack &stack) {
                                 const HipDevice *device = stack.deviceFor(gpu);
                                 return device && device->name == name;
                             });
        if (isNamed)
            named += &gpu;
    }
    return named.size() == 1 ? named.first() : nullptr;
}

const Gpu *gpuHeldBy(const Processes &processes, const QList<ProcessMemory> &counters, const Machine &machine) {
    QHash<QString, qint64> held;
    for (const ProcessMemory &memory : counters) {
        if (std::ranges::any_of(processes, [&](const auto &one) { return one.process.id == memory.process; }))
            held[memory.luid] += memory.bytes;
    }
    for (const Gpu &gpu : machine.gpus) {
        const qint64 own = held.value(gpu.luid.toLower());
        if (own >= leastBytesInUse &&
            std::ranges::count_if(held, [own](qint64 bytes) { return bytes * clearLead > own; }) == 1)
            return &gpu;
    }
    return nullptr;
}

AppProof proofOf(const App &app, const Gpu *gpu, const QString &witness, const Machine &machine) {
    if (!gpu)
        return {.finding = Finding::skipped(kinds::appRunsUnknown, {app.name})};
    const bool isAstray = app.pin && pinnedGpu(*app.pin, machine.gpus) != gpu;
    const Finding finding =
        isAstray ? Finding::warn(kinds::appRunsOnOther, {app.name, gpu->title(), app.pin->gpuName}, witness)
                 : Finding::pass(kinds::appRunsOn, {app.name, gpu->name}, witness);
    return {gpu->pci, witness, finding.onGpu(gpu->pci)};
}

Json jsonOf(const App &app, const Machine &machine, const QMap<QString, AppProof> &proofs) {
    const Gpu *pinned = app.pin ? pinnedGpu(*app.pin, machine.gpus) : nullptr;
    const Gpu *taken = app.torchBuild == TorchBuild::Rocm ? gpuTakenBy(app, machine) : nullptr;
    const AppProof proof = proofs.value(app.id);
    return {{"id", app.id},
            {"kind", app.kind},
            {"name", app.name},
            {"path", app.path},
            {"python", app.hasPython() ? Json(app.python.program("python")) : Json()},
            {"torch", textOrNull(app.torch)},
            {"zluda", app.usesZluda},
            {"gpu", pinned    ? Json(pinned->pci)
                    : app.pin ? Json(app.pin->gpu.pci)
                              : Json()},
            {"shortcuts", app.pin.value_or(AppPin()).shortcuts},
            {"remedies", app.pin.value_or(AppPin()).remedies},
            {"wouldUse", taken ? Json(taken->pci) : Json()},
            {"running", proofs.contains(app.id)
                            ? Json{{"gpu", textOrNull(proof.gpu)}, {"witness", textOrNull(proof.witness)}}
                            : Json()}};
}

} // namespace

QMap<QString, AppProof> proveApps(const Host &host, const Machine &machine, const Task &task) {
    QList<App> apps = machine.apps->apps;
    apps.removeIf([](const App &app) { return !app.hasPython(); });
    QStringList folders;
    for (const App &app : std::as_const(apps))
        folders += app.python.folder;
    const QList<Processes> users = host.programsRunningFrom(folders);
    std::optional<QList<ProcessMemory>> counters;
    QMap<QString, AppProof> proofs;
    for (qsizetype i = 0; i < apps.size() && !task.isCancelled(); ++i) {
        if (users[i].isEmpty())
            continue;
        const App &app = apps[i];
        const QString name = askApp(host, app, users[i], task);
        if (name == processorName) {
            proofs.insert(app.id, {{}, "endpoint", Finding::warn(kinds::appRunsOnCpu, {app.name}, "endpoint")});
        } else if (const Gpu *named = onlyGpuNamed(name, machine)) {
            proofs.insert(app.id, proofOf(app, named, "endpoint", machine));
        } else {
            counters = counters ? counters : host.gpuMemoryOfProcesses();
            proofs.insert(app.id, proofOf(app, gpuHeldBy(users[i], *counters, machine), "counters", machine));
        }
    }
    return proofs;
}

Json toJson(const Machine &machine, const QMap<QString, AppProof> &proofs) {
    Json listed = Json::array();
    for (const App &app : machine.apps->apps)
        listed.push_back(jsonOf(app, machine, proofs));
    return listed;
}

} // namespace tandem::apps
