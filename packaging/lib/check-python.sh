#!/usr/bin/env bash
# Type-checks the Python sources, laid out as they are when they run.
set -euo pipefail

sources=$(cd "$(dirname "$0")/../../resources/sandbox/python" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work"/{rocm_sdk,torch}
touch "$work/rocm_sdk/__init__.py"
cp "$sources"/{rocm_sdk_main,pretend_pc}.py "$work/rocm_sdk"
cp "$sources/torch_main.py" "$work/torch/__init__.py"
cp "$sources/pretend_pc.py" "$work/torch"
cp "$sources"/{backend,companion_main,pretend_pc,triton_main}.py "$sources"/../../python/*.py "$(dirname "$0")"/{.,../../tests/bench,../../tests/rehearsal}/*.py "$work"
cd "$work"
/usr/bin/mypy --strict .
