#include "core/ollama/pins.h"

#include "core/ollama/findings.h"
#include "core/ollama/settings.h"
#include "core/ollama/survey.h"
#include "core/ollama/variables.h"

#include <numeric>

namespace tandem::ollama {
namespace {

constexpr int portsToTry = 100;

// An iGPU that ROCm saw, and that Ollama dropped as such, is admitted once the toggle is on.
bool willBeOnRocm(const Gpu &gpu, const OllamaState &state) {
    QList<OllamaGpu> seen = state.gpus;
    for (const DroppedGpu &one : state.dropped) {
        if (one.reason == DroppedGpu::Reason::Integrated)
            seen += one.gpu;
    }
    seen.removeIf([](const OllamaGpu &one) { return !isOnRocm(one); });
    return findListed(seen, gpu) != nullptr;
}

QString derivedName(const QString &model, const Gpu &gpu, const QList<Gpu> &chosen) {
    const QString kind = gpu.kind == GpuKind::Integrated ? "-igpu" : "-dgpu";
    const bool hasTwin = std::ranges::count(chosen, gpu.kind, &Gpu::kind) > 1;
    return model + kind + (hasTwin ? u'-' + gpu.pci.section(u':', 1, 1) : QString());
}

bool isUsable(int port, const OllamaFacts &facts) {
    return facts.liveServerOn(port) || facts.freePorts.contains(port);
}

// Before it loads a model beside another, the scheduler wants that much system memory free, even for an iGPU that has
// memory of its own. A server with one model does not ask.
bool wouldUnloadOthers(const Pin &pin, const Gpu &gpu, const Sizing &sizing, const OllamaState &state) {
    const OllamaModel *model = findModel(state.models, pin.model);
    // A loaded model has taken its share of that memory already.
    if (!model || state.loaded.contains(pin.derived) || state.loaded.contains(pin.model))
        return false;
    const qint64 room = countedRoomOn(gpu, state);
    return room < roomOn(gpu, state) && !fits(sizing.shortenedTo(pin.context.value_or(0)).needOf(*model), room);
}

// A shorter context stands, though free memory comes and goes, until the user sets one.
int contextFor(const Pin &pin, const Gpu &gpu, const Sizing &sizing, const OllamaState &state) {
    const OllamaModel *model = findModel(state.models, pin.model);
    if (!model || (pin.context > 0 && sizing.isAutomatic && (model->ownContext == 0 || pin.port > 0)))
        return pin.context.value_or(0);
    return fitOn(gpu, *model, state, sizing).context;
}

// A derived model needs Vulkan off. Without another maker's card, Ollama may give every model a shorter context.
bool needsVulkanForContext(const QList<Gpu> &chosen, const Sizing &sizing, const OllamaState &state) {
    qint64 memory = 0;
    for (const OllamaGpu &gpu : state.gpus)
        memory += gpu.library == u"Vulkan" ? 0 : gpu.total;
    for (const Gpu &gpu : chosen)
        memory += findListed(state.gpus, gpu) ? 0 : gpu.memory;
    return sizing.isAutomatic && std::ranges::count(state.gpus, "Vulkan", &OllamaGpu::library) > 0 &&
           defaultContextFor(memory) < state.defaultContext;
}

// After a conversion the digests tell nothing, but two converted forms of the same weights are the same again.
bool hasSameWeights(const OllamaModel &derived, const OllamaModel &parent, const OwnedModel &owned) {
    return parent.hasDigest(owned.parentDigest) || (parent.mayBeConverted && parent.weights == derived.weights) ||
           (parent.isConverted() && !derived.isConverted());
}

// A server has one context for all its models.
void shareContexts(Pins &pins) {
    for (Pin &pin : pins) {
        for (const Pin &other : std::as_const(pins)) {
            const int theirs = other.context.value_or(0);
            if (pin.derived.isEmpty() && other.gpu == pin.gpu && theirs > 0)
                pin.context = pin.context > 0 ? std::min(*pin.context, theirs) : theirs;
        }
    }
}

// Left to itself, the server would go by the memory of its one GPU. Only then does it retry with less when that runs
// out.
QString serverContextFor(const Pin &pin, const Gpu &gpu, const Machine &machine) {
    const OllamaState &state = machine.ollama->state;
    if (const int set = numberOf(state.hasLog ? state.settings : machine.environment.newShell(), contextName); set > 0)
        return QString::number(set);
    qint64 memory = 0;
    for (const Gpu &one : machine.gpus)
        memory += one.memory;
    const int usual = state.defaultContext > 0 ? state.defaultContext : defaultContextFor(memory);
    const int wanted = pin.context > 0 ? *pin.context : usual;
    return wanted == defaultContextFor(gpu.memory) ? QString() : QString::number(wanted);
}

Finding judgeServer(const Pin &pin, const Gpu &gpu, const Machine &machine) {
    const QString address = Address::onLoopback(pin.port).url();
    const LiveServer &server = *machine.ollama->liveServerOn(pin.port);
    if (server.gpus.isEmpty())
        return Finding::warn(kinds::ollamaPinOnCpu, {pin.model, gpu.title(), address},
                             "inference compute: library=cpu");
    if (server.gpus.size() > 1 || !findListed(server.gpus, gpu))
        return Finding::fail(kinds::ollamaPinMissed, {pin.model, gpu.title()},
                             server.gpus[0].name + u' ' + server.gpus[0].pci);
    if (server.gpus[0].pci.isEmpty() && std::ranges::count(machine.gpus, gpu.name, &Gpu::name) > 1)
        return Finding::warn(kinds::ollamaPinUnproven, {pin.model, gpu.name, address}, server.gpus[0].name);
    return Finding::pass(kinds::ollamaPinnedServer, {pin.model, gpu.title(), address});
}

} // namespace

const Gpu *gpuOf(const Pin &pin, const Machine &machine) {
    const qsizetype place = matchGpus({pin.gpu}, machine.gpus).first();
    return place < 0 ? nullptr : &machine.gpus[place];
}

Result<Pins> routePins(Pins pins, const QList<Gpu> &chosen, const Sizing &sizing, const Machine &machine) {
    const OllamaState &state = machine.ollama->state;
    const bool canChoose = canChooseGpu(state.version) && state.hasLog;
    const bool derives =
        canChoose && std::ranges::all_of(chosen, [&](const Gpu &gpu) { return willBeOnRocm(gpu, state); });
    // While a mask hides a GPU, the log cannot tell whether ROCm would take it.
    const auto correctsMask = [](const Action &action) { return std::get<SetVariable>(action).name == maskName; };
    if (canChoose && !derives && std::ranges::any_of(planOllamaSettings(chosen, machine).actions, correctsMask))
        return Finding::fail(kinds::ollamaTurnOnFirst);
    QStringList crowded;
    for (Pin &pin : pins) {
        const Gpu *gpu = gpuOf(pin, machine);
        if (!gpu)
            continue;
        pin.context = contextFor(pin, *gpu, sizing, state);
        // An iGPU keeps its server, so that clients need not change their address as free memory comes and goes.
        if ((pin.port > 0 && gpu->kind == GpuKind::Integrated) || wouldUnloadOthers(pin, *gpu, sizing, state))
            crowded += gpu->pci;
    }
    if ((!derives || !crowded.isEmpty()) && !pins.isEmpty() && state.program.isEmpty())
        return Finding::fail(kinds::ollamaProgramMissing);

    const bool keepsVulkan = needsVulkanForContext(chosen, sizing, state);
    for (Pin &pin : pins) {
        const Gpu *gpu = gpuOf(pin, machine);
        if (!gpu)
            continue;
        pin.gpu = gpu->identity();
        if (!derives || keepsVulkan || crowded.contains(gpu->pci)) {
            pin.derived.clear();
            continue;
        }
        pin.port = 0;
        if (pin.derived.isEmpty())
            pin.derived = derivedName(pin.model, *gpu, chosen);
        if (const OllamaModel *there = findModel(state.models, pin.derived);
            there && !machine.ollama->owned.find(*there))
            return Finding::fail(kinds::ollamaNameTaken, {pin.derived});
    }
    shareContexts(pins);
    return withFreePorts(pins, machine);
}

QList<int> portsForServers(const OllamaState &state) {
    const int main = Address::parse(state.address).port;
    const int first = main + portsToTry > highestPort ? main - portsToTry : main + 1;
    QList<int> ports(portsToTry);
    std::iota(ports.begin(), ports.end(), first);
    // Any Ollama that is started without OLLAMA_HOST will want the default port.
    ports.removeOne(Address::parse({}).port);
    return ports;
}

Result<Pins> withFreePorts(Pins pins, const Machine &machine) {
    const OllamaFacts &facts = *machine.ollama;
    QMap<QString, int> ports;
    for (const Pin &pin : std::as_const(pins)) {
        if (isUsable(pin.port, facts))
            ports.insert(pin.gpu.pci, pin.port);
    }
    const QList<int> candidates = portsForServers(facts.state);
    for (Pin &pin : pins) {
        if (!pin.derived.isEmpty())
            continue;
        if (!ports.contains(pin.gpu.pci)) {
            const auto port = std::ranges::find_if(
                candidates, [&](int one) { return !ports.values().contains(one) && isUsable(one, facts); });
            if (port == candidates.end())
                return Finding::fail(kinds::ollamaNoFreePort, {candidates.first(), candidates.last()});
            ports.insert(pin.gpu.pci, *port);
        }
        pin.port = ports.value(pin.gpu.pci);
    }
    return pins;
}

std::optional<int> mainGpuFor(const Gpu &gpu, const OllamaState &state) {
    const OllamaGpu *admitted = findListed(state.gpus, gpu);
    if (!admitted || !isOnRocm(*admitted) || !canChooseGpu(state.version) ||
        switchOf(state.settings, vulkanName).value_or(true))
        return std::nullopt;
    // The number is a place in the list of admitted GPUs, which is in the order of their ids, if those are numbers.
    if (std::ranges::any_of(state.gpus, [](const OllamaGpu &one) { return QString::number(one.id.toInt()) != one.id; }))
        return std::nullopt;
    return static_cast<int>(std::ranges::count_if(state.gpus, [&](const OllamaGpu &other) {
        return isOnRocm(other) && other.id.toInt() < admitted->id.toInt();
    }));
}

Result<ShellEnvironment> serverVariables(const Gpu &gpu, const Pin &pin, const Machine &machine) {
    const ShellEnvironment stored = machine.environment.newShell();
    ShellEnvironment variables{{hostName, Address::onLoopback(pin.port).url()},
                               {igpuName, gpu.kind == GpuKind::Integrated ? "1" : "0"},
                               {contextName, serverContextFor(pin, gpu, machine)},
                               {limitName, valueOf(stored, limitName)},
                               // A starting server would delete what the main one is downloading.
                               {"OLLAMA_NOPRUNE", "1"}};
    // The tray's own settings may have changed these two.
    for (const QString &name : {modelsName, QStringLiteral("OLLAMA_NO_CLOUD")}) {
        if (machine.ollama->state.settings.contains(name))
            variables.insert(name, machine.ollama->state.settings.value(name));
    }
    for (const QString &mask : maskNames)
        variables.insert(mask, {});

    const OllamaGpu *admitted = findListed(machine.ollama->state.gpus, gpu);
    if (admitted && admitted->library == u"Vulkan") {
        variables.insert(maskName, "-1");
        variables.insert(vulkanName, "1");
        variables.insert("GGML_VK_VISIBLE_DEVICES", admitted->filterId.isEmpty() ? admitted->id : admitted->filterId);
        return variables;
    }
    const std::optional<int> index = hipIndexOf(gpu, machine);
    if (!index)
        return Finding::fail(kinds::ollamaGpuUnusable, {gpu.title()});
    variables.insert(maskName, QString::number(*index));
    variables.insert(vulkanName, "0");
    return variables;
}

bool isInPlace(const Pin &pin, const Machine &machine) {
    const Gpu *gpu = gpuOf(pin, machine);
    if (!gpu)
        return false;
    if (pin.derived.isEmpty()) {
        const OwnedServer *server = machine.ollama->owned.serverOn(pin.port);
        const Result<ShellEnvironment> wanted = serverVariables(*gpu, pin, machine);
        // With the main server stopped, what it would pass on is unknown.
        return server && machine.ollama->liveServerOn(pin.port) &&
               (!machine.ollama->state.running || (wanted && asOneText(*wanted) == server->variables));
    }
    const OllamaModel *derived = findModel(machine.ollama->state.models, pin.derived);
    const OllamaModel *parent = findModel(machine.ollama->state.models, pin.model);
    const OwnedModel *owned = derived ? machine.ollama->owned.find(*derived) : nullptr;
    return owned &&
           (!parent || (hasSameWeights(*derived, *parent, *owned) &&
                        derived->ownContext == (pin.context > 0 ? *pin.context : parent->ownContext))) &&
           derived->mainGpu && derived->mainGpu == mainGpuFor(*gpu, machine.ollama->state);
}

bool needsPlacing(const Pin &pin, const Machine &machine) {
    return gpuOf(pin, machine) && findModel(machine.ollama->state.models, pin.model) && !isInPlace(pin, machine);
}

Finding judgePin(const Pin &pin, const Machine &machine) {
    const Gpu *gpu = gpuOf(pin, machine);
    if (!gpu)
        return Finding::warn(kinds::ollamaPinGpuAbsent, {pin.model, pin.gpu.pci});
    const bool isThere = isInPlace(pin, machine);
    if (machine.ollama->state.running && !findModel(machine.ollama->state.models, pin.model) &&
        (!isThere || pin.derived.isEmpty()))
        return Finding::warn(kinds::ollamaPinModelGone, {pin.model}).onGpu(gpu->pci);
    if (!isThere) {
        return (machine.ollama->state.running ? Finding::warn(kinds::ollamaPinStale, {pin.model, gpu->title()})
                                              : Finding::skipped(kinds::ollamaPinWaits, {pin.model, gpu->title()}))
            .onGpu(gpu->pci);
    }
    const OllamaState &state = machine.ollama->state;
    const Sizing sizing = Sizing::of(state.settings, state.defaultContext);
    if (state.hasLog && (contextFor(pin, *gpu, sizing, state) > 0) != (pin.context > 0))
        return Finding::warn(kinds::ollamaPinStaleContext, {pin.model, gpu->title()}).onGpu(gpu->pci);
    if (!pin.derived.isEmpty() && wouldUnloadOthers(pin, *gpu, sizing, state))
        return Finding::warn(kinds::ollamaPinStaleMemory, {pin.model, gpu->title(), Bytes{state.freeMemory}})
            .onGpu(gpu->pci);
    return (pin.derived.isEmpty() ? judgeServer(pin, *gpu, machine)
                                  : Finding::pass(kinds::ollamaPinned, {pin.model, gpu->title(), pin.derived}))
        .onGpu(gpu->pci);
}

bool needOwnServer(const Pins &pins) {
    return std::ranges::count(pins, QString(), &Pin::derived) > 0;
}

std::optional<Finding> faultOfRecords(const OllamaFacts &facts) {
    return facts.pinsFault ? facts.pinsFault : facts.ownedFault;
}

} // namespace tandem::ollama
