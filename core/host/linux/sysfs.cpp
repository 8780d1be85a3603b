#include "core/host/linux/sysfs.h"

#include "core/base/pci_address.h"
#include "core/base/text.h"

#include <QDir>
#include <QMap>
#include <QSysInfo>

namespace tandem::sysfs {
namespace {

QString textIn(const QDir &folder, const char *name) {
    const Result<QByteArray> text = readFile(folder.filePath(name));
    return text ? QString::fromLatin1(*text).trimmed() : QString();
}

QString hexIn(const QDir &folder, const char *name) {
    return textIn(folder, name).remove("0x").toUpper();
}

std::optional<qint64> numberIn(const QDir &folder, const char *name) {
    bool isNumber = false;
    const qint64 number = textIn(folder, name).toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QList<QDir> foldersIn(const QString &path) {
    QList<QDir> folders;
    for (const QFileInfo &entry : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders += QDir(entry.canonicalFilePath());
    return folders;
}

// Such as "16.0 GT/s PCIe".
int generationOf(const QString &speed) {
    return static_cast<int>(QList<double>{2.5, 5, 8, 16, 32, 64}.indexOf(speed.section(u' ', 0, 0).toDouble())) + 1;
}

PciNode nodeOf(const QDir &device) {
    return {hexIn(device, "vendor") + u':' + hexIn(device, "device"),
            {generationOf(textIn(device, "current_link_speed")), textIn(device, "current_link_width").toInt(),
             generationOf(textIn(device, "max_link_speed")), textIn(device, "max_link_width").toInt()}};
}

// Each line is a range's first address, its last, and its flags.
qint64 largestRange(const QDir &device) {
    qint64 largest = 0;
    for (const QString &line : textIn(device, "resource").split(u'\n')) {
        const qint64 first = line.section(u' ', 0, 0).toLongLong(nullptr, 16);
        const qint64 last = line.section(u' ', 1, 1).toLongLong(nullptr, 16);
        largest = std::max(largest, last > first ? last - first + 1 : 0);
    }
    return largest;
}

// AMD's packaged driver has a version of its own; the kernel's goes by the kernel's.
QString driverVersionOf(const QDir &device, const QString &root) {
    if (QFileInfo(QFileInfo(device.filePath("driver")).canonicalFilePath()).fileName() != u"amdgpu")
        return {};
    const QString packaged = textIn(QDir(root + "/module/amdgpu"), "version");
    return "amdgpu " + (packaged.isEmpty() ? QSysInfo::kernelVersion().section(u'-', 0, 0) : packaged);
}

QMap<QString, int> propertiesOf(const QDir &folder) {
    QMap<QString, int> properties;
    for (const QString &line : textIn(folder, "properties").split(u'\n'))
        properties.insert(line.section(u' ', 0, 0), line.section(u' ', 1).toInt());
    return properties;
}

std::optional<QDir> kfdNode(const QString &root, const QString &pci) {
    for (const QDir &node : foldersIn(root + "/class/kfd/kfd/topology/nodes")) {
        const QMap<QString, int> properties = propertiesOf(node);
        const int place = properties.value("location_id");
        if (pciAddress(properties.value("domain"), place >> 8, (place >> 3) & 0x1f, place & 7) == pci)
            return node;
    }
    return std::nullopt;
}

} // namespace

QList<Adapter> adapters(const QString &root) {
    QList<Adapter> found;
    for (const QDir &device : foldersIn(root + "/bus/pci/devices")) {
        if (!hexIn(device, "class").startsWith("03"))
            continue;
        QList<PciNode> chain;
        for (QDir node = device; node.exists("vendor") && chain.size() < 3; node.cdUp())
            chain += nodeOf(node);
        found += Adapter{.vendor = hexIn(device, "vendor"),
                         .device = hexIn(device, "device"),
                         .subsystem = hexIn(device, "subsystem_device") + hexIn(device, "subsystem_vendor"),
                         .revision = hexIn(device, "revision"),
                         .pci = device.dirName(),
                         .memory = numberIn(device, "mem_info_vram_total").value_or(0),
                         .driverVersion = driverVersionOf(device, root),
                         .link = cardLink(chain),
                         .chain = chain,
                         .largestBar = largestRange(device),
                         .systemIndex = static_cast<int>(found.size())};
    }
    return found;
}

GpuUsage usage(const QString &root, const QString &pci) {
    const QDir device(root + "/bus/pci/devices/" + pci);
    return {numberIn(device, "mem_info_vram_used"), numberIn(device, "mem_info_gtt_used"),
            numberIn(device, "gpu_busy_percent")};
}

std::optional<int> linkWeight(const QString &root, const QString &from, const QString &to) {
    const std::optional<QDir> source = kfdNode(root, from);
    const std::optional<QDir> target = kfdNode(root, to);
    if (!source || !target)
        return std::nullopt;
    for (const QDir &link : foldersIn(source->filePath("io_links")) + foldersIn(source->filePath("p2p_links"))) {
        const QMap<QString, int> properties = propertiesOf(link);
        if (properties.value("node_to", -1) == target->dirName().toInt() && properties.contains("weight"))
            return properties.value("weight");
    }
    return std::nullopt;
}

} // namespace tandem::sysfs
