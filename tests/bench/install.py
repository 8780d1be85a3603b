"""Times `tandem-cli install` beside pip and uv on a loopback index: install.py BIN UV [CASE...]

BIN is the folder of the Linux programs, and UV is uv's program. The cases are capped, uncapped, killed and huge. The exit
status is 1 if a figure misses its target.
"""

import hashlib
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

MB = 10**6
# AMD's proportions for ROCm with two GPUs, in 1 GB.
SIZES = {"core": 400 * MB, "devel": 400 * MB, "libraries": 100 * MB, "device_gfx1151": 50 * MB, "device_gfx1100": 50 * MB}
REQUIREMENT = "rocm[libraries,devel,device-gfx1151,device-gfx1100]==10.2.0"
ROUNDS = 3


class Bench:
    def __init__(self, programs: Path, uv: str, work: Path) -> None:
        self.cli, self.uv, self.work = programs / "tandem-cli", uv, work
        self.pc, self.index = work / "pc", work / "served/index"
        self.run(self.cli, "sandbox", "create", work / "served")
        for name, size in SIZES.items():
            self.grow(name, size)
        self.total = sum(self.wheel(name).stat().st_size for name in SIZES)
        script = Path(__file__).resolve().parents[1] / "packages/index_server.py"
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
        return next(self.index.glob(f"rocm_sdk_{name}-10.2.0-*.whl"))

    def grow(self, name: str, size: int) -> None:
        """Pads a stand-in wheel with deflated files that cannot shrink, and gives the index its new hash."""
        path = self.wheel(name)
        with zipfile.ZipFile(path) as old:
            members = [(info, old.read(info)) for info in old.infolist()]
        padding = [f"padding_{name}/{number}.bin" for number in range(size // (5 * MB))]
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=0) as wheel:
            for member in padding:
                wheel.writestr(member, os.urandom(5 * MB))
            for info, data in members:
                listed = "".join(f"{member},,\n" for member in padding) if info.filename.endswith("/RECORD") else ""
                wheel.writestr(info, data + listed.encode())
        self.publish(path)

    def publish(self, path: Path) -> None:
        with path.open("rb") as data:
            digest = hashlib.file_digest(data, "sha256").hexdigest()
        page = self.index / path.name.split("-")[0].replace("_", "-") / "index.html"
        page.write_text(f'<!DOCTYPE html><a href="../{path.name}#sha256={digest}">{path.name}</a>')

    def count(self, label: str, what: str) -> int:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return int(json.load(opener.open(f"{self.address}/count/{label}")).get(what, 0))

    def clear(self) -> None:
        for folder in ("pc", "venv"):
            shutil.rmtree(self.work / folder, ignore_errors=True)
        self.run(self.cli, "sandbox", "create", self.pc)
        os.sync()

    def start(self, label: str) -> "subprocess.Popen[bytes]":
        command = [str(self.cli), "--sandbox", str(self.pc), "install", "--yes", "--index", f"{self.address}/{label}/index"]
        with (self.work / "log").open("wb") as log:
            process = subprocess.Popen(command, stdout=log, stderr=log)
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

    def tandem(self, label: str) -> float:
        begin = time.monotonic()
        if self.start(label).wait() != 0:
            sys.exit((self.work / "log").read_text()[-3000:])
        return time.monotonic() - begin

    def fresh(self, tool: str, label: str) -> float:
        """From no venv and an empty cache, to ROCm installed. Only Tandem also unpacks and tests it."""
        self.clear()
        if tool == "tandem":
            return self.tandem(label)
        venv, source = self.work / "venv", ["--index-url", f"{self.address}/{label}/index", REQUIREMENT]
        begin = time.monotonic()
        if tool == "pip":
            self.run("python3", "-m", "venv", venv)
            self.run(venv / "bin/python", "-m", "pip", "install", "--no-cache-dir", "--disable-pip-version-check", *source)
        else:
            self.run(self.uv, "venv", "--no-config", "--no-cache", "--no-python-downloads", "--python", "python3", venv)
            self.run(self.uv, "pip", "install", "--no-config", "--no-cache", "--python", venv, *source)
        return time.monotonic() - begin

    def judge(self, name: str, figure: float, holds: bool) -> None:
        print(f"{name}: {figure:.2f}{'' if holds else '  MISSED'}", flush=True)
        self.missed |= not holds

    def race(self, label: str, rounds: int) -> dict[str, float]:
        runs = [{tool: self.fresh(tool, label) for tool in ("pip", "uv", "tandem")} for _ in range(rounds)]
        medians = {tool: statistics.median(run[tool] for run in runs) for tool in runs[0]}
        print(label, ", ".join(f"{tool} {seconds:.1f} s" for tool, seconds in medians.items()))
        return medians

    def capped(self) -> None:
        seconds = self.race("capped.10", 1)
        for tool, least in (("pip", 3), ("uv", 1)):
            ratio = seconds[tool] / seconds["tandem"]
            self.judge(f"capped, times as fast as {tool}", ratio, ratio >= least)

    def uncapped(self) -> None:
        seconds = self.race("plain", ROUNDS)
        ratio = seconds["tandem"] / seconds["pip"]
        self.judge("no cap, times pip's time", ratio, ratio <= 1.1)
        again = statistics.median(self.tandem("plain.again") for _ in range(ROUNDS))
        self.judge("already installed, seconds", again, again < 1)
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
        path = self.wheel("libraries")
        archive = path.read_bytes()
        with path.open("wb") as wheel:
            wheel.write(b"PK")
            wheel.seek(10_000 * MB)
            wheel.write(archive)
        self.publish(path)
        (self.pc / "pc.json").write_text(json.dumps(json.loads((self.pc / "pc.json").read_bytes()) | {"freeGiB": 999}))
        self.peak = 0
        self.tandem("plain.huge")
        self.judge("peak memory with a 10 GB file, MB", self.peak, 0 < self.peak < 100)


def main() -> None:
    cases = sys.argv[3:] or ["capped", "uncapped", "killed", "huge"]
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
