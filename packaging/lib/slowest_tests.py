"""Prints the ten slowest tests in ctest's JUnit files, each of which lies in its build's folder: slowest_tests.py FILE..."""

import sys
from pathlib import Path
from xml.etree import ElementTree


def main() -> None:
    files = [file for file in map(Path, sys.argv[1:]) if file.exists()]
    tests = [
        (float(case.attrib["time"]), f"{case.attrib['name']} ({file.parent.name})")
        for file in files
        for case in ElementTree.parse(file).iter("testcase")
    ]
    print("\nSlowest tests")
    for seconds, name in sorted(tests, reverse=True)[:10]:
        print(f"{seconds:6.0f} s  {name}")


if __name__ == "__main__":
    main()
