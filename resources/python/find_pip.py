"""Prints the path of the pip wheel that comes with this Python. Linux distributions keep it in a folder of their own."""

import ensurepip
import sysconfig
from pathlib import Path

folders = [Path(ensurepip.__file__).with_name("_bundled"), sysconfig.get_config_var("WHEEL_PKG_DIR")]
print(next(wheel for folder in folders if folder for wheel in Path(folder).glob("pip-*.whl")))
