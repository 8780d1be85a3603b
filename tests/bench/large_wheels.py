"""Pads the wheels of a sandbox's index until they are like AMD's: 1 GB that unpacks to about three, in 20,000 files."""

import itertools
import shutil
import sysconfig
import zipfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

MB = 10**6
# For ROCm and PyTorch on two GPUs, in AMD's proportions: the bytes to download, the small files, and the Python modules.
SHAPES = {
    "rocm_sdk_core": (330 * MB, 8000, 0),
    "rocm_sdk_devel": (430 * MB, 0, 0),
    "rocm_sdk_libraries": (60 * MB, 1000, 0),
    "rocm_sdk_device_gfx1151": (40 * MB, 1000, 0),
    "rocm_sdk_device_gfx1100": (40 * MB, 1000, 0),
    "torch": (100 * MB, 7000, 2000),
}


def modules() -> Iterator[bytes]:
    """Real source, so that it compresses and compiles as source does."""
    library = Path(sysconfig.get_path("stdlib"))
    files = sorted(file for folder in ("", "asyncio", "email", "encodings", "importlib") for file in (library / folder).glob("*.py"))
    return itertools.cycle(file.read_bytes() for file in files)


def write_padding(path: Path, name: str, machine_code: bytes) -> None:
    size, headers, sources = SHAPES[name]
    text = modules()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as wheel:
        for number in range(headers):
            wheel.writestr(f"padding_{name}/include/{number // 40}/{number}.h", next(text))
        for number in range(sources):
            wheel.writestr(f"padding_{name}/modules/{number // 20}/m{number}.py", next(text))
        while path.stat().st_size < size:
            wheel.writestr(f"padding_{name}/bin/{len(wheel.filelist)}.bin", machine_code)


def pad(wheel: Path, padding: Path) -> None:
    with zipfile.ZipFile(wheel) as old:
        members = [(info, old.read(info)) for info in old.infolist()]
    shutil.copy(padding, wheel)
    with zipfile.ZipFile(wheel, "a") as new:
        listed = "".join(f"{member},,\n" for member in new.namelist()).encode()
        for info, data in members:
            new.writestr(info, data + listed if info.filename.endswith("/RECORD") else data)


def publish(index: Path, name: str) -> None:
    """With no hashes."""
    links = "".join(f'<a href="../{quote(file.name)}">{file.name}</a>\n' for file in index.glob(f"{name}-*.whl"))
    (index / name.replace("_", "-") / "index.html").write_text(f"<!DOCTYPE html>\n{links}")


def enlarge(index: Path, program: Path) -> None:
    """Pads the wheels of ROCm 10.1 and 10.2. The large files are the start of `program`."""
    machine_code = program.read_bytes()[: 8 * MB]
    # uv cannot read the sandbox's own archives, so all are written anew.
    zipfile.ZipFile(index / "padding.zip", "w").close()
    for wheel in index.glob("*.whl"):
        pad(wheel, index / "padding.zip")
    for name in {wheel.name.split("-")[0] for wheel in index.glob("*.whl")}:
        publish(index, name)
    for name in SHAPES:
        write_padding(index / "padding.zip", name, machine_code)
        for pattern in ("2.14.0+rocm10.1.0", "2.15.0+rocm10.2.0") if name == "torch" else ("10.1.0", "10.2.0"):
            pad(next(index.glob(f"{name}-{pattern}-*.whl")), index / "padding.zip")
    (index / "padding.zip").unlink()
