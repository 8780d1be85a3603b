// Wine 8 knows no device's parent. As cfgmgr32.dll, this reads it from the device's own property, and
// device_parents.def passes every other call on to Wine.
#include <windows.h>

// It must come before the header whose property keys it defines.
#include <initguid.h>

#include <devpkey.h>

namespace {

constexpr DWORD noSuchDevice = 0x0D;
// Wine numbers from 1 the devices that a process has open.
constexpr DWORD mostDevices = 256;
constexpr ULONG longestId = 200;

template <typename Function>
Function *fromWine(const char *name) {
    return reinterpret_cast<Function *>(
        reinterpret_cast<void *>(GetProcAddress(GetModuleHandleW(L"setupapi.dll"), name)));
}

} // namespace

extern "C" DWORD WINAPI findParent(DWORD *parent, DWORD device, ULONG /*flags*/) {
    const auto getProperty =
        fromWine<DWORD(DWORD, const DEVPROPKEY *, DEVPROPTYPE *, void *, ULONG *, ULONG)>("CM_Get_DevNode_PropertyW");
    const auto getId = fromWine<DWORD(DWORD, wchar_t *, ULONG, ULONG)>("CM_Get_Device_IDW");
    wchar_t wanted[longestId] = {};
    ULONG size = sizeof(wanted);
    DEVPROPTYPE type = 0;
    if (getProperty(device, &DEVPKEY_Device_Parent, &type, wanted, &size, 0) != 0)
        return noSuchDevice;
    for (*parent = 1; *parent < mostDevices; ++*parent) {
        wchar_t id[longestId] = {};
        if (getId(*parent, id, longestId, 0) == 0 && lstrcmpiW(id, wanted) == 0)
            return 0;
    }
    return noSuchDevice;
}
