#include "core/gpu/listing/one_line.h"

#include <QRegularExpression>
#include <QVarLengthArray>

#include <algorithm>

namespace tandem::listing {
namespace {

using Role = ListedGpu::Role;
using WideView = std::u16string_view;

void take(ListedGpu &gpu, QStringView group, const QString &text) {
    if (group == u"key")
        gpu.key = text;
    else if (group == u"name")
        gpu.name = text.trimmed();
    else if (group == u"arch")
        gpu.arch = archIn(text);
    else if (group == u"pci")
        gpu.pci = pciIn(text);
    else if (group == u"memory")
        gpu.memory = bytesIn(text);
    else if (group == u"uma")
        gpu.integrated = text == u"1";
    else if (group == u"vulkan")
        gpu.tool = Tool::LlamaVulkan;
}

/// Reads the groups that the pattern has of: key, name, arch, pci, memory, uma and vulkan.
OneLineForm form(Tool tool, const char *words, const char *pattern, Role role = Role::Listed) {
    const QRegularExpression expression(pattern);
    const QStringList groups = expression.namedCaptureGroups();
    return {words, [=](const QString &line) -> std::optional<ListedGpu> {
                const QRegularExpressionMatch match = expression.match(line);
                if (!match.hasMatch())
                    return std::nullopt;
                ListedGpu gpu{.tool = tool, .role = role};
                for (int i = 1; i <= match.lastCapturedIndex(); ++i) {
                    if (match.capturedLength(i) > 0)
                        take(gpu, groups[i], match.captured(i));
                }
                if (tool == Tool::AmdSmi || tool == Tool::RocmSmi)
                    gpu.isAmd = true;
                return gpu;
            }};
}

/// Ollama logs key=value, with quotes around a value that has spaces. Some pastes escape or double those quotes.
class Fields {
public:
    explicit Fields(const QString &line) {
        const auto *start = reinterpret_cast<const char16_t *>(line.constData());
        const char16_t *end = start + line.size();
        for (const char16_t *at = start, *key = start; at < end; ++at) {
            if (*at == u' ')
                key = at + 1;
            else if (*at == u'=')
                m_fields.push_back({{key, at}, {at + 1, end}});
        }
    }

    /// The value of the first of these keys that has one.
    [[nodiscard]] QString value(std::initializer_list<WideView> keys) const {
        for (const WideView key : keys) {
            const auto *field = std::ranges::find(m_fields, key, &Field::key);
            const size_t first = field == m_fields.end() ? WideView::npos : field->rest.find_first_not_of(u"\"\\");
            if (first == WideView::npos || field->rest[first] == u' ')
                continue;
            const WideView text = field->rest.substr(first);
            return QStringView(text.substr(0, text.find_first_of(first > 0 ? u"\"\\" : u"\"\\ "))).toString();
        }
        return {};
    }

private:
    struct Field {
        WideView key;
        WideView rest;
    };
    QVarLengthArray<Field, 24> m_fields;
};

std::optional<ListedGpu> readOllama(const QString &line, Role role) {
    static const QRegularExpression backendName(R"(^(?:ROCm|Vulkan|CUDA)\d+$)");
    const Fields fields(line);
    ListedGpu gpu{.role = role,
                  .key = fields.value({u"id", u"gpu", u"device"}),
                  .name = fields.value({u"description", u"name"}),
                  .arch = archIn(fields.value({u"compute", u"gfx", u"gpu_type", u"gfx_target"})),
                  .pci = pciIn(fields.value({u"pci_id"})),
                  .memory = bytesIn(fields.value({u"total"})),
                  .freeMemory = bytesIn(fields.value({u"available"}))};
    if (gpu.key.isEmpty())
        return std::nullopt;
    if (gpu.key.startsWith(u"ROCm"))
        gpu.key.remove(0, 4);
    if (!gpu.name.contains(u' '))
        gpu.name.remove(backendName);
    // Some messages give the library's folder instead of its name; they are all about ROCm.
    const QString library = fields.value({u"library"}).toLower();
    const bool isOther = library == u"cpu" || library == u"cuda" || library == u"metal" || library == u"oneapi";
    gpu.tool = isOther || library.endsWith(u"vulkan") ? Tool::OllamaOther : Tool::OllamaHip;
    if (gpu.tool == Tool::OllamaHip ? !library.contains(u"cuda") : library == u"cpu")
        gpu.isAmd = gpu.tool == Tool::OllamaHip;
    const QString type = fields.value({u"type"});
    if (type == u"iGPU" ||
        (role == Role::Skipped && (line.contains(u"integrated GPU") || line.contains(u"Radeon iGPU"))))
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
        form(Tool::CollectEnv, "gpu models and configuration",
             R"(configuration ?: (?!Could not|GPU \d)(?<name>.{0,120}?)(?: ?\((?<arch>gfx\w+)\S*\)|NoGCNArch\w+))"),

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
