#include "core/sandbox/ollama/simulated_server.h"

#include "core/ollama/variables.h"

#include <QDateTime>

namespace tandem::sandbox {
namespace {

using namespace ollama;
using Reason = DroppedGpu::Reason;

constexpr int layerCount = 40;
const QStringList bundledArchs{"gfx1030", "gfx1100", "gfx1101", "gfx1102", "gfx1150", "gfx1151", "gfx1200", "gfx1201"};

QString quoted(QString text) {
    return u'"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

QString sizeText(qint64 bytes) {
    return quoted(QString::number(static_cast<double>(bytes) / (1 << 30), 'f', 1) + " GiB");
}

QString fieldsOf(const OllamaGpu &gpu) {
    return QStringLiteral("id=%1 filter_id=%2 library=%3 compute=%4 name=%3%1 description=%5 pci_id=%6")
        .arg(gpu.id, quoted(gpu.filterId), gpu.library, quoted(gpu.arch), quoted(gpu.name), quoted(gpu.pci));
}

bool isVisible(const QString &mask, qsizetype index) {
    return mask.isEmpty() || mask.split(u',').contains(QString::number(index));
}

} // namespace

SimulatedServer::SimulatedServer(const OllamaProfile &profile, ShellEnvironment variables, bool isFirst, Json &record)
    : m_profile(profile), m_variables(std::move(variables)), m_isFirst(isFirst),
      m_isRecent(canChooseGpu(profile.version)), m_record(record) {
    m_record.emplace("loaded", Json::array());
    m_record.emplace("lines", Json::array());
    discover();
}

void SimulatedServer::discover() {
    if (m_isFirst && m_profile.admitted) {
        m_gpus = *m_profile.admitted;
        m_dropped = m_profile.dropped;
        return;
    }
    for (const auto &[fault, reason] :
         {std::pair("discovery-fails", Reason::DiscoveryFailed), std::pair("driver-too-old", Reason::DriverTooOld)}) {
        if (m_profile.faults.contains(fault)) {
            m_dropped += DroppedGpu{reason};
            return;
        }
    }
    QString mask = valueOf(m_variables, maskName);
    if (mask.isEmpty())
        mask = valueOf(m_variables, "CUDA_VISIBLE_DEVICES");
    const auto mayUse = [only = valueOf(m_variables, libraryName)](const char *library) {
        return only.isEmpty() || only.startsWith(library);
    };
    const bool hasVulkan = switchOf(m_variables, vulkanName).value_or(m_isRecent) && mayUse("vulkan");
    for (qsizetype i = 0; i < m_profile.gpus.size(); ++i) {
        OllamaGpu gpu = m_profile.gpus[i];
        const bool hasKernels = bundledArchs.contains(gpu.arch);
        const bool isSeenByRocm = isVisible(mask, i) && mayUse("rocm");
        if (isSeenByRocm && !hasKernels)
            m_dropped += DroppedGpu{Reason::NoKernels, gpu};
        if (isSeenByRocm && hasKernels)
            gpu.library = "ROCm";
        else if (hasVulkan && isVisible(valueOf(m_variables, "GGML_VK_VISIBLE_DEVICES"), i))
            gpu.library = "Vulkan";
        else
            continue;
        gpu.filterId = QString::number(i);
        gpu.id = QString::number(std::ranges::count(m_gpus, gpu.library, &OllamaGpu::library));
        const bool byDefault = gpu.library == u"ROCm" && gpu.arch == u"gfx1151";
        if (gpu.integrated && m_isRecent && !switchOf(m_variables, igpuName).value_or(byDefault))
            m_dropped += DroppedGpu{Reason::Integrated, gpu};
        else
            m_gpus += gpu;
    }
}

int SimulatedServer::port() const {
    return Address::parse(m_variables.value(hostName)).port;
}

QString SimulatedServer::error() const {
    if (m_profile.faults.contains("port-busy") || (!m_isFirst && m_profile.faults.contains("restart-fails"))) {
        return QStringLiteral("Error: listen tcp 127.0.0.1:%1: bind: Only one usage of each socket address "
                              "(protocol/network address/port) is normally permitted.")
            .arg(port());
    }
    return m_profile.faults.contains("server-dies") ? "Error: the server ended (simulated)" : QString();
}

int SimulatedServer::defaultContext() const {
    qint64 total = 0;
    for (const OllamaGpu &gpu : m_gpus)
        total += gpu.total;
    if (m_isFirst && m_profile.admitted)
        return m_profile.defaultContext;
    return total >> 30 >= 47 ? 262144 : total >> 30 >= 23 ? 32768 : 4096;
}

QString SimulatedServer::line(const QString &message, const QString &fields) const {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(1767258000 + m_record.value("id", 0), Qt::UTC);
    return "time=" + time.toString(Qt::ISODateWithMs) + " level=INFO source=simulated.go:1 msg=" + quoted(message) +
           (fields.isEmpty() ? QString() : u' ' + fields);
}

QString SimulatedServer::configLine() const {
    ShellEnvironment shown{
        {hostName, Address::parse(m_variables.value(hostName)).url()},
        {limitName, QString::number(numberOf(m_variables, limitName))},
        {contextName, QString::number(numberOf(m_variables, contextName))},
        {"OLLAMA_LOAD_TIMEOUT", m_variables.value("OLLAMA_LOAD_TIMEOUT", "5m0s")},
        {"OLLAMA_NUM_PARALLEL", QString::number(std::max(numberOf(m_variables, "OLLAMA_NUM_PARALLEL"), 1))},
        {libraryName, valueOf(m_variables, libraryName)},
        {"OLLAMA_SCHED_SPREAD", switchOf(m_variables, "OLLAMA_SCHED_SPREAD").value_or(false) ? "true" : "false"},
        {vulkanName, switchOf(m_variables, vulkanName).value_or(m_isRecent) ? "true" : "false"}};
    for (const QString &name : m_isRecent ? maskNames + QStringList{igpuName} : maskNames)
        shown.insert(name, valueOf(m_variables, name));
    if (m_variables.contains(modelsName))
        shown.insert(modelsName, m_variables.value(modelsName));
    QStringList entries;
    for (auto one = shown.cbegin(); one != shown.cend(); ++one)
        entries += one.key() + u':' + *one;
    return line("server config", "env=" + quoted("map[" + entries.join(u' ') + u']'));
}

QByteArray SimulatedServer::log() const {
    if (!error().isEmpty())
        return error().toUtf8() + '\n';
    const QString bound = Address::parse(m_variables.value(hostName)).bindsEverything ? "[::]" : "127.0.0.1";
    QStringList lines{
        configLine(),
        line(QStringLiteral("Listening on %1:%2 (version %3)").arg(bound).arg(port()).arg(m_profile.version))};
    static const QStringList messages{"dropping integrated GPU; to enable, set OLLAMA_IGPU_ENABLE=1",
                                      "dropping ROCm device \u2014 no rocblas support for gfx target",
                                      "AMD driver is too old. Update your AMD driver to enable GPU inference.",
                                      "failure during llama-server GPU discovery"};
    for (const DroppedGpu &one : m_dropped) {
        lines += line(messages[static_cast<int>(one.reason)],
                      one.reason == Reason::NoKernels ? "gfx_target=" + quoted(one.gpu.arch) : fieldsOf(one.gpu));
    }
    for (const OllamaGpu &gpu : m_gpus) {
        lines +=
            line("inference compute", fieldsOf(gpu) + (gpu.integrated ? " type=iGPU" : " type=discrete") +
                                          " total=" + sizeText(gpu.total) + " available=" + sizeText(gpu.available));
    }
    if (m_gpus.isEmpty())
        lines += line("inference compute", "id=cpu library=cpu name=cpu description=cpu");
    lines += line("vram-based default context", "default_num_ctx=" + QString::number(defaultContext()));
    return (lines + m_record.at("lines").get<QStringList>()).join(u'\n').toUtf8() + '\n';
}

qint64 SimulatedServer::freeOn(const OllamaGpu &gpu) const {
    qint64 free = gpu.available;
    for (const Json &model : loaded())
        free -= textOf(model, "pci") == gpu.pci ? model.at("size_vram").get<qint64>() : 0;
    return free;
}

// availableMemoryForGPU() in Ollama's server/sched.go.
qint64 SimulatedServer::countedOn(const OllamaGpu &gpu) const {
    const bool isCapped = m_isRecent && gpu.integrated && m_profile.freeRam > 0 && m_profile.freeRam < freeOn(gpu);
    return isCapped ? m_profile.freeRam : freeOn(gpu);
}

// Discrete beats integrated, and then more free memory wins.
const OllamaGpu *SimulatedServer::bestOf(const std::function<bool(const OllamaGpu &)> &allows) const {
    const auto rank = [&](const OllamaGpu &gpu) { return std::pair(!gpu.integrated, countedOn(gpu)); };
    const OllamaGpu *best = nullptr;
    for (const OllamaGpu &gpu : m_gpus) {
        if (allows(gpu) && (!best || rank(gpu) > rank(*best)))
            best = &gpu;
    }
    return best;
}

void SimulatedServer::unload(const QString &weights) {
    std::erase_if(m_record["loaded"].get_ref<Json::array_t &>(),
                  [&](const Json &model) { return textOf(model, "weights") == weights; });
}

Json SimulatedServer::load(const OllamaModel &model, std::optional<int> mainGpu) {
    const int asked = m_isRecent ? mainGpu.value_or(-1) : -1;
    for (const Json &there : loaded()) {
        if (textOf(there, "weights") == model.weights && there.at("mainGpu") == asked)
            return there;
    }
    unload(model.weights);
    int context = model.ownContext > 0 ? model.ownContext : numberOf(m_variables, contextName);
    if (context == 0)
        context = std::max(defaultContext(), 4096);
    if (model.trainedContext > 0 && context > model.trainedContext)
        context = model.trainedContext;
    const int parallel =
        model.isSerial || !model.generates ? 1 : std::max(numberOf(m_variables, "OLLAMA_NUM_PARALLEL"), 1);
    const qint64 need = model.size + model.bytesPerToken * context * parallel;

    // main_gpu is a place among the GPUs of one library. Where none has that place, llama-server refuses it.
    const auto isAsked = [&](const OllamaGpu &gpu) { return gpu.id.toInt() == asked; };
    const bool isChosen = asked >= 0 && !m_gpus.isEmpty();
    if (isChosen && !bestOf(isAsked))
        return {{"error", "invalid value for main_gpu: " + std::to_string(asked)}};
    const auto hasRoom = [&](const OllamaGpu &gpu) { return need <= countedOn(gpu) * 80 / 100; };
    const auto choose = [&] { return isChosen ? bestOf(isAsked) : bestOf(hasRoom); };
    const int set = numberOf(m_variables, limitName);
    const auto limit = static_cast<size_t>(set > 0 ? set : 3 * std::max<qsizetype>(m_gpus.size(), 1));
    // The first model is loaded whatever it needs. The one to unload is chosen without regard to its GPU.
    while (!loaded().empty() && (loaded().size() >= limit || (!m_gpus.isEmpty() && (!choose() || !hasRoom(*choose())))))
        m_record["loaded"].erase(0);

    const OllamaGpu *gpu = choose() ? choose() : bestOf([](const OllamaGpu &) { return true; });
    const qint64 onGpu = gpu ? std::clamp<qint64>(freeOn(*gpu), 0, need) : 0;
    logLoad(model, gpu, static_cast<int>(layerCount * onGpu / std::max<qint64>(need, 1)), isChosen);
    m_record["loaded"].push_back(
        {{"name", model.name},
         {"weights", model.weights},
         {"size", need},
         {"size_vram", onGpu},
         {"context_length", context},
         {"pci", gpu ? gpu->pci : QString()},
         {"mainGpu", asked},
         {"process", 100000 * (m_record.value("id", size_t{0}) + 1) + m_record["lines"].size()}});
    return loaded().back();
}

void SimulatedServer::logLoad(const OllamaModel &model, const OllamaGpu *gpu, int layers, bool wasAsked) {
    const QString arguments = R"( --model C:\Users\Demo\.ollama\models\blobs\)" + model.weights + " --port 50000";
    QStringList lines;
    if (m_isRecent) {
        if (gpu && m_gpus.size() > 1)
            lines += line(wasAsked ? "selecting requested single GPU for llama-server model"
                                   : "selecting single GPU for llama-server model",
                          fieldsOf(*gpu));
        lines += line("starting llama-server", "cmd=" + quoted("llama-server.exe" + arguments));
        if (gpu) {
            lines += QStringLiteral("llama_model_load_from_file_impl: using device %1 (%2) (%3) - %4 MiB free")
                         .arg(gpu->library + u'0', gpu->name, gpu->pci, QString::number(freeOn(*gpu) >> 20));
        }
        lines += QStringLiteral("load_tensors: offloaded %1/%2 layers to GPU").arg(layers).arg(layerCount);
    } else {
        const QString layout =
            gpu ? QStringLiteral("%1[ID:%2 Layers:%1(0..%3)]").arg(layers).arg(gpu->id).arg(layers - 1) : "[]";
        lines += line("starting runner", "cmd=" + quoted("ollama.exe runner" + arguments));
        lines += line("load", "request=" + quoted("{Operation:commit GPULayers:" + layout + " MainGPU:0}"));
    }
    for (const QString &one : std::as_const(lines))
        m_record["lines"].push_back(one);
}

} // namespace tandem::sandbox
