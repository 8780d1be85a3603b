#include "core/gpu/hipinfo.h"

#include "core/base/text.h"
#include "core/gpu/identify.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace tandem {
namespace {

constexpr qsizetype longestLine = 1000;

using Fields = QHash<QString, QString>;

// A label may follow a prompt, a quote mark or a time stamp, but not another word, as in "Marketing Name:".
QList<Fields> splitIntoDevices(const QString &text) {
    static const QRegularExpression field(
        R"((?<![A-Za-z.])(?<![A-Za-z]{2} )(?|(device#)\s+(\d+)|)"
        R"((Name|pciBusID|pciDeviceID|pciDomainID|totalGlobalMem|isIntegrated|gcnArchName):\s*(.*)))",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression closingMarks(R"(["'`|,]+$)");
    QList<Fields> devices;
    for (const QString &line : splitLines(text)) {
        const QRegularExpressionMatch match = field.match(line.left(longestLine));
        if (!match.hasMatch())
            continue;
        const QString label = match.captured(1);
        // Filtered output has no device# lines, so a label that comes again starts the next device too.
        if (devices.isEmpty() || label == u"device#" || devices.last().contains(label))
            devices.emplaceBack();
        devices.last().insert(label, match.captured(2).trimmed().remove(closingMarks).simplified());
    }
    // "Name:" alone is printed by many programs.
    devices.removeIf([](const Fields &fields) { return fields.size() == 1 && fields.contains("Name"); });
    return devices;
}

HipDevice deviceOf(const Fields &fields) {
    static const QRegularExpression arch("^gfx[0-9a-f]+");
    HipDevice device{.name = fields.value("Name"), .arch = arch.match(fields.value("gcnArchName")).captured()};
    if (fields.contains("isIntegrated"))
        device.integrated = fields.value("isIntegrated") == u"1";
    bool hasBus = false;
    const int bus = fields.value("pciBusID").toInt(&hasBus);
    if (hasBus)
        device.pci = pciAddress(fields.value("pciDomainID").toInt(), bus, fields.value("pciDeviceID").toInt(), 0);
    // hipInfo's GB are GiB.
    const double gibibytes = fields.value("totalGlobalMem").section(u' ', 0, 0).replace(u',', u'.').toDouble();
    device.memory = gibibytes > 0 && gibibytes < 1e6 ? static_cast<qint64>(gibibytes * (1 << 30)) : 0;
    return device;
}

} // namespace

Result<QList<Gpu>> parseHipInfo(const QString &text) {
    static const QRegularExpression amdName("AMD|Radeon|Instinct", QRegularExpression::CaseInsensitiveOption);
    const QList<Fields> devices = splitIntoDevices(text);
    if (devices.isEmpty() && !text.contains("HIP API error"))
        return Finding::fail("listing-not-recognised");
    QList<Gpu> gpus;
    for (const Fields &fields : devices) {
        const HipDevice device = deviceOf(fields);
        const bool isAmd = !device.arch.isEmpty() || device.name.contains(amdName);
        if (!isAmd || std::ranges::any_of(gpus, [&](const Gpu &gpu) { return device.is(gpu); }))
            continue;
        Gpu gpu = gpuOf(device);
        if (gpu.name.isEmpty())
            gpu.name = "AMD " + gpu.arch;
        // With no address, its place in the listing is all that tells it from a twin.
        if (gpu.pci.isEmpty())
            gpu.hardwareId = "listing:" + QString::number(gpus.size()) + u':' + gpu.name;
        gpus += gpu;
    }
    return gpus;
}

} // namespace tandem
