#!/usr/bin/env bash
# Runs one test program under Wine. Its output goes through a file, because the console host of a child that a test ends
# can stay behind, and would hold ctest's pipe open.
set -uo pipefail

log=$(mktemp)
trap 'cat "$log"; rm -f "$log"' EXIT
wine "$@" >"$log" 2>&1
