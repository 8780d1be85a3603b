"""Times `tandem-cli install` beside pip and uv on a loopback index: install.py BIN UV [CASE...]

BIN is the folder of the Linux programs, and UV is uv's program. The cases are line, uncapped, capped, back, killed and
huge. ROUNDS in the environment says of how many runs a median is taken. The exit status is 1 if a figure misses its target.
"""

import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
import zipfile
from pathlib import Path

from large_wheels import MB, SHAPES, enlarge

DEVICES = "device-gfx1151,device-gfx1100"
REQUIREMENTS = [
    f"rocm[libraries,devel,{DEVICES}]==10.2.0",
    f"torch[{DEVICES}]==2.15.0+rocm10.2.0",
    f"torchvision[{DEVICES}]==0.29.2+rocm10.2.0",
    "torchaudio==2.11.1+rocm10.2.0",
]
# What Tandem says once the packages are in place. pip and uv do none of what follows.
INSTALLED = b"Unpacking ROCm's compiler and headers"
ROUNDS = int(os.environ.get("ROUNDS", "3"))


class Bench:
    def __init__(self, programs: Path, uv: str, work: Path) -> None:
        self.cli, self.uv, self.work = programs / "tandem-cli", uv, work
        self.pc, self.index = work / "pc", work / "served/index"
        self.run(self.cli, "sandbox", "create", work / "served")
        enlarge(self.index, self.cli)
        self.total = sum(self.wheel(name).stat().st_size for name in SHAPES)
        members = [member for name in SHAPES for member in zipfile.ZipFile(self.wheel(name)).infolist()]
        print(f"{self.total / MB:.0f} MB, {len(members)} files, {sum(one.file_size for one in members) / MB:.0f} MB unpacked")
        script = Path(__file__).resolve().parents[1] / "support/index_server.py"
        self.server = subprocess.Popen([sys.executable, script, work / "served"], stdout=subprocess.PIPE)
        assert self.server.stdout
        self.address = f"http://127.0.0.1:{int(self.server.stdout.readline())}"
        self.peak = 0.0
        self.missed = False

    def run(self, *command: str | Path) -> None:
        clean = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "UV_"))}
        clean |= {"PIP_CONFIG_FILE": os.devnull, "TANDEM_SIM_PC": str(self.work / "served/pc.json")}
        result = subprocess.run(command, capture_output=True, text=True, env=clean)
        if result.returncode != 0:
            sys.exit(f"{command[0]} failed:\n{result.stdout[-3000:]}{result.stderr[-3000:]}")

    def wheel(self, name: str) -> Path:
        return next(self.index.glob(f"{name}-{'2.15.0+rocm' if name == 'torch' else ''}10.2.0-*.whl"))

    def count(self, label: str, what: str) -> int:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return int(json.load(opener.open(f"{self.address}/count/{label}")).get(what, 0))

    def clear(self) -> None:
        for folder in ("pc", "venv"):
            shutil.rmtree(self.work / folder, ignore_errors=True)
        self.run(self.cli, "sandbox", "create", self.pc)
        os.sync()

    def start(self, label: str, *words: str) -> "subprocess.Popen[bytes]":
        words = words or ("install", "--torch")
        source = [] if "--back" in words else ["--index", f"{self.address}/{label}/index"]
        command = [str(self.cli), "--sandbox", str(self.pc), "--lang", "en", "--yes", *words, *source]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        threading.Thread(target=self.watch, args=[process]).start()
        return process

    def watch(self, process: "subprocess.Popen[bytes]") -> None:
        """The kernel's high-water mark, which counts Tandem alone and not pip."""
        while process.poll() is None:
            try:
                marks = [line for line in Path(f"/proc/{process.pid}/status").read_text().splitlines() if "VmHWM" in line]
            except OSError:
                return
            self.peak = max([self.peak, *(int(line.split()[1]) * 1024 / MB for line in marks)])
            time.sleep(0.1)

    def tandem(self, label: str, *words: str) -> float:
        """Until the packages are in place, or else to the end."""
        begin, end, said = time.monotonic(), 0.0, b""
        process = self.start(label, *words)
        for line in process.stdout or ():
            said += line
            end = end or (time.monotonic() if INSTALLED in line else 0.0)
        if process.wait() != 0:
            sys.exit(said[-3000:].decode(errors="replace"))
        return (end or time.monotonic()) - begin

    def pip(self, *source: str) -> None:
        options = ["--no-cache-dir", "--disable-pip-version-check", *source]
        self.run(self.work / "venv/bin/python", "-m", "pip", "install", *options, *REQUIREMENTS)

    def fresh(self, tool: str, label: str) -> float:
        """From no venv and an empty cache, to the packages installed and compiled."""
        self.clear()
        if tool == "tandem":
            return self.tandem(label)
        venv, source = self.work / "venv", ["--index-url", f"{self.address}/{label}/index"]
        begin = time.monotonic()
        if tool == "pip":
            self.run("python3", "-m", "venv", venv)
            self.pip(*source)
        else:
            plain = ["--no-config", "--no-cache"]
            self.run(self.uv, "venv", *plain, "--no-python-downloads", "--python", "python3", venv)
            self.run(self.uv, "pip", "install", *plain, "--compile-bytecode", "--python", venv, *source, *REQUIREMENTS)
        return time.monotonic() - begin

    def unpacking(self) -> float:
        """pip alone, from files on the disk into a venv that is there."""
        self.clear()
        self.run("python3", "-m", "venv", self.work / "venv")
        begin = time.monotonic()
        self.pip("--no-index", "--find-links", str(self.index))
        return time.monotonic() - begin

    def judge(self, name: str, figure: float, holds: bool) -> None:
        print(f"{name}: {figure:.2f}{'' if holds else '  MISSED'}", flush=True)
        self.missed |= not holds

    def race(self, label: str, rounds: int) -> dict[str, float]:
        runs = [{tool: self.fresh(tool, label) for tool in ("pip", "uv", "tandem")} for _ in range(rounds)]
        medians = {tool: statistics.median(run[tool] for run in runs) for tool in runs[0]}
        print(label, ", ".join(f"{tool} {seconds:.1f} s" for tool, seconds in medians.items()))
        return medians

    def line(self) -> None:
        unpacking = statistics.median(self.unpacking() for _ in range(ROUNDS))
        print(f"pip unpacks in {unpacking:.1f} s")
        ratio = self.race(f"line.{self.total / unpacking / 1e3:.0f}", ROUNDS)["tandem"] / (2 * unpacking)
        self.judge("a line as slow as that, times the two in turn", ratio, ratio <= 0.7)

    def capped(self) -> None:
        seconds = self.race("capped.10", 1)
        for tool in ("pip", "uv"):
            ratio = seconds[tool] / seconds["tandem"]
            self.judge(f"capped, times as fast as {tool}", ratio, ratio > 1)

    def back(self) -> None:
        self.clear()
        older = ("install", "--torch", "--rocm", "10.1.0")
        self.tandem("plain", *older)
        backs: list[float] = []
        installs: list[float] = []
        for _ in range(ROUNDS):
            for times, words in ((backs, ("update", "--back")), (installs, older)):
                self.tandem("plain", "update")
                os.sync()
                times.append(self.tandem("plain", *words))
        back, install = statistics.median(backs), statistics.median(installs)
        print(f"going back {back:.2f} s, installing from the cache {install:.1f} s")
        self.judge("going back, times that install", back / install, back / install < 0.1)

    def uncapped(self) -> None:
        seconds = self.race("plain", ROUNDS)
        ratio = seconds["tandem"] / seconds["pip"]
        self.judge("no cap, times pip's time", ratio, ratio <= 0.7)
        print(f"no cap, times uv's time: {seconds['tandem'] / seconds['uv']:.2f}")
        again = statistics.median(self.tandem("plain.again") for _ in range(ROUNDS))
        print(f"already installed: {again:.2f} s")
        requests = self.count("plain.again", "requests")
        self.judge("already installed, requests", requests, requests == 0)

    def killed(self) -> None:
        for label in ("capped.10.killed", "plain.killed"):
            self.clear()
            process = self.start(label)
            while self.count(label, "bytes") < 0.8 * self.total and process.poll() is None:
                time.sleep(0.005)
            process.send_signal(signal.SIGKILL)
            process.wait()
            self.tandem(label)
            twice = 100 * (self.count(label, "bytes") / self.total - 1)
            self.judge(f"{label}, percent fetched twice", twice, twice < 5)

    def huge(self) -> None:
        """One wheel of 10 GB, which is a hole in a sparse file in front of the archive."""
        self.clear()
        path = self.wheel("rocm_sdk_libraries")
        archive = path.read_bytes()
        with path.open("wb") as wheel:
            wheel.write(b"PK")
            wheel.seek(10_000 * MB)
            wheel.write(archive)
        (self.pc / "pc.json").write_text(json.dumps(json.loads((self.pc / "pc.json").read_bytes()) | {"freeGiB": 999}))
        self.peak = 0
        self.tandem("plain.huge")
        self.judge("peak memory with a 10 GB file, MB", self.peak, 0 < self.peak < 100)


def main() -> None:
    cases = sys.argv[3:] or ["line", "uncapped", "capped", "back", "killed", "huge"]
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(Path(sys.argv[1]).resolve(), sys.argv[2], Path(work))
        try:
            for case in (one for one in cases if one != "huge"):
                getattr(bench, case)()
            if bench.peak:
                bench.judge("peak memory, MB", bench.peak, bench.peak < 100)
            if "huge" in cases:
                bench.huge()
        finally:
            bench.server.kill()
    sys.exit(bench.missed)


if __name__ == "__main__":
    main()
