"""Times the listing of 20 and of 200 models of 40 GB: models.py BIN

BIN is the folder of the Linux programs. Each model is a link to one sparse file, whose header has a vocabulary and
merges of a usual size. The exit status is 1 if a target is missed.
"""

import os
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from scale import MOST_GROWTH, ROUNDS, cost

MOST_MEGABYTES = 100.0
LAYERS, TOKENS, LAYER_BYTES = 80, 150_000, 500_000_000
UNSIGNED, STRING, ARRAY, ONE_BYTE_EACH = 4, 8, 9, 24


def text(words: str) -> bytes:
    return struct.pack("<Q", len(words)) + words.encode()


def write_model(file: Path) -> None:
    numbers = {"block_count": LAYERS, "context_length": 32768, "embedding_length": 8192, "attention.head_count": 64}
    with file.open("wb") as model:
        model.write(b"GGUF" + struct.pack("<IQQ", 3, LAYERS, len(numbers) + 3))
        model.write(text("general.architecture") + struct.pack("<I", STRING) + text("llama"))
        for key, value in numbers.items():
            model.write(text(f"llama.{key}") + struct.pack("<II", UNSIGNED, value))
        for key in ("tokens", "merges"):
            model.write(text(f"tokenizer.ggml.{key}") + struct.pack("<IIQ", ARRAY, STRING, TOKENS))
            model.writelines(text(f"t{number}") for number in range(TOKENS))
        for layer in range(LAYERS):
            model.write(text(f"blk.{layer}.ffn_up.weight") + struct.pack("<IQIQ", 1, LAYER_BYTES, ONE_BYTE_EACH, layer * LAYER_BYTES))
        model.truncate(model.tell() + 32 + LAYERS * LAYER_BYTES)


def measure(program: Path, count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program, "sandbox", "create", folder, "--profile", "dual-r9700"], check=True, stdout=subprocess.DEVNULL)
        store = Path(folder) / "drive_c/Users/Demo/.lmstudio/models/maker/family"
        store.mkdir(parents=True)
        write_model(store / "0.gguf")
        for number in range(1, count):
            os.link(store / "0.gguf", store / f"{number}.gguf")
        command = [str(program), "--sandbox", folder, "models"]
        listed = subprocess.run(command, check=True, capture_output=True, text=True).stdout.count("It needs about")
        if listed != count:
            sys.exit(f"{listed} of {count} models were listed.")
        costs = [cost(command) for _ in range(ROUNDS)]
    seconds, megabytes = min(costs)[0], max(peak for _, peak in costs)
    print(f"{count} models: {seconds:.2f} s, {megabytes:.0f} MB")
    return seconds, megabytes


def main() -> int:
    (few, _), (many, megabytes) = (measure(Path(sys.argv[1]) / "tandem-cli", count) for count in (20, 200))
    print(f"Ten times the models take {many / few:.1f} times as long")
    return 0 if many <= MOST_GROWTH * few and megabytes < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
