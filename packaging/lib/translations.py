"""Keeps the catalogues in step with the source: translations.py update|check

`update` adds the new sentences to every catalogue, marked unfinished, and drops those that are gone.
`check` fails on a sentence that is missing, unfinished or stale, or whose placeholders differ from the source's.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")
# What a program reads, or the user types, stays as it is.
LITERAL = re.compile(r"(?<![\w-])--[a-z][a-z-]*[a-z]|\(\*\.\w+\)|\b[A-Z]+(?:_[A-Z]+)+\b", re.ASCII)
# A sentence made of these alone may be the same in every language.
NAMES = set("BAR CPU GB GPU HIP JSON Markdown OK Ollama PyTorch Python ROCm Resizable SDK TFLOP dGPU iGPU json md venv".split())


class Sentence(NamedTuple):
    context: str
    source: str
    comment: str
    is_plural: bool


def extract(catalogue: Path, *options: str) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    sources = sorted(str(file) for part in ("app", "core") for file in (ROOT / part).rglob("*") if file.suffix in (".cpp", ".h"))
    command = [lupdate, "-silent", "-I", str(ROOT), "-locations", "none", "-no-obsolete", *options, *sources]
    subprocess.run([*command, "-ts", str(catalogue)], check=True)


def read(catalogue: Path) -> dict[Sentence, list[str]]:
    """The forms of each sentence's translation; none if it is unfinished."""
    forms: dict[Sentence, list[str]] = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            name, source = context.findtext("name", ""), message.findtext("source", "")
            sentence = Sentence(name, source, message.findtext("comment", ""), message.get("numerus") == "yes")
            finished = [one for one in message.iter("translation") if "type" not in one.attrib]
            forms[sentence] = [form.text or "" for one in finished for form in list(one) or [one]]
    return forms


def fault_of(sentence: Sentence, forms: list[str], in_english: bool) -> str | None:
    if not forms or not all(form.strip() for form in forms):
        return "untranslated"
    for form in forms:
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(sentence.source)):
            return "its placeholders differ"
        if not all(literal in form for literal in LITERAL.findall(sentence.source)):
            return "it lacks an option, a variable or a file type"
        if form == sentence.source and set(re.findall("[A-Za-z]{2,}", form)) - NAMES and not in_english:
            return "it is still in English"
    return None


def faults_of(catalogue: Path, wanted: set[Sentence]) -> list[str]:
    if is_english(catalogue):
        wanted = {sentence for sentence in wanted if sentence.is_plural}
    stored = read(catalogue)
    faults = {sentence: fault_of(sentence, stored.get(sentence, []), is_english(catalogue)) for sentence in wanted}
    faults |= {sentence: "stale: the source no longer has it" for sentence in stored.keys() - wanted}
    return [f"{catalogue.name}: {one.context}: {one.source!r}: {fault}" for one, fault in sorted(faults.items()) if fault]


def is_english(catalogue: Path) -> bool:
    """The source is English already, so that catalogue holds only the forms of the plurals."""
    return catalogue.stem == "tandem_en"


def main() -> None:
    catalogues = sorted((ROOT / "translations").glob("tandem_*.ts"))
    if sys.argv[1:] == ["update"]:
        for catalogue in catalogues:
            extract(catalogue, *(["-pluralonly"] if is_english(catalogue) else []))
    elif sys.argv[1:] != ["check"]:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        extract(Path(folder) / "source.ts")
        wanted = set(read(Path(folder) / "source.ts"))
    faults = [fault for catalogue in catalogues for fault in faults_of(catalogue, wanted)]
    print(*faults, f"translations: {len(wanted)} sentences, {len(catalogues)} catalogues, {len(faults)} faults", sep="\n")
    sys.exit(1 if faults or not wanted or not catalogues else 0)


if __name__ == "__main__":
    main()
