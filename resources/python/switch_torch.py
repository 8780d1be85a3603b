"""Runs a script, a module (-m) or code (-c) as Python would, and sets switches of PyTorch once that is imported.

The first argument names the switches, between commas. PyTorch has no variables for them. It is not imported here,
because apps set variables of their own before they import it.
"""

import functools
import os
import runpy
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any


def without_hipblaslt(torch: Any) -> None:
    """From 2.7 to 2.11, TORCH_BLAS_PREFER_HIPBLASLT=0 does nothing."""
    torch.backends.cuda.preferred_blas_library("cublas")


def without_miopen(torch: Any) -> None:
    torch.backends.cudnn.enabled = False


def with_plain_attention(torch: Any) -> None:
    """For each call, since apps turn the fused kernels on again, and some turn the plain one off."""
    attend = torch.nn.functional.scaled_dot_product_attention

    @functools.wraps(attend)
    def attend_plainly(*inputs: Any, **options: Any) -> Any:
        with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH):
            return attend(*inputs, **options)

    torch.nn.functional.scaled_dot_product_attention = attend_plainly


SWITCHES: dict[str, Callable[[Any], None]] = {
    "no-hipblaslt": without_hipblaslt,
    "no-miopen": without_miopen,
    "plain-attention": with_plain_attention,
}


class TorchFinder:
    def __init__(self, names: list[str]) -> None:
        self.switches = [SWITCHES[name] for name in names]

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "torch" else None
        if spec and spec.loader:
            setattr(spec.loader, "exec_module", functools.partial(self.load, spec.loader.exec_module))
        return spec

    def load(self, execute: Callable[[ModuleType], None], torch: ModuleType) -> None:
        execute(torch)
        for switch in self.switches:
            switch(torch)


def run(first: str, *rest: str) -> None:
    # An embedded Python puts neither the working folder nor the script's on its path.
    if first != "-c" and sys.path[0] == "":
        sys.path[0] = os.getcwd() if first == "-m" else os.path.dirname(os.path.realpath(first))
    sys.argv = [first, *(rest[1:] if first in ("-c", "-m") else rest)]
    if first == "-c":
        exec(rest[0], {"__name__": "__main__"})
    elif first == "-m":
        runpy.run_module(rest[0], run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(os.path.abspath(first), run_name="__main__")


sys.meta_path.insert(0, TorchFinder(sys.argv[1].split(",")))
run(*sys.argv[2:])
