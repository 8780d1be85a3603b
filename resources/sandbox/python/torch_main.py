"""Tandem's stand-in for PyTorch: a matrix product on the CPU, for the GPUs that the simulated runtime lists.

Its layers compute nothing: each gives back its first input, on every device alike.
"""

import ctypes
import operator
import os
from functools import cache
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from typing import Any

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
    name = fields.value.decode()
    arch = fields.raw[ARCH_OFFSET:].split(b"\0")[0].decode()
    RUNTIME.hipDeviceGetPCIBusId(fields, len(fields), index)
    return SimpleNamespace(name=name, gcnArchName=arch, pci_bus_id=int(fields.value.split(b":")[1], 16))


@cache
def multiply(left: tuple[tuple[float, ...], ...], right: tuple[tuple[float, ...], ...]) -> list[list[float]]:
    columns = list(zip(*right))
    return [[float(sum(map(operator.mul, row, column))) for column in columns] for row in left]


def need_kernels() -> None:
    arch = get_device_properties(0).gcnArchName.split(":")[0]
    if not (HERE / ".kpack" / f"torch_{arch}.kpack").exists():
        raise RuntimeError("HIP error: device kernel image is invalid")


def has_own_fault(name: str) -> bool:
    return has_fault(name) or has_fault(f"{name}@{metadata.version('rocm')}")


def layer(first: "Tensor", *others: "Tensor", **options: int) -> "Tensor":
    need_kernels()
    return first


def conv2d(*inputs: "Tensor", **options: int) -> "Tensor":
    if has_own_fault("miopen-fails") and backends.cudnn.enabled:
        raise RuntimeError("miopenStatusUnknownError")
    return layer(*inputs)


def use_flash(enabled: bool) -> None:
    chosen.attention = "fused" if enabled else "math"


def use_other(enabled: bool) -> None:
    pass


def attention(*inputs: "Tensor") -> "Tensor":
    if has_own_fault("torch-attention-crashes") and chosen.attention != "math":
        os.abort()
    return layer(*inputs)


class Tensor:
    def __init__(self, rows: Any, dtype: str = "float32", device: str = "cuda") -> None:
        self.rows, self.dtype = rows, dtype

    def __matmul__(self, other: "Tensor") -> "Tensor":
        need_kernels()
        product = [list(row) for row in multiply(tuple(map(tuple, self.rows)), tuple(map(tuple, other.rows)))]
        if self.dtype == float32 and has_own_fault("torch-wrong-result"):
            product[-1][-1] += 1
        return Tensor(product)

    def cpu(self) -> "Tensor":
        return self

    def tolist(self) -> Any:
        return self.rows


__version__ = metadata.version("torch")
version = SimpleNamespace(hip="7.16.0-simulated", cuda=None)
cuda = SimpleNamespace(
    is_available=lambda: device_count() > 0, device_count=device_count, get_device_properties=get_device_properties
)
float16, bfloat16, float32, float64 = "float16", "bfloat16", "float32", "float64"
chosen = SimpleNamespace(attention="fused")
backends = SimpleNamespace(cudnn=SimpleNamespace(enabled=True))
_C = SimpleNamespace(
    _set_sdp_use_flash=use_flash, _set_sdp_use_mem_efficient=use_other, _set_sdp_use_cudnn=use_other, _set_sdp_use_math=use_other
)
nn = SimpleNamespace(
    functional=SimpleNamespace(linear=layer, conv2d=conv2d, group_norm=layer, scaled_dot_product_attention=attention)
)
tensor = Tensor
