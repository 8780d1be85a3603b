"""Multiplies two matrices on the one GPU that is visible, and prints what happened as a line of JSON."""

import ctypes
import importlib
import importlib.util
import json
import os
import sys
import traceback
from typing import Any

SIZE = 128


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


def check() -> dict[str, object]:
    torch: Any = importlib.import_module("torch")
    seen: dict[str, object] = {"torch": str(torch.__version__), "hip": torch.version.hip}
    if hasattr(torch, "distributed"):
        seen["distributed"] = bool(torch.distributed.is_available())
    seen["companionErrors"] = companion_errors()
    if "--imports-only" in sys.argv or not torch.version.hip or not torch.cuda.is_available():
        return seen
    device = torch.cuda.get_device_properties(0)
    seen.update(arch=device.gcnArchName.split(":")[0], bus=getattr(device, "pci_bus_id", None))

    # Small whole numbers, whose products and sums a float holds exactly in any order.
    left = [[(row * 7 + step * 3) % 11 - 5 for step in range(SIZE)] for row in range(SIZE)]
    right = [[(step * 5 + column * 2) % 13 - 6 for column in range(SIZE)] for step in range(SIZE)]
    on_gpu = [torch.tensor(matrix, dtype=torch.float32, device="cuda") for matrix in (left, right)]
    got = (on_gpu[0] @ on_gpu[1]).cpu().tolist()
    columns = list(zip(*right))
    seen["checked"] = SIZE * SIZE
    seen["wrong"] = sum(
        got[row][column] != sum(map(int.__mul__, left[row], columns[column]))
        for row in range(SIZE)
        for column in range(SIZE)
    )
    return seen


def leave(status: int) -> None:
    """Ends the process with no clean-up, in which a ROCm PyTorch on Windows can hang for good."""
    sys.stdout.flush()
    sys.stderr.flush()
    if sys.platform == "win32":
        # Even os._exit would call every DLL's detach routine. The handle -1 is this process.
        ctypes.windll.kernel32.TerminateProcess(ctypes.c_void_p(-1), status)
    os._exit(status)


try:
    print(json.dumps(check()))
except Exception:
    traceback.print_exc()
    leave(1)
leave(0)
