"""Added to the stand-in PyTorch, it plants the fault that fault.json beside it describes."""

import json
import os
import sys
import time
import traceback

FAULT = json.loads((HERE / "fault.json").read_text())
TALLY = HERE / "runs"
RUN = len(TALLY.read_text()) if TALLY.exists() else 0
TALLY.write_text("x" * (RUN + 1))

# The check's matrices take long in pure Python, and their size is not the subject.
for frame, _ in traceback.walk_stack(sys._getframe()):
    if "OPERATIONS" in frame.f_globals:
        frame.f_globals["SIZE"] = 8

TROUBLES = {
    "always": lambda: True,
    "every second run": lambda: RUN % 2 == 0,
    "iGPU": lambda: get_device_properties(0).gcnArchName.startswith("gfx1151"),
    "two GPUs": lambda: device_count() > 1,
    "HIP SDK": lambda: "HIP_PATH" in os.environ or "ROCm" in os.environ["PATH"],
    "my ROCm": lambda: "therock" in os.environ["PATH"],
    "Lt in PyTorch": lambda: os.environ.get("DISABLE_ADDMM_CUDA_LT") != "1",
    "Lt in rocBLAS": lambda: os.environ.get("ROCBLAS_USE_HIPBLASLT") != "0",
    "MIOpen": lambda: backends.cudnn.enabled,
    "MIOpen's search": lambda: backends.cudnn.enabled and os.environ.get("MIOPEN_FIND_MODE") != "2",
    "fused attention": lambda: chosen.attention != "math",
}


def planted(place, function):
    def call(*inputs, **options):
        for where, trouble, effect in FAULT:
            if where != place or not TROUBLES.get(trouble, lambda: trouble in os.environ)():
                continue
            if effect == "wrong":
                return Tensor([[7.0]]) if getattr(inputs[0], "dtype", "") != float64 else function(*inputs, **options)
            if effect == "crash":
                os.abort()
            if effect == "hang":
                time.sleep(3600)
            raise RuntimeError(effect)
        return function(*inputs, **options)

    return call


Tensor.__matmul__ = planted("product", Tensor.__matmul__)
cuda.is_available = planted("start", cuda.is_available)
for name in ("linear", "conv2d", "group_norm", "scaled_dot_product_attention"):
    setattr(nn.functional, name, planted(name, getattr(nn.functional, name)))
