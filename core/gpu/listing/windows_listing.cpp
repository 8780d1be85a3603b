#include "core/gpu/listing/windows_listing.h"

#include <QRegularExpression>

namespace tandem::listing {
namespace {

constexpr qsizetype mostRecords = 2000;

const QString rowLabel = QStringLiteral("row");
const QStringList nameLabels{"card name", "name", "friendlyname", "caption", "description", rowLabel};
const QStringList dxdiagLabels{"card name", "chip type", "device type", "device key", "dedicated memory"};

const std::vector<std::string_view> &proofWords() {
    static const std::vector<std::string_view> words = alternatives(
        "videocontroller|videoprocessor|pnpdevice|adapterram|adaptercompatibility|friendlyname|card name:|chip type:");
    return words;
}

const WordFinder &windowsWords() {
    static const WordFinder finder = [] {
        std::vector<std::string_view> words = proofWords();
        for (const std::string_view word :
             alternatives("radeon|custom gpu|ven_|driverversion|name|caption|description|instanceid|device type|"
                          "device key|dedicated memory|nvidia|intel|microsoft basic"))
            words.push_back(word);
        return WordFinder(words);
    }();
    return finder;
}

// A name's words are few, so that it can be told from the column that follows after one space.
QRegularExpressionMatch adapterNameIn(const QString &text) {
    static const QRegularExpression name(
        R"((?:AMD )?Radeon(?: ?\(TM\)|\x{2122})?(?: (?:RX|AI|PRO|Pro|HD|R\d|WX|Vega))*)"
        R"((?:[\w ]{0,24}(?:\.\.\.|\x{2026})|(?: (?:[RWV]|RX)?\d{1,4}[A-Z]{0,3}(?![\w./-])| VII| RX Vega(?! \d)| Graphics(?! Proc)))"
        R"((?: (?:XTX|XT|GRE|GME|LE|OEM|Series|Graphics|Dual Slot|2048SP|\d+GB)\b)*)|)"
        R"(AMD Custom GPU \d{4}|NVIDIA \w+|Intel\(R\) \w+|Microsoft Basic Display Adapter)");
    static const QRegularExpression processor(R"(Ryzen|Athlon|-Core|(?:with|w/) Radeon|Core\(TM\)|Xeon)",
                                              QRegularExpression::CaseInsensitiveOption);
    return name.match(text.contains(processor) ? QString() : text);
}

// Its device id, and whether it is AMD's.
std::optional<std::pair<QString, bool>> pciIdIn(const QString &text) {
    static const QRegularExpression id(
        R"((?|VEN_(\w{4})(?:&|&amp;|\\u0026)DEV_(\w{4})|(Radeon) Graphics Processor \(0x(\w{4})\)))");
    const QRegularExpressionMatch match = id.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return std::pair(match.captured(2).toUpper(), match.captured(1) == u"1002" || match.captured(1) == u"Radeon");
}

std::optional<ListedGpu> gpuOf(const QMap<QString, QString> &values) {
    static const QRegularExpression plainName(R"(^[\w ()/+.-]{1,60}$)");
    ListedGpu gpu{.tool = Tool::Windows, .memory = bytesIn(values.value("dedicated memory"))};
    for (const QString &label : nameLabels) {
        const QString name = gpu.name.isEmpty() ? adapterNameIn(values.value(label)).captured() : QString();
        if (!name.isEmpty())
            gpu.name = label != rowLabel && values[label].startsWith(name) && values[label].contains(plainName)
                           ? values[label]
                           : name;
    }
    const auto id = pciIdIn(values.values().join(u' '));
    if (id)
        std::tie(gpu.deviceId, gpu.isAmd) = *id;
    // Without its driver, Windows does not know the card's name.
    if (gpu.name.startsWith(u"Microsoft") && gpu.isAmd == true)
        gpu.name.clear();
    identify(gpu);
    // A card's sound function and its bridges are AMD's too.
    return !gpu.name.isEmpty() || !gpu.modelArch.isEmpty() ? std::optional(gpu) : std::nullopt;
}

} // namespace

bool WindowsListing::read(const Line &line) {
    static const QRegularExpression labelled(
        R"(^[\[{ ]*"?(Name|FriendlyName|Caption|Description|VideoProcessor|PNPDeviceID|InstanceId|Card name|Chip type|)"
        R"re(Device Type|Device Key|Dedicated Memory)"? ?[:=] ?"?([^"]*)"?,?$)re");
    windowsWords().find(line.bytes, m_found);
    if (m_found.empty() || m_records.size() >= mostRecords)
        return false;
    bool matters = false;
    for (const WordFinder::Found &found : m_found)
        matters = matters || found.word < proofWords().size();
    const QString text = patternText(line.bytes);
    matters = matters || text.contains(u"DriverVersion") || text == u"Name" || text == u"Name Status";
    m_isProven = m_isProven || (matters && text != u"Name");
    if (const QRegularExpressionMatch match = labelled.match(text); match.hasMatch()) {
        readLabelled(match.captured(1).toLower(), match.captured(2));
        return true;
    }
    bool isRow = false;
    for (const QString &row : m_isDxdiag ? QStringList() : text.split("},{"))
        isRow = readRow(row) || isRow;
    // A command or a table's header starts the list again.
    if (matters && !isRow && !text.contains(u" : ") && !text.contains(u'=') && !text.contains(u"\":") && !m_isDxdiag)
        ++m_list;
    return matters || isRow;
}

