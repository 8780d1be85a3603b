"""Reads the faults of the pretend PC that a stand-in package runs on."""

import json
import os
from pathlib import Path


def has_fault(name: str) -> bool:
    path = os.environ.get("TANDEM_SIM_PC")
    return path is not None and name in json.loads(Path(path).read_bytes()).get("faults", [])
