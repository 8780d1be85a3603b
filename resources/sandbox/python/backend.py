"""Builds the stand-in `rocm` wheel. Like AMD's, the package is an sdist; unlike it, it needs no setuptools."""

import sys
import time
import zipfile
from pathlib import Path

from pretend_pc import has_fault


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    if has_fault("pip-fails"):
        sys.exit("Simulated fault: this package cannot be built.")
    if has_fault("pip-disk-full"):
        raise OSError(28, "No space left on device")
    if has_fault("pip-hangs"):
        time.sleep(3600)
    content = Path("wheel")
    name = next(content.glob("*.dist-info")).stem + "-py3-none-any.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path in sorted(content.rglob("*")):
            if not path.is_file():
                continue
            lines = path.read_bytes().splitlines(keepends=True)
            if path.name == "METADATA" and has_fault("device-extra-missing"):
                lines = [line for line in lines if b"device-" not in line]
            wheel.writestr(path.relative_to(content).as_posix(), b"".join(lines))
    return name