void WindowsListing::readLabelled(const QString &label, const QString &value) {
    // dxdiag goes on to list every other device, and its GPUs again.
    m_isDxdiag = m_isDxdiag || label == dxdiagLabels.first();
    if (m_isDxdiag != dxdiagLabels.contains(label))
        return;
    const bool isRepeated = m_records.isEmpty() || m_records.last().values.contains(label);
    if (m_isDxdiag ? label == dxdiagLabels.first()
                   : isRepeated || m_records.last().list != m_list || m_records.last().values.contains(rowLabel))
        m_records += Record{.list = m_list};
    else if (isRepeated)
        return;
    m_records.last().values.insert(label, value);
}

bool WindowsListing::readRow(const QString &row) {
    static const QRegularExpression onlyValues(R"(^(?:[\d.,"\s]|OK)*$)");
    static const QRegularExpression notARow(
        R"(^[A-Za-z][\w ()]{0,40} ?[:=](?!\d\d)|^Unknown | Unknown$| [a-z]{2,} [a-z]{2,})");
    const QRegularExpressionMatch name = adapterNameIn(row);
    if ((!name.hasMatch() && !pciIdIn(row)) || row.contains(notARow))
        return false;
    // An id without a name is the rest of the row before it, if that is a Radeon's and has none.
    const QString earlier = m_records.isEmpty() ? QString() : m_records.last().values.values().join(u' ');
    if (!name.hasMatch() && adapterNameIn(earlier).captured().contains(u"Radeon") && !pciIdIn(earlier)) {
        m_records.last().values.insert("pnpdeviceid", row);
        return true;
    }
    m_records += Record{{{rowLabel, row}}, !QString(row).remove(name.captured()).contains(onlyValues), m_list};
    return true;
}

QList<ListedGpu> WindowsListing::gpus() const {
    QList<ListedGpu> gpus;
    QList<QMap<QString, QString>> seen;
    QMap<int, int> counts;
    for (const Record &record : m_records) {
        // dxdiag repeats a GPU for each of its screens, and for each virtual display that it draws.
        const bool isRepeated =
            record.values.contains(dxdiagLabels.first()) &&
            (seen.contains(record.values) || (record.values.value("device type").startsWith(u"Display-Only") &&
                                              !record.values.value("card name").contains(u"Radeon")));
        std::optional<ListedGpu> gpu =
            isRepeated || (record.needsProof && !m_isProven) ? std::nullopt : gpuOf(record.values);
        if (!gpu)
            continue;
        seen += record.values;
        gpu->key = QString::number(counts[record.list]++);
        gpus += *gpu;
    }
    return gpus;
}

} // namespace tandem::listing
