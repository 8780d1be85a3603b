"""Runs packaging/dev.ps1 in the PowerShell that TANDEM_PWSH names, with stand-ins for Visual Studio's tools."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BASELINE = json.loads((SOURCE / "vcpkg.json").read_text())["builtin-baseline"]
BUILD = ["cmake", "--build", "--preset", "msvc", "--target"]
PRODUCT = ["tandem", "tandem-cli", "tandem-deploy"]

STAND_IN = f"""#!{sys.executable} -IS
import json, os, sys
words = [os.path.basename(sys.argv[0]), *sys.argv[1:]]
with open(os.environ["CALLS"], "a") as calls:
    print(json.dumps({{"words": words, "folder": os.getcwd(), "variables": dict(os.environ)}}), file=calls)
if words[:2] == ["git", "init"]:
    os.makedirs(words[-1] + "/.git", exist_ok=True)
print(os.environ["STUDIO"] if words[0] == "vswhere.exe" else "some output")
sys.exit(7 if os.environ.get("FAILS") in words else 0)
"""

DEV_SHELL = """param([ValidateSet('amd64')]$Arch, [ValidateSet('amd64')]$HostArch, [switch]$SkipAutomaticLocation)
$env:PATH = "$PSScriptRoot/bin:$env:PATH"
$env:VCPKG_ROOT = 'its own'
$env:VSCMD_ARG_TGT_ARCH = 'x64'
"""


class DevScriptTest(unittest.TestCase):
    def setUp(self):
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" R&D $x 工具"))).resolve()
        self.clone = self.top / "clone"
        self.script = self.clone / "packaging/dev.ps1"
        self.script.parent.mkdir(parents=True)
        shutil.copy(SOURCE / "packaging/dev.ps1", self.script)
        shutil.copy(SOURCE / "vcpkg.json", self.clone)
        self.vswhere = self.top / "Microsoft Visual Studio/Installer/vswhere.exe"
        self.tools = self.top / "studio/Common7/Tools"
        wizard = self.clone / "build/msvc/bin/tandem.exe"
        for tool in (self.vswhere, wizard, self.top / "bin/git", self.tools / "bin/cmake", self.tools / "bin/ctest"):
            tool.parent.mkdir(parents=True, exist_ok=True)
            tool.write_text(STAND_IN)
            tool.chmod(0o755)
        (self.tools / "Launch-VsDevShell.ps1").write_text(DEV_SHELL)
        # conda-forge's pwsh is a script that needs it.
        (self.top / "bin/dirname").symlink_to(shutil.which("dirname"))

    def pwsh(self, *arguments, **variables):
        log = self.top / "calls"
        log.write_text("")
        environment = {
            "HOME": self.top, "PATH": self.top / "bin", "LANG": "C.UTF-8", "ProgramFiles(x86)": self.top,
            "POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off",
            "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1", "CALLS": log, "STUDIO": self.top / "studio", **variables,
        }
        ran = subprocess.run([os.environ["TANDEM_PWSH"], "-NoProfile", "-NonInteractive", "-File", *arguments],
                             env=environment, cwd=self.top, capture_output=True, text=True, check=False)
        self.calls = [json.loads(line) for line in log.read_text().splitlines()]
        self.words = [call["words"] for call in self.calls]
        return ran

    def test_a_first_run_fetches_vcpkg_and_a_second_does_not(self):
        ran = self.pwsh(self.script, "run", "a profile.json", TANDEM_CACHE="cache")
        self.assertEqual((ran.returncode, ran.stderr), (0, ""))
        vcpkg = str(self.top / "cache/vcpkg")
        self.assertEqual(self.words[0][:3], ["vswhere.exe", "-latest", "-products"])
        self.assertEqual(self.words[3:], [
            ["git", "-C", vcpkg, "checkout", "--quiet", "--detach", BASELINE],
            ["cmake", "--preset", "msvc"], BUILD + PRODUCT, ["tandem.exe", "--demo", "a profile.json"]])
        self.assertEqual(self.calls[4]["variables"]["VCPKG_ROOT"], vcpkg)
        self.assertEqual(self.calls[4]["folder"], str(self.clone))

        (self.clone / "build/msvc/build.ninja").touch()
        self.assertEqual(self.pwsh(self.script, "package", TANDEM_CACHE="cache").returncode, 0)
        self.assertEqual(self.words[1:], [
            BUILD + PRODUCT, ["cmake", "-D", "BUILD=build/msvc", "-D", "OUT=build/dist", "-P", "packaging/package.cmake"]])

    def test_options_reach_ctest_and_the_callers_shell_is_left_as_it_was(self):
        caller = self.top / "caller.ps1"
        caller.write_text("""function State { (Get-ChildItem env: | ForEach-Object { $_.Name + $_.Value }) + $PWD.Path }
            $before = State
            & ./clone/packaging/dev.ps1 test -R 'a b|$c;d' -C x
            "status $LASTEXITCODE, changes $(@(Compare-Object $before (State)).Count)"
        """)
        ran = self.pwsh(caller, VCPKG_ROOT="mine", TANDEM_CASES="cases", FAILS="ctest")
        self.assertIn("status 1, changes 0", ran.stdout)
        self.assertEqual(ran.stderr, "ctest failed with status 7.\n")
        self.assertEqual(self.words[-2], BUILD + ["all"])
        self.assertEqual(self.words[-1][:3] + self.words[-1][5:], ["ctest", "--preset", "msvc", "-R", "a b|$c;d", "-C", "x"])
        self.assertEqual(self.calls[-1]["variables"]["VCPKG_ROOT"], "mine")
        self.assertEqual(self.calls[-1]["variables"]["TANDEM_CASES"], str(self.top / "cases"))

    def test_a_failure_stops_it_and_is_tried_again(self):
        for word in ("fetch", "checkout", "--build"):
            with self.subTest(word):
                self.assertEqual(self.pwsh(self.script, "run", FAILS=word).returncode, 1)
                self.assertIn(word, self.words[-1])

    def test_a_missing_tool_is_named(self):
        for tool, advice in ((self.top / "bin/git", "git was not found"), (self.vswhere, "Install Visual Studio")):
            tool.unlink()
            ran = self.pwsh(self.script, "test")
            self.assertEqual(ran.returncode, 1)
            self.assertIn(advice, ran.stderr)

    def test_wrong_usage_runs_nothing(self):
        for arguments in ([], ["deploy"], ["package", "now"]):
            ran = self.pwsh(self.script, *arguments)
            self.assertEqual((ran.returncode, ran.stderr[:6], self.words), (2, "Usage:", []))

    def test_it_is_ascii(self):
        self.assertTrue(self.script.read_bytes().isascii())


if __name__ == "__main__":
    unittest.main()
