#!/usr/bin/env bash
# The import check passes the package, and fails it without any one of its DLLs, or with an import that only Wine has.
# Usage: imports_test.sh PORTABLE_ZIP BUILD OBJDUMP COMPILER
set -euo pipefail

zip=$1 build=$2 objdump=$3 compiler=$4
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/packaging/support.sh
source "$root/tests/packaging/support.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unzip -q "$zip" -d "$work"
folder=$work/$(basename "$zip" .zip)
check=(cmake -D "FOLDER=$folder" -D "OBJDUMP=$objdump" -P "$root/packaging/windows/check-imports.cmake")

expect 0 "${check[@]}"
mapfile -t libraries < <(find "$folder" -name '*.dll')
((${#libraries[@]} >= 10)) || fail "the package has only these DLLs: ${libraries[*]}"
for library in "${libraries[@]}"; do
    begin "Without ${library##*/}"
    mv "$library" "$work/aside"
    expect 1 "${check[@]}"
    name=${library##*/}
    said "${name,,}"
    mv "$work/aside" "$library"
done

begin "Packaging itself stops at a program that needs zlib1.dll"
mkdir "$work/extra"
echo 'extern "C" const char *zlibVersion(); int main() { return !zlibVersion(); }' |
    "$compiler" -x c++ - -lz -o "$work/extra/needs-zlib.exe"
expect 1 cpack --config "$build/CPackConfig.cmake" -G ZIP -B "$work/packed" -D "CPACK_INSTALLED_DIRECTORIES=$work/extra;."
said "needs-zlib.exe imports zlib1.dll"
begin "Passed"
