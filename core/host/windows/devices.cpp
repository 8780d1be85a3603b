#include "core/host/windows/devices.h"

#include "core/base/pci_address.h"
#include "core/host/windows/pci.h"
#include "core/host/windows/registry.h"

#include <QRegularExpression>
#include <QScopeGuard>

// It must come first: it makes the headers below define their GUIDs and property keys.
#include <initguid.h>

#include <cfgmgr32.h>
#include <devguid.h>
#include <devpkey.h>
#include <dxgi.h>
#include <setupapi.h>

#include <algorithm>

namespace tandem::win32 {
namespace {

// Older SDK headers lack this one.
constexpr DEVPROPKEY adapterLuidKey{{0x60b193cb, 0x5276, 0x4d0f, {0x96, 0xfc, 0xf1, 0x73, 0xab, 0xad, 0x3e, 0xc6}}, 2};

// One present device.
struct Device {
    HDEVINFO set;
    SP_DEVINFO_DATA data;

    // The classic properties, which every Windows fills.
    QByteArray property(DWORD code) {
        QByteArray bytes(4096, '\0');
        DWORD size = 0;
        const BOOL found =
            SetupDiGetDeviceRegistryPropertyW(set, &data, code, nullptr, reinterpret_cast<BYTE *>(bytes.data()),
                                              static_cast<DWORD>(bytes.size()) - 2, &size);
        return found ? bytes : QByteArray();
    }

    // Of a list, the first string.
    QString text(DWORD code) {
        const QByteArray bytes = property(code);
        return bytes.isEmpty() ? QString() : QString::fromWCharArray(reinterpret_cast<const wchar_t *>(bytes.data()));
    }

    template <typename Number>
    std::optional<Number> number(const DEVPROPKEY &key) {
        Number value = 0;
        DEVPROPTYPE type = 0;
        const BOOL found = SetupDiGetDevicePropertyW(set, &data, &key, &type, reinterpret_cast<BYTE *>(&value),
                                                     sizeof(value), nullptr, 0);
        return found ? std::optional(value) : std::nullopt;
    }

    QString name() {
        const QString friendly = text(SPDRP_FRIENDLYNAME);
        return friendly.isEmpty() ? text(SPDRP_DEVICEDESC) : friendly;
    }

    // Windows packs a PCI segment above the bus number, and the device above the function.
    QString pci() {
        const std::optional<int> bus = number<int>(DEVPKEY_Device_BusNumber);
        const std::optional<int> address = number<int>(DEVPKEY_Device_Address);
        return bus && address ? pciAddress(*bus >> 8, *bus & 0xff, HIWORD(*address), LOWORD(*address)) : QString();
    }

    QString luid() {
        const quint64 value = number<quint64>(adapterLuidKey).value_or(0);
        return value != 0 ? QStringLiteral("%1").arg(value, 16, 16, QChar(u'0')) : QString();
    }

