#include "core/gpu/listing/blocks.h"

#include <QRegularExpression>

#include <cstring>

namespace tandem::listing {
namespace {

using View = std::string_view;

constexpr size_t longestValue = 300;
constexpr int amdVendor = 0x1002;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool isInWord(char letter) {
    return isDigit(letter) || isSmallLetter(letter) || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           letter == '.';
}

View after(View text, const char *skipped) {
    return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

// A label may follow a prompt, a quote mark or a time stamp. "Name" may not follow a word, as in "Vendor Name".
bool standsAlone(const Label &label, View line, size_t end) {
    const size_t start = end - std::strlen(label.text);
    if (start > 0 && isInWord(line[start - 1]) && std::strchr(label.text, ' ') == nullptr)
        return false;
    if (label.tool != Tool::None && label.field != Field::Memory)
        return true;
    const bool followsWord = start > 1 && line[start - 1] == ' ' && isSmallLetter(line[start - 2]);
    return std::strchr(label.text, ' ') != nullptr || (!followsWord && line.substr(start).starts_with(label.text));
}

std::optional<QString> valueAfter(const Label &label, View rest) {
    if (label.field == Field::Echo)
        return QString();
    const View separator = after(rest, "\"\\ \t");
    const bool isJson = rest.starts_with('"') || rest.starts_with("\\\"");
    const bool hasColon = separator.starts_with(':') || (separator.starts_with('=') && label.tool == Tool::VulkanInfo);
    const bool isJoined = !rest.empty() && isInWord(rest.front());
    if (!hasColon && (label.needsColon || (isJoined && label.field != Field::Heading)))
        return std::nullopt;
    View value = after(separator.substr(hasColon ? 1 : 0), " \t");
    if (isJson) {
        const bool isString = value.starts_with('"') || value.starts_with('\\');
        value = after(value, "\"\\");
        value = value.substr(0, value.find_first_of(isString ? "\"\\" : ",}"));
    }
    if ((label.field == Field::Heading || label.field == Field::Restart) && (value.empty() || !isDigit(value.front())))
        return std::nullopt;
    QString text = patternText(value.substr(0, longestValue));
    while (!text.isEmpty() && QStringView(u"\"'`|,: ").contains(text.back()))
        text.chop(1);
    return text;
}

bool fits(const Label &label, const QString &value, View rest) {
    if (label.field == Field::Memory && label.tool == Tool::RocmInfo)
        return value.endsWith(u") KB");
    if (label.field == Field::Address)
        return value.contains(u"B#") || !pciIn(value).isEmpty();
    if (label.field != Field::Heading)
        return true;
    // vulkaninfo writes "GPU0:", amd-smi "GPU: 0", and hipInfo's list of peers "device#0".
    bool isNumber = false;
    return value.toInt(&isNumber) >= 0 && isNumber && isDigit(rest.front()) == (label.tool == Tool::VulkanInfo);
}

// "0x1002", "1002h", "4098" or rocminfo's "29772(0x744c)".
int numberOf(const QString &value) {
    const QString number = value.section(u'(', 0, 0);
    return number.endsWith(u'h') ? number.chopped(1).toInt(nullptr, 16) : number.toInt(nullptr, 0);
}

QString addressOf(const QMap<Field, QString> &values) {
    static const QRegularExpression topology(R"(B#(-?\d+), D#(\d+), F#(\d+))");
    const auto number = [&](Field field) { return numberOf(values.value(field)); };
    if (const QRegularExpressionMatch match = topology.match(values.value(Field::Address)); match.hasMatch())
        return pciAddress(0, match.captured(1).toInt() & 0xff, match.captured(2).toInt(), match.captured(3).toInt());
    if (values.contains(Field::Address))
        return pciIn(values.value(Field::Address));
    if (const int id = number(Field::BdfId); id > 0)
        return pciAddress(0, (id >> 8) & 0xff, (id >> 3) & 0x1f, id & 7);
    bool hasBus = false;
    const int bus = values.value(Field::Bus).toInt(&hasBus);
    return hasBus ? pciAddress(number(Field::Domain), bus, number(Field::Slot), 0) : QString();
}

void describe(ListedGpu &gpu, const QMap<Field, QString> &values) {
    const QString name = values.value(Field::Name);
    const QString board = values.value(Field::Board);
    const QString type = values.value(Field::Type);
    const bool nameIsTarget = name.startsWith(u"gfx");
    gpu.name = !board.isEmpty() && board != u"N/A" ? board : nameIsTarget ? QString() : name;
    gpu.arch = archIn(nameIsTarget ? name : values.value(Field::Arch));
    gpu.pci = addressOf(values);
    gpu.memory = bytesIn(values.value(Field::Memory));
    if (const QString uuid = values.value(Field::Uuid); QString(uuid).remove(u'0').remove(u'-').size() > 0)
        gpu.uuid = uuid;
    if (const int device = numberOf(values.value(Field::Device)); device > 0)
        gpu.deviceId = QString::number(device, 16).toUpper();
    if (const int vendor = numberOf(values.value(Field::Vendor)); vendor > 0 || gpu.tool == Tool::AmdSmi)
        gpu.isAmd = vendor == amdVendor || vendor == 0;
    // Only a set flag is proof: older runtimes leave it at zero for every GPU.
    const QString flag = values.value(Field::Integrated);
    if (flag == u"1" || flag == u"Yes" || values.value(Field::Apu).contains(u"APU") || type.contains(u"INTEGRATED"))
        gpu.integrated = true;
    else if (type.contains(u"DISCRETE"))
        gpu.integrated = false;
}

bool isGpu(Tool tool, const QMap<Field, QString> &values) {
    if (values.contains(Field::Type))
        return values.value(Field::Type).contains(u"GPU");
    return tool != Tool::RocmInfo || !values.contains(Field::Name) || values.value(Field::Name).startsWith(u"gfx");
}

} // namespace

std::span<const Label> labels() {
    static constexpr Label table[] = {
        {"Name", Tool::None, Field::Name},
        {"Device Type", Tool::None, Field::Type, false, false},

        {"device#", Tool::HipInfo, Field::Heading, true, false},
        {"gcnArchName", Tool::HipInfo, Field::Arch, true},
        {"isIntegrated", Tool::HipInfo, Field::Integrated, true},
        {"pciBusID", Tool::HipInfo, Field::Bus, true},
        {"pciDeviceID", Tool::HipInfo, Field::Slot},
        {"pciDomainID", Tool::HipInfo, Field::Domain},
        {"totalGlobalMem", Tool::HipInfo, Field::Memory, true},

        {"Agent", Tool::RocmInfo, Field::Heading, false, false},
        {"Marketing Name", Tool::RocmInfo, Field::Board, true},
        {"Chip ID", Tool::RocmInfo, Field::Device},
        {"BDFID", Tool::RocmInfo, Field::BdfId},
        {"Memory Properties", Tool::RocmInfo, Field::Apu},
        {"Size", Tool::RocmInfo, Field::Memory},

        // AMD's clinfo, with colons, and then the one of Linux distributions.
        {"Number of platforms", Tool::ClInfo, Field::Restart, true, false},
        {"Number of devices", Tool::ClInfo, Field::Restart, false, false},
        {"Vendor ID", Tool::ClInfo, Field::Vendor, false, false},
        {"Board name", Tool::ClInfo, Field::Board, true},
        {"Device Topology", Tool::ClInfo, Field::Address, true, false},
        {"Global memory size", Tool::ClInfo, Field::Memory, true, false},
        {"Unified memory for Host and Device", Tool::ClInfo, Field::Integrated, true, false},
        {"Device Name", Tool::ClInfo, Field::Name, false, false},
        {"Device Board Name (AMD)", Tool::ClInfo, Field::Board, true, false},
        {"Device PCI-e ID (AMD)", Tool::ClInfo, Field::Device, true, false},
        {"Device PCI bus info (KHR)", Tool::ClInfo, Field::Address, true, false},
        {"NULL platform behavior", Tool::ClInfo, Field::Echo, false, false},

        {"GPU", Tool::VulkanInfo, Field::Heading, false, false},
        {"deviceName", Tool::VulkanInfo, Field::Name, true},
        {"deviceType", Tool::VulkanInfo, Field::Type},
        {"vendorID", Tool::VulkanInfo, Field::Vendor},
        {"deviceID", Tool::VulkanInfo, Field::Device},
        {"deviceUUID", Tool::VulkanInfo, Field::Uuid},
        {"pciBus", Tool::VulkanInfo, Field::Bus},
        {"pciDevice", Tool::VulkanInfo, Field::Slot},
        {"pciDomain", Tool::VulkanInfo, Field::Domain},

        // In capitals as text, and in small letters as JSON.
        {"GPU", Tool::AmdSmi, Field::Heading},
        {"MARKET_NAME", Tool::AmdSmi, Field::Board, true},
        {"TARGET_GRAPHICS_VERSION", Tool::AmdSmi, Field::Arch, true},
        {"BDF", Tool::AmdSmi, Field::Address, true},
        {"DEVICE_ID", Tool::AmdSmi, Field::Device},
        {"PRODUCT_NAME", Tool::AmdSmi, Field::Name},
    };
    return table;
}

bool BlockReader::read(const Label &label, const Line &line, size_t end) {
    const View rest = line.bytes.substr(end, 2 * longestValue);
    const std::optional<QString> value = standsAlone(label, line.bytes, end) ? valueAfter(label, rest) : std::nullopt;
    if (!value || !fits(label, *value, rest))
        return false;
    if (label.field == Field::Restart || label.field == Field::Echo) {
        close();
        m_count = 0;
        m_isEcho = label.field == Field::Echo;
    } else if (label.field == Field::Name && value->startsWith(u"amdgcn-")) {
        // An agent's instruction sets come after its own name.
    } else if (!m_isEcho || label.tool != Tool::ClInfo) {
        add(label, *value, line);
    }
    return true;
}

void BlockReader::add(const Label &label, const QString &value, const Line &line) {
    const auto sharesLabels = [](Tool tool) { return tool != Tool::VulkanInfo && tool != Tool::AmdSmi; };
    const bool isOtherTool = label.tool == Tool::None || m_gpu.tool == Tool::None
                                 ? !sharesLabels(label.tool) || !sharesLabels(m_gpu.tool)
                                 : label.tool != m_gpu.tool;
    const bool isRepeated = m_values.contains(label.field);
    const bool mayRepeat =
        label.field >= Field::Device || (label.field == Field::Address && label.tool == Tool::ClInfo);
    if (label.field == Field::Heading || isOtherTool || (isRepeated && !mayRepeat))
        close();
    else if (isRepeated)
        return;
    if (label.tool == Tool::RocmInfo && label.field == Field::Heading && value == u"1")
        m_count = 0;

    m_values.insert(label.field, value);
    m_gpu.tool = label.tool == Tool::None ? m_gpu.tool : label.tool;
    const bool namesGpu = value.startsWith(u"gfx") || (label.tool == Tool::ClInfo && value.contains(u"(radeonsi"));
    m_isProven = m_isProven || label.provesListing || (label.field == Field::Name && namesGpu);
    if (m_gpu.source.isEmpty() || label.field == Field::Board ||
        (label.field == Field::Name && !m_values.contains(Field::Board))) {
        m_gpu.line = line.number;
        m_gpu.source = QByteArrayView(line.bytes).toByteArray();
    }
}

void BlockReader::close() {
    if (m_values.isEmpty())
        return;
    ListedGpu gpu = std::exchange(m_gpu, {});
    const QMap<Field, QString> values = std::exchange(m_values, {});
    if (!std::exchange(m_isProven, false))
        return;
    gpu.tool = gpu.tool == Tool::None ? Tool::RocmInfo : gpu.tool;
    if (!isGpu(gpu.tool, values)) {
        m_onGpu({.tool = gpu.tool, .role = ListedGpu::Role::Skipped, .isAmd = false, .line = gpu.line});
        return;
    }
    describe(gpu, values);
    if (std::exchange(m_countedTool, gpu.tool) != gpu.tool)
        m_count = 0;
    // rocminfo's numbers count processors too.
    const bool isNumbered = values.contains(Field::Heading) && gpu.tool != Tool::RocmInfo;
    gpu.key = isNumbered ? values.value(Field::Heading) : QString::number(m_count);
    ++m_count;
    m_onGpu(std::move(gpu));
}

} // namespace tandem::listing
