"""Builds a wheel from an unpacked sdist, in this process: build_wheel.py SOURCE OUTPUT TOOLS

pip hands the tools for a build to a new Python through PYTHONPATH, which a Python with a ._pth file ignores.
"""

import importlib
import os
import re
import sys
from pathlib import Path

source, output, tools = sys.argv[1:]
os.chdir(source)
project = Path("pyproject.toml").read_text(encoding="utf-8") if Path("pyproject.toml").exists() else ""
backend = re.search(r"""^build-backend *= *['"]([\w.]+)""", project, re.MULTILINE)
sys.path[:0] = [tools, source]
importlib.import_module(backend[1] if backend else "setuptools.build_meta").build_wheel(output)
