#include "core/host/windows/pci.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>

namespace tandem::win32 {
namespace {

constexpr int deepestDeviceTree = 32;

// Numbers in the property set of pciprop.h, which older SDKs have only in part.
enum class PciProperty : ULONG {
    Speed = 9,
    Width = 10,
    MaxSpeed = 11,
    MaxWidth = 12,
    Usb4HostRouter = 44,
    IsTunnelled = 47
};

// Resource types of cfgmgr32.h. Both descriptions begin with a count, a type, and the first and last address.
constexpr RESOURCEID memoryTypes[] = {ResType_Mem, 7 /* ResType_MemLarge */};

DEVPROPKEY keyOf(PciProperty number) {
    return {{0x3ab22e31, 0x8264, 0x4b4e, {0x9a, 0xf5, 0xa8, 0xd2, 0xd8, 0xe3, 0x3e, 0x62}}, static_cast<ULONG>(number)};
}

bool hasProperty(DEVINST device, PciProperty number) {
    const DEVPROPKEY key = keyOf(number);
    DEVPROPTYPE type = 0;
    ULONG size = 0;
    return CM_Get_DevNode_PropertyW(device, &key, &type, nullptr, &size, 0) == CR_BUFFER_SMALL;
}

template <typename Value>
std::optional<Value> property(DEVINST device, PciProperty number) {
    const DEVPROPKEY key = keyOf(number);
    Value value{};
    DEVPROPTYPE type = 0;
    ULONG size = sizeof(value);
    const CONFIGRET status = CM_Get_DevNode_PropertyW(device, &key, &type, reinterpret_cast<BYTE *>(&value), &size, 0);
    return status == CR_SUCCESS ? std::optional(value) : std::nullopt;
}

QList<DEVINST> withParents(DEVINST device) {
    QList<DEVINST> nodes{device};
    DEVINST parent = 0;
    while (nodes.size() < deepestDeviceTree && CM_Get_Parent(&parent, nodes.last(), 0) == CR_SUCCESS && parent != 0)
        nodes += parent;
    return nodes;
}

qint64 sizeOfRange(RES_DES range) {
    ULONG size = 0;
    if (CM_Get_Res_Des_Data_Size(&size, range, 0) != CR_SUCCESS || size < sizeof(MEM_DES))
        return 0;
    QByteArray bytes(size, '\0');
    if (CM_Get_Res_Des_Data(range, bytes.data(), size, 0) != CR_SUCCESS)
        return 0;
    MEM_DES description{};
    std::memcpy(&description, bytes.constData(), sizeof(description));
    return static_cast<qint64>(description.MD_Alloc_End - description.MD_Alloc_Base + 1);
}

} // namespace

QList<PciNode> pciChain(DEVINST device) {
    static const QRegularExpression ids(R"(^PCI\\VEN_(\w{4})&DEV_(\w{4}))");
    QList<PciNode> chain;
    for (const DEVINST node : withParents(device)) {
        wchar_t name[MAX_DEVICE_ID_LEN + 1] = {};
        CM_Get_Device_IDW(node, name, MAX_DEVICE_ID_LEN, 0);
        const QRegularExpressionMatch match = ids.match(QString::fromWCharArray(name).toUpper());
        if (!match.hasMatch())
            break;
        const auto number = [node](PciProperty which) { return property<int>(node, which).value_or(0); };
        chain += PciNode{match.captured(1) + u':' + match.captured(2),
                         {number(PciProperty::Speed), number(PciProperty::Width), number(PciProperty::MaxSpeed),
                          number(PciProperty::MaxWidth)}};
    }
    return chain;
}

std::optional<bool> isTunnelled(DEVINST device) {
    std::optional<bool> tunnelled;
    for (const DEVINST node : withParents(device)) {
        if (const auto flag = property<DEVPROP_BOOLEAN>(node, PciProperty::IsTunnelled))
            tunnelled = tunnelled == true || *flag != DEVPROP_FALSE;
        if (hasProperty(node, PciProperty::Usb4HostRouter))
            return true;
    }
    return tunnelled;
}

qint64 largestMemoryRange(DEVINST device) {
    LOG_CONF configuration = 0;
    // Wine ends a program that makes this call.
    if (isWine() || CM_Get_First_Log_Conf(&configuration, device, ALLOC_LOG_CONF) != CR_SUCCESS || configuration == 0)
        return 0;
    qint64 largest = 0;
    for (const RESOURCEID type : memoryTypes) {
        QList<RES_DES> ranges;
        RES_DES next = 0;
        while (CM_Get_Next_Res_Des(&next, ranges.isEmpty() ? configuration : ranges.last(), type, nullptr, 0) ==
               CR_SUCCESS)
            ranges += next;
        for (const RES_DES range : std::as_const(ranges)) {
            largest = std::max(largest, sizeOfRange(range));
            CM_Free_Res_Des_Handle(range);
        }
    }
    CM_Free_Log_Conf_Handle(configuration);
    return largest;
}

} // namespace tandem::win32
