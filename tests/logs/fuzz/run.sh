#!/usr/bin/env bash
# Fuzzes the readers of logs, listings and GGUFs under ASan and UBSan: run.sh BUILD-FOLDER [SECONDS]
# "packaging/dev.sh build fuzz" makes that folder, build/fuzz.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$1

# Each sample of the tests is a seed.
rm -rf "$build/corpus"
mkdir "$build/corpus"
cat "$here"/../samples/*.txt | csplit --quiet --prefix "$build/corpus/" --digits 4 - '/^@@ /' '{*}'
"$build/bin/parser_fuzz" -max_total_time="${2:-20}" -max_len=20000 -timeout=60 -verbosity=0 -print_final_stats=1 \
    -artifact_prefix="$build/" "$build/corpus"

mkdir "$build/corpus/gguf"
cp "$here/seed.gguf" "$build/corpus/gguf/"
"$build/bin/parser_fuzz" -max_total_time="${2:-10}" -max_len=4000 -malloc_limit_mb=64 -timeout=10 -verbosity=0 \
    -print_final_stats=1 -artifact_prefix="$build/" "$build/corpus/gguf"
