#!/usr/bin/env bash
# Runs one test program under Wine. Its output goes through a file, because the console host of a child that a test ends
# can stay behind, and would hold ctest's pipe open. With TANDEM_OWN_WINE set, the program gets a new prefix.
set -uo pipefail

if [[ -n ${TANDEM_OWN_WINE:-} ]]; then
    # shellcheck source=packaging/lib/wine.sh
    source "$(dirname "$0")/wine.sh"
    TANDEM_OWN_WINE='' with_new_wine "$0" "$@"
    exit
fi

log=$(mktemp)
trap 'cat "$log"; rm -f "$log"' EXIT
wine "$@" >"$log" 2>&1
