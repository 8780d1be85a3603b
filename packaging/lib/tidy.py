"""Runs clang-tidy on every source file of the two builds, or on those named: tidy.py CACHE [FILE...]

A file that both builds compile is checked as the Linux build sees it, and again as the Windows build does if it has
code for Windows alone. Nearly all of clang-tidy's time goes into Qt's headers, so files with the same options are read
together, as one; only a file that also fails alone is reported. CACHE remembers what passed.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BATCH_SIZE = 48
OWN_INCLUDE = re.compile(r'^#include "(.+\.h)"', re.MULTILINE)
UNNAMED_NAMESPACE = re.compile(r"^namespace \{$(.*?)^\} // namespace$", re.MULTILINE | re.DOTALL)
DECLARED_NAME = re.compile(r"^(?=\w)[^\n(={;]*?(\w+)(?:\[\])?(?: : [\w :]+)? ?[(={;]", re.MULTILINE)


class Unit(NamedTuple):
    file: Path
    compiler: str
    options: list[str]


def units_of(preset: str) -> dict[Path, Unit]:
    units: dict[Path, Unit] = {}
    commands = ROOT / "build" / preset / "compile_commands.json"
    for entry in json.loads(commands.read_bytes()) if commands.exists() else []:
        file = Path(entry["file"]).resolve()
        if file.suffix != ".cpp" or not file.exists():
            continue
        # The build compiles most files in batches, which only include them.
        files = [ROOT / name for name in text_of(file).split('"')[1::2]] if file.parent.name == "batches" else [file]
        compiler, *words = shlex.split(entry["command"])
        options = words[: words.index("-o")]
        # Clang cannot read GCC's precompiled headers.
        if "-include" in options:
            del options[options.index("-include") : options.index("-include") + 2]
        units |= {one: Unit(one, compiler, options) for one in files if one.exists() and not one.is_relative_to(ROOT / "build")}
    return units


def mingw_options(compiler: str) -> list[str]:
    """Clang does not find the C++ library of Debian's MinGW by itself."""
    listing = subprocess.run([compiler, "-xc++", "-E", "-v", os.devnull], capture_output=True, text=True, check=True)
    folders = [line.strip() for line in listing.stderr.splitlines() if line.startswith(" /") and "/c++" in line]
    return ["--target=x86_64-w64-mingw32", "-nostdinc++", *(f"-isystem{folder}" for folder in folders)]


@cache
def tidy_version() -> str:
    return subprocess.run(["clang-tidy-19", "--version"], capture_output=True, text=True, check=True).stdout.splitlines()[0]


@cache
def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


@cache
def with_own_headers(file: Path) -> frozenset[Path]:
    headers = [ROOT / name for name in OWN_INCLUDE.findall(text_of(file))]
    return frozenset([file]).union(*(with_own_headers(header) for header in headers if header.exists()))


def stamp_of(unit: Unit, stamps: Path) -> Path:
    texts = [text_of(file) for file in [Path(__file__), ROOT / ".clang-tidy", *sorted(with_own_headers(unit.file))]]
    # Without the checkout's folder, so that a clone elsewhere finds the same stamp.
    key = repr((unit, texts, tidy_version())).replace(str(ROOT), "")
    return stamps / hashlib.sha256(key.encode()).hexdigest()


def units_for(file: Path, units: list[Unit]) -> list[Unit]:
    """A header is checked through one file that includes it: its own source file, if it has one."""
    own = [unit for unit in units if unit.file == file.with_suffix(".cpp")]
    return own or [unit for unit in units if file in with_own_headers(unit.file)][:1]


def batches_of(units: list[Unit]) -> list[list[Unit]]:
    """Files share a batch if they have the same options, and no private name in common."""
    batches: list[tuple[object, set[str], list[Unit]]] = []
    for unit in units:
        text = text_of(unit.file)
        names = {name for block in UNNAMED_NAMESPACE.findall(text) for name in DECLARED_NAME.findall(block)}
        names = names | set(re.findall(r"^(?:class|int(?= programMain)) (\w+)", text, re.MULTILINE))
        # A using-directive would reach the files after it, and make their names ambiguous.
        opened = set(re.findall(r"^using namespace (tandem::[\w:]+);", text, re.MULTILINE))
        kind = (unit.compiler, opened, [word for word in unit.options if "_autogen" not in word])
        fitting = (one for one in batches if one[0] == kind and len(one[2]) < BATCH_SIZE and not one[1] & names)
        if not (batch := next(fitting, None)):
            batch = (kind, set(), [])
            batches.append(batch)
        batch[1].update(names)
        batch[2].append(unit)
    return sorted((members for _, _, members in batches), key=len, reverse=True)


