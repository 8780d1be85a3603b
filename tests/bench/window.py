"""Holds the window's speed against its targets, as ratios within one run: window.py BUILD

BUILD is build/linux or build/windows, with the targets empty-window and wizard-bench built. The Windows programs run in
the Wine prefix that WINEPREFIX names. The exit status is 1 if a target is missed.
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROUNDS = 15
IDLE_SECONDS = 30
WIDTH, HEIGHT = 1366, 768


class Programs:
    def __init__(self, build: Path) -> None:
        self.build = build.resolve()
        self.is_windows = (build / "bin" / "tandem.exe").exists()

    def command(self, program: str, *arguments: str | Path) -> list[str | Path]:
        return ["wine", self.build / f"{program}.exe", *arguments] if self.is_windows else [self.build / program, *arguments]

    @contextmanager
    def running(self, program: str, *arguments: str | Path) -> Iterator[subprocess.Popen[bytes]]:
        # Windows looks in the working folder for DLLs.
        with subprocess.Popen(self.command(program, *arguments), cwd=self.build / "bin", stdin=subprocess.DEVNULL) as child:
            try:
                yield child
            finally:
                child.kill()

    def measure(self, *arguments: str) -> tuple[dict[str, list[float]], float]:
        """What wizard-bench prints, and the most memory that it held, in MB."""
        figures: dict[str, list[float]] = {}
        with tempfile.TemporaryFile("w+") as output:
            child = subprocess.Popen(self.command("test-bin/wizard-bench", *arguments), cwd=self.build / "bin", stdout=output)
            _, status, usage = os.wait4(child.pid, 0)
            if status != 0:
                sys.exit(f"wizard-bench {arguments} failed")
            output.seek(0)
            for name, value in map(str.split, output):
                figures.setdefault(name, []).append(float(value))
        return figures, usage.ru_maxrss / 1000


@contextmanager
def black_screen(folder: str) -> Iterator[mmap.mmap]:
    """A display of our own, and its pixels."""
    command = ["Xvfb", "-displayfd", "1", "-br", "-noreset", "-nocursor", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        try:
            with open(Path(folder) / "Xvfb_screen0", "rb") as file:
                yield mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        finally:
            server.terminate()


def wait_for_paint(screen: mmap.mmap, painted: bool) -> None:
    middle = len(screen) - 4 * WIDTH * (HEIGHT // 2) + 4 * (WIDTH // 2)
    deadline = time.monotonic() + 60
    while any(screen[middle : middle + 3]) != painted:
        if time.monotonic() > deadline:
            sys.exit("No window came" if painted else "The window did not go")
        time.sleep(0.002)


def time_first_window(programs: Programs, screen: mmap.mmap, program: str, *arguments: str | Path) -> float:
    wait_for_paint(screen, False)
    time.sleep(0.5)
    start = time.perf_counter()
    with programs.running(program, *arguments):
        wait_for_paint(screen, True)
        return (time.perf_counter() - start) * 1000


def processor_seconds(process: int) -> float:
    """Of the process, and of the children that it has waited for."""
    fields = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def idle_share(programs: Programs, pc: Path) -> float:
    with programs.running("bin/tandem", "--sandbox", pc) as child:
        time.sleep(25)
        before = processor_seconds(child.pid)
        time.sleep(IDLE_SECONDS)
        return (processor_seconds(child.pid) - before) / IDLE_SECONDS * 100


def judge(what: str, figure: float, most: float, detail: str = "") -> bool:
    print(f"{'met   ' if figure <= most else 'MISSED'} {what}: {figure:.2f} (at most {most:g}) {detail}", flush=True)
    return figure <= most


def main() -> None:
    programs = Programs(Path(sys.argv[1]))
    os.environ["WINEQT_QPA_PLATFORM_PLUGIN_PATH"] = str(programs.build / "bin" / "platforms")
    median = statistics.median
    with tempfile.TemporaryDirectory() as folder, black_screen(folder) as screen:
        pc = Path(folder) / "pc"
        subprocess.run(programs.command("bin/tandem-cli", "sandbox", "create", pc), check=True, stdout=subprocess.DEVNULL)
        rounds = [
            (time_first_window(programs, screen, "test-bin/empty-window"), time_first_window(programs, screen, "bin/tandem", "--sandbox", pc))
            for _ in range(ROUNDS)
        ]
        empty, own = (median(times) for times in zip(*rounds))
        met = [judge("first window, against an empty one", own / empty, 1.5, f"{own:.0f} and {empty:.0f} ms")]

        opening, _ = programs.measure("opening", str(ROUNDS))
        together, slowest = median(opening["together"]), median(opening["slowest"])
        met.append(judge("pre-flight and detection, against their slowest check", together / slowest, 1.2, f"{together:.0f} and {slowest:.0f} ms"))

        (_, small), (flood, large) = programs.measure("flood", "100000"), programs.measure("flood", "1000000")
        met.append(judge("longest stall under a million lines, in ms", flood["stall"][0], 50))
        met.append(judge("memory, against a tenth of the lines", large / small, 1.1, f"{large:.0f} and {small:.0f} MB"))

        subprocess.run(programs.command("bin/tandem-cli", "--sandbox", pc, "setup", "--yes"), check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        met.append(judge("idle dashboard, in % of a core", idle_share(programs, pc), 1))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
