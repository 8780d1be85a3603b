"""Prints a .reg file that makes a Wine prefix a Windows 11 PC with an iGPU, and a Radeon card in a USB4 dock."""

from typing import NamedTuple

CONTROL_SET = r"HKEY_LOCAL_MACHINE\System\CurrentControlSet"
DISPLAY = "{4d36e968-e325-11ce-bfc1-08002be10318}"
SYSTEM = "{4d36e97d-e325-11ce-bfc1-08002be10318}"
# Each property's key, from devpkey.h and pciprop.h.
BUS_NUMBER = r"{a45c254e-df1c-4efd-8020-67d146a850e0}\0017"
ADDRESS = r"{a45c254e-df1c-4efd-8020-67d146a850e0}\001E"
PARENT = r"{4340a6c5-93fa-4706-972c-7b648008a5a7}\0008"
PCI = "{3ab22e31-8264-4b4e-9af5-a8d2d8e33e62}"
UINT32, BOOLEAN, STRING = 0x07, 0x11, 0x12


class Node(NamedTuple):
    name: str
    ids: str
    bus: int
    is_gpu: bool = False
    is_tunnelled: bool = False

    @property
    def instance(self) -> str:
        return rf"PCI\{self.ids}\0000{self.bus:02X}"


# Each runs from a root port down to a GPU. The card has a switch of its own, and the dock another.
CHAINS = [
    [
        Node("PCI Express Root Port", "VEN_1022&DEV_150C&SUBSYS_00000000&REV_00", 0x00),
        Node("AMD Radeon(TM) 8060S Graphics", "VEN_1002&DEV_1586&SUBSYS_00000000&REV_C1", 0xC5, is_gpu=True),
    ],
    [
        Node("PCI Express Root Port", "VEN_1022&DEV_150A&SUBSYS_00000000&REV_00", 0x00),
        Node("PCI Express Downstream Switch Port", "VEN_1B21&DEV_2461&SUBSYS_00000000&REV_00", 0x02, is_tunnelled=True),
        Node("AMD PCI Express Upstream Switch Port", "VEN_1002&DEV_1478&SUBSYS_00000000&REV_10", 0x03),
        Node("AMD PCI Express Downstream Switch Port", "VEN_1002&DEV_1479&SUBSYS_00000000&REV_10", 0x04),
        Node("AMD Radeon RX 7900 XTX", "VEN_1002&DEV_744C&SUBSYS_00000000&REV_C8", 0x05, is_gpu=True),
    ],
]


def print_key(path: str, **values: str | int | list[str]) -> None:
    print(f"\n[{path}]")
    for name, value in values.items():
        if isinstance(value, list):
            print(f'"{name}"=hex(7):' + "\0".join([*value, "", ""]).encode("utf-16-le").hex(","))
        elif isinstance(value, int):
            print(f'"{name}"=dword:{value:08x}')
        else:
            print(f'"{name}"="' + value.replace("\\", "\\\\") + '"')


def print_node(node: Node, parent: Node | None, number: int) -> None:
    key = rf"{CONTROL_SET}\Enum\{node.instance}"
    print_key(key, ClassGUID=DISPLAY if node.is_gpu else SYSTEM, HardwareID=[rf"PCI\{node.ids}"], DeviceDesc=node.name)
    properties = [(BUS_NUMBER, UINT32, node.bus.to_bytes(4, "little")), (ADDRESS, UINT32, bytes(4))]
    if parent:
        properties.append((PARENT, STRING, (parent.instance + "\0").encode("utf-16-le")))
    if node.is_tunnelled:
        properties.append((rf"{PCI}\002F", BOOLEAN, b"\xff"))
    if node.is_gpu:
        # Windows gives a link for the GPU alone, and a card's is the x16 inside it.
        for part, value in ((9, 4), (10, 16), (11, 4), (12, 16)):
            properties.append((rf"{PCI}\{part:04X}", UINT32, value.to_bytes(4, "little")))
        driver = rf"{DISPLAY}\{number:04}"
        print_key(key, Service="amdwddmg", Driver=driver)
        print_key(rf"{CONTROL_SET}\Control\Class\{driver}", DriverVersion="32.0.32015.7029", RadeonSoftwareVersion="26.10.1")
    for name, kind, data in properties:
        print_key(rf"{key}\Properties\{name}")
        print(f"@=hex({0xFFFF0000 + kind:x}):{data.hex(',')}")


def main() -> None:
    print("Windows Registry Editor Version 5.00")
    microsoft = r"HKEY_LOCAL_MACHINE\Software\Microsoft"
    print_key(rf"{microsoft}\Windows NT\CurrentVersion", CurrentBuild="26200", CurrentBuildNumber="26200")
    print_key(rf"{microsoft}\VisualStudio\14.0\VC\Runtimes\x64", Installed=1, Version="v14.44.35211.00")
    print_key(r"HKEY_CURRENT_USER\Software\Python\PythonCore\3.11\InstallPath", ExecutablePath=r"C:\Python311\python.exe")
    # Wine's own adapter has the first driver key.
    for number, chain in enumerate(CHAINS, 10):
        for place, node in enumerate(chain):
            print_node(node, chain[place - 1] if place > 0 else None, number)


if __name__ == "__main__":
    main()
