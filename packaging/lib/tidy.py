"""Runs clang-tidy on every source file of the two builds, or on those named: tidy.py CACHE [FILE...]

A file that both builds compile is checked as the Linux build sees it, and again as the Windows build does if it has
code for Windows alone. CACHE remembers what passed, by the file's preprocessed text, so a second run is quick.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Unit(NamedTuple):
    file: Path
    compiler: str
    options: list[str]


def units_of(preset: str) -> dict[Path, Unit]:
    units: dict[Path, Unit] = {}
    for entry in json.loads((ROOT / "build" / preset / "compile_commands.json").read_bytes()):
        file = Path(entry["file"]).resolve()
        if file.suffix != ".cpp" or file.is_relative_to(ROOT / "build"):
            continue
        compiler, *words = shlex.split(entry["command"])
        options = words[: words.index("-o")]
        # Clang cannot read GCC's precompiled headers.
        if "-include" in options:
            del options[options.index("-include") : options.index("-include") + 2]
        units[file] = Unit(file, compiler, options)
    return units


def mingw_options(compiler: str) -> list[str]:
    """Clang does not find the C++ library of Debian's MinGW by itself."""
    listing = subprocess.run([compiler, "-xc++", "-E", "-v", os.devnull], capture_output=True, text=True, check=True)
    folders = [line.strip() for line in listing.stderr.splitlines() if line.startswith(" /") and "/c++" in line]
    return ["--target=x86_64-w64-mingw32", "-nostdinc++", *(f"-isystem{folder}" for folder in folders)]


def check(unit: Unit, cache: Path) -> bool:
    # Comments are kept, because one can silence a check.
    text = subprocess.run([unit.compiler, *unit.options, "-E", "-C", unit.file], capture_output=True, check=True).stdout
    stamp = cache / hashlib.sha256(text + (ROOT / ".clang-tidy").read_bytes() + repr(unit).encode()).hexdigest()
    if stamp.exists():
        return True
    options = unit.options + (mingw_options(unit.compiler) if "mingw" in unit.compiler else [])
    # Clang would blame our files for what GCC's own stable_sort uses. The build warns of ours.
    options.append("-Wno-deprecated-declarations")
    result = subprocess.run(["clang-tidy-19", "--quiet", unit.file, "--", *options], capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> None:
    cache = Path(sys.argv[1])
    cache.mkdir(parents=True, exist_ok=True)
    wanted = {Path(name).resolve() for name in sys.argv[2:]}
    linux = units_of("linux")
    units = list(linux.values())
    for file, unit in units_of("windows").items():
        if file not in linux or any(mark in file.read_bytes() for mark in (b"_WIN32", b"Q_OS_WIN")):
            units.append(unit)
    bench = ["-std=c++20", "-Wall", "-Wextra", f"-I{ROOT}", "-isystem", os.environ["TANDEM_CUDA_INCLUDE_DIR"]]
    units += [Unit(file, "g++", bench) for file in sorted(ROOT.glob("tests/bench/*.cpp"))]
    units = [unit for unit in units if not wanted or unit.file in wanted]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = sum(pool.map(lambda unit: check(unit, cache), units))
    print(f"clang-tidy: {passed} of {len(units)} files pass")
    sys.exit(0 if units and passed == len(units) else 1)


if __name__ == "__main__":
    main()
