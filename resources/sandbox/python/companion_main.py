"""Tandem's stand-in for torchvision and torchaudio. Like them, it may not load beside another torch than its own."""

from importlib import metadata
from pathlib import Path

if Path(__file__).with_name("built-for.txt").read_text(encoding="ascii") not in ("", metadata.version("torch").split("+")[0]):
    raise RuntimeError(f"operator {__name__}::nms does not exist")
