#include "core/gpu/listing/one_line.h"

#include <QRegularExpression>

#include <algorithm>

namespace tandem::listing {
namespace {

using Role = ListedGpu::Role;

/// Reads the groups that the pattern has of: key, name, arch, pci, memory, uma and vulkan.
OneLineForm form(Tool tool, const char *words, const char *pattern, Role role = Role::Listed) {
    const QRegularExpression expression(pattern);
    const QStringList groups = expression.namedCaptureGroups();
    return {words, [=](const QString &line) -> std::optional<ListedGpu> {
                const QRegularExpressionMatch match = expression.match(line);
                if (!match.hasMatch())
                    return std::nullopt;
                const auto group = [&](const char *name) {
                    return match.captured(static_cast<int>(groups.indexOf(QLatin1String(name))));
                };
                const auto parsed = [&](const char *name, auto parse) {
                    const QString text = group(name);
                    return text.isEmpty() ? decltype(parse(text))() : parse(text);
                };
                ListedGpu gpu{.tool = group("vulkan").isEmpty() ? tool : Tool::LlamaVulkan,
                              .role = role,
                              .key = group("key"),
                              .name = group("name").trimmed(),
                              .arch = parsed("arch", archIn),
                              .pci = parsed("pci", pciIn),
                              .memory = parsed("memory", bytesIn)};
                if (const QString uma = group("uma"); !uma.isEmpty())
                    gpu.integrated = uma == u"1";
                if (tool == Tool::AmdSmi || tool == Tool::RocmSmi)
                    gpu.isAmd = true;
                return gpu;
            }};
}

// Ollama logs key=value, with quotes around a value that has spaces. Some pastes escape or double those quotes.
QString field(const QString &line, const char *key) {
    const QString start = u' ' + QString::fromLatin1(key) + u'=';
    const qsizetype at = line.indexOf(start);
    if (at < 0)
        return {};
    const QStringView rest = QStringView(line).mid(at + start.size());
    const auto isQuote = [](QChar letter) { return letter == u'"' || letter == u'\\'; };
    const auto *first = std::find_if_not(rest.begin(), rest.end(), isQuote);
    const bool hasSpaces = first != rest.begin() && first != rest.end() && *first != u' ';
    const auto *last = std::find_if(first, rest.end(),
                                    [&](QChar letter) { return isQuote(letter) || (letter == u' ' && !hasSpaces); });
    return QStringView(first, last).toString();
}

QString firstField(const QString &line, std::initializer_list<const char *> keys) {
    for (const char *key : keys) {
        if (QString value = field(line, key); !value.isEmpty())
            return value;
    }
    return {};
}

std::optional<ListedGpu> readOllama(const QString &line, Role role) {
    static const QRegularExpression backendName(R"(^(?:ROCm|Vulkan|CUDA)(\d+)$)");
    ListedGpu gpu{.role = role,
                  .key = firstField(line, {"id", "gpu", "device"}),
                  .name = firstField(line, {"description", "name"}),
                  .arch = archIn(firstField(line, {"compute", "gfx", "gpu_type", "gfx_target"})),
                  .pci = pciIn(field(line, "pci_id")),
                  .memory = bytesIn(field(line, "total")),
                  .freeMemory = bytesIn(field(line, "available"))};
    if (gpu.key.isEmpty())
        return std::nullopt;
    gpu.key.replace(backendName, "\\1");
    gpu.name.remove(backendName);
    // Some messages give the library's folder instead of its name; they are all about ROCm.
    const QString library = field(line, "library").toLower();
    const bool isOther = library == u"cpu" || library == u"cuda" || library == u"metal" || library == u"oneapi";
    gpu.tool = isOther || library.endsWith(u"vulkan") ? Tool::OllamaOther : Tool::OllamaHip;
    if (gpu.tool == Tool::OllamaHip ? !library.contains(u"cuda") : library == u"cpu")
        gpu.isAmd = gpu.tool == Tool::OllamaHip;
    const QString type = field(line, "type");
    if (line.contains(u"integrated GPU") || line.contains(u"Radeon iGPU") || type == u"iGPU")
        gpu.integrated = true;
    else if (type == u"discrete")
        gpu.integrated = false;
    if (gpu.arch.isEmpty() && line.contains(u"too old"))
        gpu.arch = archIn(line);
    return gpu;
}

OneLineForm ollama(const char *words, Role role) {
    return {words, [role](const QString &line) { return readOllama(line, role); }};
}

} // namespace

const std::vector<OneLineForm> &oneLineForms() {
    static const std::vector<OneLineForm> forms{
        ollama("inference compute", Role::Listed),
        ollama("amdgpu is supported|msg=\"hip device|verifying if device is supported|verifying gpu is supported",
               Role::Used),
        ollama("dropping integrated gpu|radeon igpu detected|amdgpu is not supported|amdgpu too old|"
               "dropping rocm device|t fully initialize",
               Role::Skipped),

        form(Tool::LlamaHip, ", gfx|, compute capability",
             R"(Device (?<key>\d+): (?<name>[^,]{1,120}), (?:(?<arch>gfx\w+)|compute capability))"
             R"((?:.{0,80}VRAM: (?<memory>\d+ MiB))?)"),
        // The driver's label follows the name. Mesa's "(RADV NAVI21)" is part of the name.
        form(Tool::LlamaVulkan, "uma:",
             R"((?|ggml_vulkan: (?<key>\d+) =|Vulkan(?<key>\d+):|ggml_vulkan: Using) (?<name>[^|]{1,160}?))"
             R"((?: \((?!RADV )[^()]*\))? \| uma: (?<uma>[01]))"),
        form(Tool::LlamaHip, "mib free",
             R"(using device (?:ROCm|HIP|CUDA|(?<vulkan>Vulkan))(?<key>\d+) \((?<name>.{1,160}?)\))"
             R"((?: \((?:(?<pci>[0-9a-fA-F:.]+)|unknown id)\))? - )",
             Role::Used),
        form(Tool::LlamaHip, "mib free",
             R"((?:ROCm|HIP|CUDA|(?<vulkan>Vulkan))(?<key>\d+) ?: (?<name>.{1,160}?) \((?<memory>\d+ MiB), )"),
        form(Tool::LlamaHip, "registered device",
             R"(registered device (?:ROCm|HIP|CUDA|(?<vulkan>Vulkan))(?<key>\d+) \((?<name>.{1,160})\))"),

        // A row of amd-smi's summary: the address, the name, and then the load, as a share or not available.
        form(Tool::AmdSmi, "0000:|0001:|0002:|0003:",
             R"((?:^|\| )(?<pci>\w{4}:\w\w:\w\w\.\d) (?:\.\.\.)? ?(?<name>[^|]{1,40}) \| (?:N/A|[\d.]+ ?%))"),
        form(Tool::RocmSmi, "card series:|pci bus:|gfx version:",
             R"(GPU\[(?<key>\d+)\] ?: (?:Card [Ss]eries: (?<name>.+)|PCI Bus: (?<pci>\S+)|GFX Version: (?<arch>\S+)))"),
        form(Tool::ClInfo, "-- device #", R"(-- Device #(?<key>\d+): (?:(?<arch>gfx\S+)|(?<name>.+)))"),

        form(Tool::Script, "deviceproperties(",
             R"((?:(?<![\w:.])(?<key>\d\d?)\]?:? )?_CudaDeviceProperties\(name='(?<name>[^']*)')"
             R"((?:.{0,60}gcnArchName='(?<arch>[^']*)')?(?:, total_memory=(?<memory>\d+MB))?)"),
        form(Tool::Script, "radeon|instinct",
             R"((?i)(?:(?:device|gpu|cuda|hip|dev)[ :#\[]{0,2}|^\W{0,3}|\[)(?<key>\d\d?)\]?(?: name)?[ :=-]{1,3}'?)"
             R"((?<name>(?:AMD |Radeon)(?:\(TM\)|(?!gfx)[\w ]){1,60})(?:.{0,60}?(?<arch>gfx\w+))?)"),
        form(Tool::Script, "gfx1|gfx9", R"((?:^\W{0,3}|AMD arch: )(?<arch>gfx\w+)\W{0,3}$)"),
    };
    return forms;
}

} // namespace tandem::listing