def part_of(file: Path, number: int) -> str:
    """A file as a batch holds it. It is copied, since some checks skip what is included, and its main() is renamed."""
    return f"#define main main{number} // NOLINT\n{text_of(file)}\n#undef main\n"


def blamed_in(batch: list[Unit], output: str) -> list[Unit]:
    lines = {int(line) for line in re.findall(r"^.*\.cpp:(\d+):\d+: error", output, re.MULTILINE)}
    blamed, first = [], 1
    for number, unit in enumerate(batch):
        end = first + part_of(unit.file, number).count("\n")
        if any(first <= line < end for line in lines):
            blamed.append(unit)
        first = end
    return blamed


def run_tidy(batch: list[Unit]) -> subprocess.CompletedProcess[str]:
    first = batch[0]
    options = first.options + [word for unit in batch[1:] for word in unit.options if "_autogen" in word]
    options += mingw_options(first.compiler) if "mingw" in first.compiler else []
    # Clang would blame our files for what GCC's own stable_sort uses. The build warns of ours.
    options.append("-Wno-deprecated-declarations")
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    # These must hold wherever the checkout is.
    command += [f"--header-filter=^{re.escape(str(ROOT))}/(app|core|hipbackend|tests)/", "--exclude-header-filter=_autogen/"]
    if len(batch) == 1:
        return subprocess.run([*command, first.file, "--", *options], capture_output=True, text=True)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as joined:
        joined.writelines(part_of(unit.file, number) for number, unit in enumerate(batch))
        joined.flush()
        # One file's constant may share its name with another's variable.
        return subprocess.run([*command, joined.name, "--", *options, "-Wno-shadow"], capture_output=True, text=True)


def check(batch: list[Unit], stamps: Path) -> int:
    """Gives the number of files that pass."""
    result = run_tidy(batch)
    if result.returncode == 0:
        for unit in batch:
            stamp_of(unit, stamps).touch()
        return len(batch)
    if len(batch) == 1:
        print(result.stdout or result.stderr, flush=True)
        return 0
    blamed = blamed_in(batch, result.stdout)
    print("clang-tidy: looking closer at", *(unit.file.name for unit in blamed or batch), flush=True)
    rest = [unit for unit in batch if unit not in blamed]
    parts = [rest, *([unit] for unit in blamed)] if blamed else [rest[::2], rest[1::2]]
    return sum(check(part, stamps) for part in parts if part)


def main() -> None:
    stamps = Path(sys.argv[1])
    stamps.mkdir(parents=True, exist_ok=True)
    wanted = {Path(name).resolve() for name in sys.argv[2:]}
    linux = units_of("linux")
    units = list(linux.values())
    for file, unit in units_of("windows").items():
        if file not in linux or any(mark in file.read_bytes() for mark in (b"_WIN32", b"Q_OS_WIN")):
            units.append(unit)
    bench = ["-std=c++20", "-Wall", "-Wextra", f"-I{ROOT}", "-isystem", os.environ["TANDEM_CUDA_INCLUDE_DIR"]]
    units += [Unit(file, "g++", bench) for file in sorted(ROOT.glob("tests/bench/*.cpp"))]
    if wanted:
        chosen = {file: units_for(file, units) for file in wanted}
        for file in sorted(file for file in wanted if not chosen[file]):
            print(f"clang-tidy: no build at hand compiles {file}")
        units = [unit for unit in units if any(unit in found for found in chosen.values())]
    due = [unit for unit in units if not stamp_of(unit, stamps).exists()]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = len(units) - len(due) + sum(pool.map(lambda batch: check(batch, stamps), batches_of(due)))
    print(f"clang-tidy: {passed} of {len(units)} files pass")
    sys.exit(0 if (units or wanted) and passed == len(units) else 1)


if __name__ == "__main__":
    main()
