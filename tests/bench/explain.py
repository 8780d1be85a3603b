"""Times explain and detect --from on large input, and holds the figures against their targets: explain.py BIN [CASES]

BIN is the folder of the Linux programs. With CASES, the folder of cases from public reports, each case is also read
inside 50 MB of other output. The exit status is 1 if a target is missed or a result is wrong.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

MB = 1_000_000
ROUNDS = 3
MOST_SECONDS, MOST_MEGABYTES, MOST_GROWTH = 5.0, 150.0, 12.0
SAMPLES = Path(__file__).resolve().parents[1] / "logs" / "samples" / "logs.txt"
CAUSE = "\nOSError: [Errno 28] No space left on device\n"
ORDINARY = (
    'time=2026-01-02T10:00:00.000Z level=DEBUG source=sched.go:100 msg="evaluating already loaded" model=example\n'
    '[GIN] 2026/01/02 - 10:00:00 | 200 |      41.202µs |       127.0.0.1 | POST     "/api/chat"\n'
    "llama_model_loader: - kv  12:                general.name str              = Example\n"
    "load_backend: loaded CPU backend from C:\\Users\\me\\llama\\ggml-cpu-zen4.dll\n"
    " 45%|####5     | 9/20 [00:03<00:04,  2.61it/s]\n"
)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    document: Any


def run(*command: str | Path) -> Run:
    start = time.perf_counter()
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdout
        output = child.stdout.read()
        usage = os.wait4(child.pid, 0)[2]
    return Run(time.perf_counter() - start, usage.ru_maxrss * 1024 / MB, json.loads(output))


def write(file: Path, other: str, middle: str, size: int, encoding: str = "utf-8") -> None:
    """Writes a piece at a time, because a child's peak memory starts from this process's."""
    piece = (other * max(1, 50_000 // len(other))).encode(encoding)
    with file.open("wb") as stream:
        stream.write("\ufeff".encode(encoding))
        for limit, ending in ((size // 2, middle), (size, "")):
            while stream.tell() < limit:
                stream.write(piece)
            stream.write(ending.encode(encoding))


def causes(result: Run) -> set[str]:
    return {finding["id"] for finding in result.document["findings"] if finding["status"] in ("warn", "fail")}


def measure(program: Path, file: Path) -> bool:
    inputs = {
        "an ordinary log": (ORDINARY, CAUSE, "utf-8"),
        "the same in UTF-16": (ORDINARY, CAUSE, "utf-16-le"),
        "one line": (ORDINARY.replace("\n", " "), CAUSE.strip(), "utf-8"),
        "nothing but errors and GPUs": (SAMPLES.read_text(encoding="utf-8"), CAUSE, "utf-8"),
    }
    passed = True
    for name, (other, middle, encoding) in inputs.items():
        seconds, peak = [], 0.0
        for size in (10 * MB, 100 * MB):
            write(file, other, middle, size, encoding)
            runs = [run(program, "explain", file) for _ in range(ROUNDS)]
            seconds.append(statistics.median(one.seconds for one in runs))
            peak = max(peak, *(one.megabytes for one in runs))
            passed &= all("disk-full" in causes(one) for one in runs)
        met = seconds[1] < MOST_SECONDS and peak < MOST_MEGABYTES and seconds[1] / seconds[0] < MOST_GROWTH
        figures = f"10 MB {seconds[0]:.2f} s, 100 MB {seconds[1]:.2f} s, peak {peak:.0f} MB"
        print(f"{name}: {figures}{'' if met else ', MISSED'}")
        passed &= met
    return passed


def check_cases(program: Path, file: Path, cases: Path) -> bool:
    expected = json.loads((cases / "expected.json").read_bytes())
    wrong = []
    for name, case in {**expected["logs"], **expected["gpus"]}.items():
        write(file, ORDINARY, (cases / name).read_text(encoding="utf-8") + "\n", 50 * MB)
        if "causes" in case:
            right = causes(run(program, "explain", file)) == set(case["causes"])
        else:
            gpus = run(program, "detect", "--from", file).document["gpus"]
            right = [{key: gpu[key] for key in ("name", "arch", "kind")} for gpu in gpus] == case["gpus"]
        if not right:
            wrong.append(name)
    print(f"inside 50 MB: {len(wrong)} of {len(expected['logs']) + len(expected['gpus'])} cases are wrong", *wrong)
    return not wrong


def main() -> None:
    program = Path(sys.argv[1]) / "tandem-cli"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "large.log"
        passed = measure(program, file)
        if len(sys.argv) > 2:
            passed &= check_cases(program, file, Path(sys.argv[2]))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
