"""Times planning on a large index and rollback on a long journal, and Ctrl+C in each: scale.py BIN

BIN is the folder of the Linux programs. The exit status is 1 if a target is missed.
"""

import hashlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

MB = 1_000_000
ROUNDS = 3
MOST_GROWTH, MOST_MEGABYTES, MOST_SECONDS_TO_STOP = 12.0, 200.0, 1.0
ARCHS = ("gfx1151", "gfx1100")
BUILDS = [(f"cp3{minor}", system) for minor in range(10, 15) for system in ("win_amd64", "linux_x86_64")]


def write_index(pc: Path, files: int) -> list[str]:
    """Every page has that many files; those of PyTorch have ten to a build."""
    rocm = ["rocm", "rocm-sdk-core", "rocm-sdk-libraries", "rocm-sdk-devel", *(f"rocm-sdk-device-{a}" for a in ARCHS)]
    torch = {"torch": "2.15.0", "torchvision": "0.29.2", "torchaudio": "2.11.1"}
    for arch in ARCHS:
        torch |= {f"amd-torch-device-{arch}": "2.15.0", f"amd-torchvision-device-{arch}": "0.29.2"}
    for package in (*rocm, *torch):
        (pc / "large" / package).mkdir(parents=True)
        with (pc / "large" / package / "index.html").open("w") as page:
            for number in range(files):
                if package in torch:
                    python, system = BUILDS[number % len(BUILDS)]
                    tail = f"{torch[package]}%2Brocm10.3.0a{number // len(BUILDS)}-{python}-{python}-{system}.whl"
                else:
                    tail = f"10.3.0a{number // 2}-py3-none-{BUILDS[number % 2][1]}.whl"
                name = f"{package.replace('-', '_')}-{tail}"
                page.write(f'<a href="../{name}#sha256={hashlib.sha256(name.encode()).hexdigest()}">{name}</a>\n')
    return ["install", "--torch", "--dry-run", "--index", str(pc / "large")]


def write_journal(pc: Path, entries: int) -> list[str]:
    """Each entry builds on the one before, so that undoing the first takes them all."""
    (pc / "data").mkdir(exist_ok=True)
    with (pc / "data" / "journal.jsonl").open("w") as journal:
        journal.write('{"journal":"tandem","version":1}\n')
        for number in range(1, entries + 1):
            before, after = ({"type": "string", "value": str(n)} if n else None for n in (number - 1, number))
            change = {"kind": "variable", "scope": "user", "name": "EXAMPLE", "before": before, "after": after}
            entry = {"id": number, "step": "fix", "time": "2026-01-02T10:00:00Z", "changes": [change]}
            for record in ({"begin": [entry]}, {"mark": [number], "state": "applied"}):
                text = json.dumps(record, separators=(",", ":"))
                journal.write(f'{{"sum":"{hashlib.sha256(text.encode()).hexdigest()[:16]}","record":{text}}}\n')
    return ["rollback", "--entry", "1", "--dry-run"]


def start(command: list[str]) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def cost(command: list[str]) -> tuple[float, float]:
    """Seconds of processor time, and the peak of resident memory in MB."""
    _, status, usage = os.wait4(start(command).pid, 0)
    if status != 0:
        sys.exit(f"This failed: {command}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / MB


def time_to_stop(command: list[str], after: float) -> float:
    with start(command) as child:
        time.sleep(after)
        child.send_signal(signal.SIGINT)
        sent = time.perf_counter()
    return time.perf_counter() - sent


def measure(program: Path, title: str, small: int, write: Callable[[Path, int], list[str]]) -> bool:
    seconds = []
    for size in (small, 10 * small):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([program, "sandbox", "create", folder], check=True, stdout=subprocess.DEVNULL)
            command = [str(program), "--sandbox", folder, *write(Path(folder), size)]
            costs = [cost(command) for _ in range(ROUNDS)]
            seconds.append(min(costs)[0])
            megabytes = max(peak for _, peak in costs)
            stopping = max(time_to_stop(command, seconds[-1] * share) for share in (0.2, 0.4, 0.6, 0.8))
        print(f"{title}, {size:,}: {seconds[-1]:.2f} s, {megabytes:.0f} MB, stops within {stopping:.2f} s")
    print(f"{title}: ten times the size takes {seconds[1] / seconds[0]:.1f} times as long")
    return seconds[1] <= MOST_GROWTH * seconds[0] and megabytes < MOST_MEGABYTES and stopping < MOST_SECONDS_TO_STOP


def main() -> int:
    program = Path(sys.argv[1]) / "tandem-cli"
    planning = measure(program, "Files on a page", 2000, write_index)
    undoing = measure(program, "Journal entries", 10_000, write_journal)
    return 0 if planning and undoing else 1


if __name__ == "__main__":
    sys.exit(main())
