#!/usr/bin/env bash
# Fuzzes the log and listing parsers under ASan and UBSan: run.sh BUILD-FOLDER [SECONDS]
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
