"""Times the unmodified probe on an NVIDIA GPU, and holds the figures against their targets: run.py BIN [ROUNDS]

BIN is the folder of the Linux programs. It needs nvcc. The exit status is 1 if a median misses its target.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
FIRST, SECOND = "0000:c5:00.0", "0000:05:00.0"
SIZE = 256 << 20
GPU_CHECKS = "architecture,copy,kernel,memory,triad,fp32,together,exchange"
TARGETS = {
    "pipelined / slower host copy": (0.95, float("inf")),
    "to the GPU / plain CUDA": (0.97, 1.03),
    "from the GPU / plain CUDA": (0.97, 1.03),
    "triad / device copy": (0.9, float("inf")),
    "validation, seconds": (0.0, 5.0),
}


def output_of(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{result.stdout[-3000:]}{result.stderr[-3000:]}")
    return result.stdout


def prepare(programs: Path, work: Path) -> None:
    """Makes a sandbox in which the adapter stands where the simulated runtime would."""
    options = ["-O2", "-std=c++20", f"-I{HERE.parents[1]}", "-Wno-deprecated-gpu-targets"]
    adapter = ["-shared", "-Xcompiler=-fPIC", "-cudart=none", "-lcuda", "-lnvrtc"]
    output_of("nvcc", *options, HERE / "hip_over_cuda.cpp", *adapter, "-o", work / "tandem-hipsim.so")
    output_of("nvcc", *options, HERE / "plain_copy.cpp", "-o", work / "plain_copy")
    for name in ("tandem-cli", "tandem-probe", "tandem-standin"):
        shutil.copy(programs / name, work)
    output_of(work / "tandem-cli", "sandbox", "create", work / "pc")
    profile = json.loads((work / "pc/pc.json").read_bytes())
    (work / "pc/pc.json").write_text(json.dumps(profile | {"testMiB": SIZE >> 20}))
    # With no Python in reach, the sandbox unpacks its wheels itself.
    output_of("env", f"PATH={os.devnull}", work / "tandem-cli", "--sandbox", work / "pc", "install", "--yes")


def probe(work: Path, checks: str, devices: str) -> list[dict[str, Any]]:
    library = work / "tandem-hipsim.so"
    arguments: list[str | Path] = ["--runtime", library, "--compiler", library, "--check", checks, "--device", devices]
    return [json.loads(line) for line in output_of(work / "tandem-probe", *arguments).splitlines()]


def measure(work: Path) -> dict[str, float]:
    plain_to, plain_from = map(float, output_of(work / "plain_copy").split())
    copies = {
        (event["from"], event["to"], event["route"], event["kind"]): event
        for event in probe(work, "bandwidth,serial", f"{FIRST},{SECOND}")
        if event["event"] == "copy" and event["bytes"] == SIZE
    }

    def rate(source: str, target: str, route: str, kind: str = "one-way") -> float:
        return float(SIZE / copies[source, target, route, kind]["seconds"] / 1e9)

    to_gpu, from_gpu = rate("host", SECOND, "direct"), rate(FIRST, "host", "direct")
    pipelined, serial = rate(FIRST, SECOND, "tandem"), rate(FIRST, SECOND, "serial")
    triad, fp32 = (event for event in probe(work, "triad,fp32", FIRST) if event["event"] == "check")
    start = time.monotonic()
    output_of(work / "tandem-cli", "--sandbox", work / "pc", "validate", "--check", GPU_CHECKS)
    seconds = time.monotonic() - start
    # One card plays both GPUs, so the pipeline's two legs share one link.
    both_ways = rate("host", FIRST, "direct", "two-way")
    return {
        "pipelined / slower host copy": pipelined / min(to_gpu, from_gpu),
        "pipelined / host copy with both ways busy": pipelined / both_ways,
        "pipelined / serial": pipelined / serial,
        "to the GPU / plain CUDA": to_gpu / plain_to,
        "from the GPU / plain CUDA": from_gpu / plain_from,
        "triad / device copy": triad["rate"] / triad["copyRate"],
        "validation, seconds": seconds,
        "to the GPU, GB/s": to_gpu,
        "from the GPU, GB/s": from_gpu,
        "each way with both busy, GB/s": both_ways,
        "pipelined, GB/s": pipelined,
        "serial, GB/s": serial,
        "chunk, MiB": copies[FIRST, SECOND, "tandem", "one-way"]["chunk"] / (1 << 20),
        "triad, GB/s": triad["rate"] / 1e9,
        "FP32, TFLOP/s": fp32["rate"] / 1e12,
    }


def main() -> None:
    print(output_of("nvidia-smi", "--query-gpu=name,driver_version", "--format=csv,noheader"), end="")
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(sys.argv[1]), Path(folder))
        rounds = [measure(Path(folder)) for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 5)]
    missed = False
    for name in rounds[0]:
        values = [figures[name] for figures in rounds]
        median = statistics.median(values)
        lowest, highest = TARGETS.get(name, (median, median))
        missed |= not lowest <= median <= highest
        verdict = "" if name not in TARGETS else "met" if lowest <= median <= highest else "MISSED"
        print(f"{name:44}{median:10.3f}  ({min(values):.3f} to {max(values):.3f})  {verdict}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
