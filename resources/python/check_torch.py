"""Runs the operations named on the command line with PyTorch, and compares each result with the processor's.

Tandem reads the lines that start with "{" or with "tandem:". With --cpu the operations run on the processor too.
"""

import ctypes
import importlib
import importlib.util
import json
import operator
import os
import random
import runpy
import sys
import tempfile
import traceback
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

SIZE = 128
DEVICE = "cpu" if "--cpu" in sys.argv else "cuda"
# The values compared, and those of them that are wrong.
Tally = tuple[int, int]

TRITON_KERNEL = """
import triton
import triton.language as tl

@triton.jit
def add(left, right, out, BLOCK: tl.constexpr):
    places = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + places, tl.load(left + places) + tl.load(right + places))
"""


def torch() -> Any:
    return importlib.import_module("torch")


def flat(values: Any) -> list[float]:
    return [one for part in values for one in flat(part)] if isinstance(values, list) else [values]


def compare(tensor: Any, expected: list[float], tolerance: float) -> Tally:
    """The tolerance is a share of the largest expected value. A NaN is never within it."""
    got = flat(tensor.cpu().tolist())
    allowed = tolerance * max(abs(value) for value in expected)
    right = sum(abs(value - wanted) <= allowed for value, wanted in zip(got, expected))
    return len(expected), len(expected) - (right if len(got) == len(expected) else 0)


def numbers(source: random.Random, *shape: int) -> Any:
    """Eighths from -1 to 1, which every type holds exactly."""
    return [numbers(source, *shape[1:]) for _ in range(shape[0])] if shape else source.randint(-8, 8) / 8


@cache
def matrices() -> tuple[Any, Any, list[float]]:
    source = random.Random(1)
    left, right = numbers(source, SIZE, SIZE), numbers(source, SIZE, SIZE)
    columns = list(zip(*right))
    return left, right, [sum(map(operator.mul, row, column)) for row in left for column in columns]


def product(type_name: str, tolerance: float) -> Tally:
    """Twice, since the libraries choose their kernel in the first call. The second result has the other sign."""
    left, right, expected = matrices()
    tensor = partial(torch().tensor, dtype=getattr(torch(), type_name), device=DEVICE)
    first = compare(tensor(left) @ tensor(right), expected, tolerance)
    negated = [[-value for value in row] for row in right]
    second = compare(tensor(left) @ tensor(negated), [-value for value in expected], tolerance)
    return first[0] + second[0], first[1] + second[1]


def layer(name: str, shapes: list[tuple[int, ...]], **options: int) -> Tally:
    """In fp16, as image models run it, against fp64 on the processor."""
    source = random.Random(2)
    inputs = [numbers(source, *shape) for shape in shapes]
    function = getattr(torch().nn.functional, name)
    expected = function(*(torch().tensor(one, dtype=torch().float64, device="cpu") for one in inputs), **options)
    got = function(*(torch().tensor(one, dtype=torch().float16, device=DEVICE) for one in inputs), **options)
    return compare(got, flat(expected.tolist()), 0.01)


def triton_kernel() -> Tally | None:
    """Triton reads a kernel's source from its file. An empty cache makes it really compile."""
    if DEVICE == "cpu" or not importlib.util.find_spec("triton"):
        return None
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["TRITON_CACHE_DIR"] = folder
        file = Path(folder, "tandem_kernel.py")
        file.write_text(TRITON_KERNEL, encoding="ascii")
        rows = [*numbers(random.Random(3), 2, 8 * SIZE), [9.0] * (8 * SIZE)]
        left, right, out = (torch().tensor(row, dtype=torch().float32, device=DEVICE) for row in rows)
        runpy.run_path(str(file))["add"][(8,)](left, right, out, BLOCK=SIZE)
        return compare(out, list(map(operator.add, rows[0], rows[1])), 0)


OPERATIONS: dict[str, Callable[[], Tally | None]] = {
    "matmul-fp32": partial(product, "float32", 0),
    "matmul-fp16": partial(product, "float16", 0.004),
    "matmul-bf16": partial(product, "bfloat16", 0.02),
    # With a bias, PyTorch may take hipBLASLt where a plain product takes rocBLAS.
    "linear": partial(layer, "linear", [(SIZE, SIZE), (SIZE, SIZE), (SIZE,)]),
    "convolution": partial(layer, "conv2d", [(1, 32, 32, 32), (32, 32, 3, 3)], padding=1),
    "normalisation": partial(layer, "group_norm", [(1, 32, 32, 32)], num_groups=8),
    "attention": partial(layer, "scaled_dot_product_attention", [(1, 4, SIZE, 64)] * 3),
    "triton": triton_kernel,
}


def companion_errors() -> dict[str, str]:
    """One that was built for another torch fails as it loads its operators, or ends the process."""
    errors = {}
    for name in ("torchvision", "torchaudio"):
        print("importing", name, flush=True)
        try:
            if importlib.util.find_spec(name):
                importlib.import_module(name)
        except Exception as error:
            errors[name] = f"{type(error).__name__}: {error}"
    print("imported", flush=True)
    return errors


def survey() -> dict[str, object]:
    seen: dict[str, object] = {"torch": str(torch().__version__), "hip": torch().version.hip}
    if hasattr(torch(), "distributed"):
        seen["distributed"] = bool(torch().distributed.is_available())
    seen["companionErrors"] = companion_errors()
    if "--imports-only" not in sys.argv and DEVICE != "cpu" and torch().cuda.is_available():
        device = torch().cuda.get_device_properties(0)
        seen.update(arch=getattr(device, "gcnArchName", "").split(":")[0], bus=getattr(device, "pci_bus_id", None))
    return seen


def check() -> None:
    """An error ends it, since a GPU's fault can spoil all that follows in the process. Tandem starts it again."""
    seen = survey()
    print(json.dumps(seen), flush=True)
    for name in (word for word in sys.argv if word in OPERATIONS and ("arch" in seen or DEVICE == "cpu")):
        print("\ntandem:", name, flush=True)
        print("\ntandem:", name, *(OPERATIONS[name]() or (0, 0)), flush=True)


def leave(status: int) -> None:
    """Ends the process with no clean-up, in which a ROCm PyTorch on Windows can hang for good."""
    sys.stdout.flush()
    sys.stderr.flush()
    if sys.platform == "win32":
        # Even os._exit would call every DLL's detach routine. The handle -1 is this process.
        ctypes.windll.kernel32.TerminateProcess(ctypes.c_void_p(-1), status)
    os._exit(status)


try:
    check()
except Exception:
    traceback.print_exc()
    leave(1)
leave(0)
