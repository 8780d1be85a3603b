"""Tandem's stand-in for AMD's rocm-sdk command, and for the launchers of the core package."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import unittest
from importlib import metadata
from pathlib import Path

from .pretend_pc import has_fault

SITE = Path(__file__).parent.parent
CORE = SITE / "_rocm_sdk_core"
DEVEL = SITE / "_rocm_sdk_devel"
ARCHIVE = SITE / "rocm_sdk_devel" / "_devel.tar"
SUFFIX = ".exe" if os.name == "nt" else ""


def devel_root() -> Path:
    """Expands the devel package on first use, and lists the files in its RECORD, as AMD's does.

    The archive goes last, so a cut-off expansion is tried again.
    """
    if not ARCHIVE.parent.is_dir():
        sys.exit("ERROR: rocm[devel] is not installed")
    if ARCHIVE.exists():
        shutil.copytree(CORE, DEVEL, dirs_exist_ok=True)
        with tarfile.open(ARCHIVE) as archive:
            setattr(archive, "extraction_filter", getattr(tarfile, "data_filter", None))
            archive.extractall(SITE)
        with next(SITE.glob("rocm_sdk_devel-*.dist-info/RECORD")).open("a", encoding="utf-8") as record:
            record.writelines(f"{file.relative_to(SITE).as_posix()},,\n" for file in DEVEL.rglob("*") if file.is_file())
        ARCHIVE.unlink()
    if not (DEVEL / "__init__.py").exists():
        sys.exit("ERROR: the devel archive is gone, and so is what it held")
    return DEVEL


def launch() -> None:
    """Starts the program that this launcher is named after."""
    name = Path(sys.argv[0]).name.removesuffix(".exe")
    root = CORE if name == "hipInfo" or not ARCHIVE.parent.is_dir() else devel_root()
    folder = root / ("lib/llvm/bin" if "clang" in name else "bin")
    sys.exit(subprocess.call([str(folder / (name + SUFFIX)), *sys.argv[1:]]))


def launcher_output(name: str, *arguments: str) -> str:
    return subprocess.check_output([str(Path(sysconfig.get_path("scripts"), name)), *arguments], encoding="utf-8")


class InstallTest(unittest.TestCase):
    def test_runtime_is_there(self) -> None:
        self.assertTrue(list(CORE.glob("bin/amdhip64*.dll")))
        self.assertFalse(has_fault("sdk-test-fails"), "simulated fault")

    def test_tools_are_read_in_the_code_page(self) -> None:
        """AMD's tests fail in UTF-8 mode wherever hipconfig prints more than ASCII."""
        self.assertFalse(sys.flags.utf8_mode)

    def test_hipinfo_runs(self) -> None:
        self.assertIn("gcnArchName", launcher_output("hipInfo"))

    def test_hipconfig_names_the_devel_root(self) -> None:
        self.assertEqual(Path(launcher_output("hipconfig", "--rocmpath").strip()).resolve(), devel_root().resolve())


def main() -> None:
    parser = argparse.ArgumentParser(prog="rocm-sdk", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name in ("version", "targets", "test"):
        commands.add_parser(name)
    commands.add_parser("init").add_argument("--quiet", action="store_true")
    folders = commands.add_parser("path").add_mutually_exclusive_group(required=True)
    for flag, folder in (("--root", ""), ("--bin", "bin"), ("--cmake", "lib/cmake")):
        folders.add_argument(flag, dest="folder", action="store_const", const=folder)
    arguments = parser.parse_args()

    if arguments.command == "version":
        print(metadata.version("rocm"))
    elif arguments.command == "targets":
        print(json.loads((CORE / "share/therock/dist_info.json").read_bytes())["dist_amdgpu_targets"])
    elif arguments.command == "path":
        print(devel_root() / arguments.folder)
    elif arguments.command == "init":
        if has_fault("sdk-init-fails"):
            sys.exit("ERROR running init: simulated fault")
        root = devel_root()
        if not arguments.quiet:
            print(f"Devel contents expanded to '{root}'")
    else:
        suite = unittest.defaultTestLoader.loadTestsFromTestCase(InstallTest)
        sys.exit(not unittest.TextTestRunner(sys.stdout, verbosity=2).run(suite).wasSuccessful())


if __name__ == "__main__":
    main()
