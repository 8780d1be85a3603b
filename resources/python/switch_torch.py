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


def without_miopen(torch: Any) -> None:
    torch.backends.cudnn.enabled = False


def with_plain_attention(torch: Any) -> None:
    """Apps turn the fused kernels on again, and some turn the plain one off. All ways to do so end in these setters."""
    for kernel in ("flash", "mem_efficient", "cudnn", "math"):
        getattr(torch._C, f"_set_sdp_use_{kernel}")(kernel == "math")
        setattr(torch._C, f"_set_sdp_use_{kernel}", lambda enabled: None)


SWITCHES: dict[str, Callable[[Any], None]] = {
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


def keep_over_restarts(names: str) -> None:
    """Apps restart with os.execv, which on Windows quotes nothing. So this text travels in a variable."""
    os.environ.setdefault("TANDEM_SWITCH_TORCH", sys.orig_argv[sys.orig_argv.index("-c") + 1])
    launcher = ["-c", "exec(__import__('os').environ['TANDEM_SWITCH_TORCH'])", names]
    replace_process = os.execv

    def execv(program: Any, arguments: Any) -> None:
        words = list(arguments)
        start = next((i for i, word in enumerate(words) if i and (word == "-m" or not str(word).startswith("-"))), 0)
        if start and program == sys.executable and "-c" not in words[:start]:
            words[start:start] = launcher
        replace_process(program, words)

    setattr(os, "execv", execv)


def run(first: str, *rest: str) -> None:
    # An embedded Python puts neither the working folder nor the script's on its path.
    if first != "-c" and sys.path[0] == "":
        sys.path[0] = os.getcwd() if first == "-m" else os.path.dirname(os.path.realpath(first))
    sys.argv = [first, *(rest[1:] if first in ("-c", "-m") else rest)]
    if first == "-m":
        runpy.run_module(rest[0], run_name="__main__", alter_sys=True)
        return
    main = sys.modules["__main__"] = ModuleType("__main__")
    if first == "-c":
        exec(rest[0], vars(main))
        return
    main.__file__ = os.path.abspath(first)
    with open(first, "rb") as script:
        code = compile(script.read(), main.__file__, "exec")
    exec(code, vars(main))


sys.meta_path.insert(0, TorchFinder(sys.argv[1].split(",")))
keep_over_restarts(sys.argv[1])
run(*sys.argv[2:])
