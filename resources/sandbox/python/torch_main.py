"""Tandem's stand-in for PyTorch: a matrix product on the CPU, for the GPUs that the simulated runtime lists."""

import ctypes
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

from .pretend_pc import has_fault

HERE = Path(__file__).parent
RUNTIME = ctypes.CDLL(str(next(HERE.parent.glob("_rocm_sdk_core/bin/amdhip64*.dll"))))
ARCH_OFFSET = 1160


def device_count() -> int:
    count = ctypes.c_int()
    RUNTIME.hipGetDeviceCount(ctypes.byref(count))
    return count.value


def get_device_properties(index: int) -> SimpleNamespace:
    fields = ctypes.create_string_buffer(4096)
    RUNTIME.hipGetDevicePropertiesR0600(fields, index)
    arch = fields.raw[ARCH_OFFSET:].split(b"\0")[0].decode()
    RUNTIME.hipDeviceGetPCIBusId(fields, len(fields), index)
    return SimpleNamespace(gcnArchName=arch, pci_bus_id=int(fields.value.split(b":")[1], 16))


class Tensor:
    def __init__(self, rows: list[list[float]], dtype: str = "float32", device: str = "cuda") -> None:
        self.rows = rows

    def __matmul__(self, other: "Tensor") -> "Tensor":
        arch = get_device_properties(0).gcnArchName.split(":")[0]
        if not (HERE / ".kpack" / f"torch_{arch}.kpack").exists():
            raise RuntimeError("HIP error: device kernel image is invalid")
        columns = list(zip(*other.rows))
        product = [[float(sum(a * b for a, b in zip(row, column))) for column in columns] for row in self.rows]
        if has_fault("torch-wrong-result") or has_fault(f"torch-wrong-result@{metadata.version('rocm')}"):
            product[-1][-1] += 1
        return Tensor(product)

    def cpu(self) -> "Tensor":
        return self

    def tolist(self) -> list[list[float]]:
        return self.rows


__version__ = metadata.version("torch")
version = SimpleNamespace(hip="7.16.0-simulated", cuda=None)
cuda = SimpleNamespace(
    is_available=lambda: device_count() > 0, device_count=device_count, get_device_properties=get_device_properties
)
float32 = "float32"
tensor = Tensor