    int problemCode() const {
        ULONG status = 0;
        ULONG problem = 0;
        const bool known = CM_Get_DevNode_Status(&status, &problem, data.DevInst, 0) == CR_SUCCESS;
        return known && (status & DN_HAS_PROBLEM) != 0 ? static_cast<int>(problem) : 0;
    }
};

QString idField(const QString &hardwareId, const char *name) {
    return QRegularExpression(QLatin1String(name) + "_([0-9A-F]+)").match(hardwareId).captured(1);
}

// The list begins with the most specific id, which has the revision.
Adapter adapterOf(Device &device, const QString &hardwareId) {
    const QList<PciNode> chain = pciChain(device.data.DevInst);
    Adapter adapter{.name = device.name(),
                    .vendor = idField(hardwareId, "VEN"),
                    .device = idField(hardwareId, "DEV"),
                    .subsystem = idField(hardwareId, "SUBSYS"),
                    .revision = idField(hardwareId, "REV"),
                    .pci = device.pci(),
                    .luid = device.luid(),
                    .problemCode = device.problemCode(),
                    .docked = isTunnelled(device.data.DevInst),
                    .link = cardLink(chain),
                    .chain = chain,
                    .largestBar = largestMemoryRange(device.data.DevInst)};
    const QString driverKey = device.text(SPDRP_DRIVER);
    const RegistryKey driver(HKEY_LOCAL_MACHINE, R"(SYSTEM\CurrentControlSet\Control\Class\)" + driverKey);
    // Microsoft's basic driver stands in until AMD's is installed, and has a version of its own.
    if (!driverKey.isEmpty() && device.text(SPDRP_SERVICE).compare("BasicDisplay", Qt::CaseInsensitive) != 0) {
        adapter.driverVersion = driver.text("DriverVersion");
        adapter.adrenalinVersion = driver.text("RadeonSoftwareVersion");
        adapter.memory = driver.number("HardwareInformation.qwMemorySize");
    }
    return adapter;
}

void completeFromDxgi(QList<Adapter> &adapters) {
    IDXGIFactory1 *factory = nullptr;
    if (FAILED(CreateDXGIFactory1(IID_IDXGIFactory1, reinterpret_cast<void **>(&factory))))
        return;
    IDXGIAdapter1 *listed = nullptr;
    for (UINT index = 0; SUCCEEDED(factory->EnumAdapters1(index, &listed)); ++index) {
        DXGI_ADAPTER_DESC1 description{};
        listed->GetDesc1(&description);
        listed->Release();
        const QString luid =
            QString::asprintf("%08lx%08lx", static_cast<unsigned long>(description.AdapterLuid.HighPart),
                              description.AdapterLuid.LowPart);
        const auto hasItsIds = [&](const Adapter &adapter) {
            return adapter.vendor.toUInt(nullptr, 16) == description.VendorId &&
                   adapter.device.toUInt(nullptr, 16) == description.DeviceId;
        };
        const bool isAlone = std::ranges::count_if(adapters, hasItsIds) == 1;
        for (Adapter &adapter : adapters) {
            if (adapter.luid == luid || (adapter.luid.isEmpty() && isAlone && hasItsIds(adapter))) {
                adapter.luid = luid;
                adapter.systemIndex = static_cast<int>(index);
                adapter.memory = static_cast<qint64>(description.DedicatedVideoMemory);
            }
        }
    }
    factory->Release();
}

// A GPU that has no driver yet has no setup class either, but its PCI class code says what it is.
bool isDisplay(Device &device) {
    const QByteArray ids = device.property(SPDRP_COMPATIBLEIDS);
    const QStringView all(reinterpret_cast<const QChar *>(ids.constData()), ids.size() / 2);
    return IsEqualGUID(device.data.ClassGuid, GUID_DEVCLASS_DISPLAY) ||
           all.contains(u"PCI\\CC_03", Qt::CaseInsensitive);
}

} // namespace

Devices listDevices() {
    Devices found;
    const HDEVINFO set = SetupDiGetClassDevsW(nullptr, nullptr, nullptr, DIGCF_ALLCLASSES | DIGCF_PRESENT);
    if (set == INVALID_HANDLE_VALUE)
        return found;
    const auto release = qScopeGuard([set] { SetupDiDestroyDeviceInfoList(set); });

    // A Radeon's sound function is function 1 beside the GPU, with a device id of AAxx or ABxx.
    static const QRegularExpression radeonAudio(R"(^PCI\\VEN_1002&DEV_A[AB])");
    // ASMedia's USB4-to-PCIe bridge, which GPU docks use.
    static const QRegularExpression dockBridge("VID_174C&PID_2461");
    QStringList audioAddresses;
    Device device{set, {.cbSize = sizeof(SP_DEVINFO_DATA)}};
    for (DWORD index = 0; SetupDiEnumDeviceInfo(set, index, &device.data); ++index) {
        const QString hardwareId = device.text(SPDRP_HARDWAREID).toUpper();
        if (hardwareId.startsWith("PCI\\") && isDisplay(device))
            found.adapters += adapterOf(device, hardwareId);
        else if (hardwareId.contains(radeonAudio))
            audioAddresses += device.pci();
        else if (hardwareId.contains(dockBridge))
            found.docks += Dock{device.name()};
    }
    for (const QString &audio : std::as_const(audioAddresses)) {
        const auto isBeside = [&](const Adapter &adapter) { return adapter.pci.startsWith(audio.chopped(1)); };
        if (!audio.isEmpty() && std::ranges::none_of(found.adapters, isBeside))
            found.docks += Dock{"AMD audio function at " + audio, true};
    }
    completeFromDxgi(found.adapters);
    return found;
}

QList<Adapter> listAbsentAdapters() {
    const HDEVINFO set = SetupDiGetClassDevsW(&GUID_DEVCLASS_DISPLAY, nullptr, nullptr, 0);
    if (set == INVALID_HANDLE_VALUE)
        return {};
    const auto release = qScopeGuard([set] { SetupDiDestroyDeviceInfoList(set); });
    QList<Adapter> absent;
    Device device{set, {.cbSize = sizeof(SP_DEVINFO_DATA)}};
    for (DWORD index = 0; SetupDiEnumDeviceInfo(set, index, &device.data); ++index) {
        const QString hardwareId = device.text(SPDRP_HARDWAREID).toUpper();
        const Adapter adapter{
            .name = device.name(), .vendor = idField(hardwareId, "VEN"), .device = idField(hardwareId, "DEV")};
        ULONG status = 0;
        ULONG problem = 0;
        // A device that is not attached has an entry, but no node in the tree.
        if (adapter.isAmd() && CM_Get_DevNode_Status(&status, &problem, device.data.DevInst, 0) == CR_NO_SUCH_DEVINST)
            absent += adapter;
    }
    return absent;
}

} // namespace tandem::win32
