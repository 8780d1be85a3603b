#!/usr/bin/env bash
# Fuzzes the log and listing parsers under ASan and UBSan: run.sh BUILD-FOLDER [SECONDS]
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$1
[[ -e $build/build.ninja ]] || cmake -S "$here" -B "$build" -G Ninja -DCMAKE_CXX_COMPILER=clang++-19
cmake --build "$build" --parallel "$(nproc)"

# Each sample of the tests is a seed.
rm -rf "$build/corpus"
mkdir "$build/corpus"
cat "$here"/../samples/*.txt | csplit --quiet --prefix "$build/corpus/" --digits 4 - '/^@@ /' '{*}'
"$build/bin/parser_fuzz" -max_total_time="${2:-20}" -max_len=20000 -timeout=60 -verbosity=0 -print_final_stats=1 \
    -artifact_prefix="$build/" "$build/corpus"
