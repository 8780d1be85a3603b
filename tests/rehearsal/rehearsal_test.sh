#!/usr/bin/env bash
# A user's first run, with no sandbox: the installed Tandem sets up a Wine prefix that looks like a PC with two AMD GPUs.
# Usage: rehearsal_test.sh INSTALLER DEVICE_PARENTS_DLL
set -euo pipefail

setup=$1 device_parents=$2
here=$(cd "$(dirname "$0")" && pwd)
export LANG=C.UTF-8
if [[ ${3:-} != --in-wine ]]; then
    # shellcheck source=packaging/lib/wine.sh
    source "$here/../../packaging/lib/wine.sh"
    with_empty_wine "$0" "$setup" "$device_parents" --in-wine
    exit
fi
# shellcheck source=tests/packaging/support.sh
source "$here/../packaging/support.sh"

work=$(printenv WINEPREFIX).work
pictures=${TANDEM_SCREENSHOTS:-$work}
mkdir -p "$work" "$pictures"
data=users/$(id -un)/AppData/Local/Tandem
python=$(dirname "${TANDEM_WINDOWS_PYTHON:?}")

export_environment() {
    local key
    for key in 'HKCU\Environment' 'HKLM\System\CurrentControlSet\Control\Session Manager\Environment'; do
        expect 0 wine reg export "$key" 'C:\windows\temp\export.reg' /y
        iconv -f utf-16 -t utf-8 windows/temp/export.reg
    done
}

# [status=N] cli ARGUMENTS...: the JSON is left in $work/json.
cli() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    expect "${status:-0}" bash -c 'wine "${@:2}" >"$1"' bash "$work/json" 'C:\Tandem\tandem-cli.exe' --json "$@"
}

# json_has FILTER VALUE
json_has() {
    local found
    found=$(jq --compact-output "$1" "$work/json")
    [[ $found == "$2" ]] || fail "$1 is $found, not $2"
}

hash_venv() {
    find rocm-sdk/.venv -type f -exec sha256sum {} + | sort -k 2
}

passed_on_both() {
    json_has "[.findings[] | select(.id == \"$1\" and .status == \"pass\") | .gpu] | sort" '["0000:05:00.0","0000:c5:00.0"]'
}

begin "The PC has Windows 11, Python, AMD's driver, an iGPU and a card in a dock"
make_pc
python3 "$here/windows_pc.py" | iconv -t utf-16 >windows/temp/pc.reg
expect 0 wine reg import 'C:\windows\temp\pc.reg'
expect 0 wine reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d '%USERPROFILE%\bin;;C:\工具\;' /f
ln -s "$python" Python311
cp "$setup" setup.exe
expect 0 wine setup.exe /S /LANG=en '/D=C:\Tandem'
cp Tandem/tandem-hipsim.dll windows/system32/amdhip64_7.dll
cp "$here/pc.json" windows/simulated-gpus.json
cp "$device_parents" Tandem/cfgmgr32.dll
expect 0 wine reg add 'HKCU\Software\Wine\DllOverrides' /v cfgmgr32 /d native,builtin /f
export TANDEM_SIM_PC='C:\windows\simulated-gpus.json'
export_environment >"$work/before"

begin "AMD's index is on loopback"
# The sandbox only lends its packages, and is gone before the set-up begins.
cli sandbox create 'C:\lender'
mv lender/index "$work/packages"
rm -r lender
site=$(dirname "$(find "$python" -maxdepth 4 -name distutils-precedence.pth | head -n 1)")
python3 "$here/amd_index.py" "$work/packages" "$site" >"$work/requests" &
server=$!
trap 'kill "$server"' EXIT
await "the index" test -s "$work/requests"
mkdir -p "$data"
jq --null-input --arg index "$(head -n 1 "$work/requests")" '{indexes: [$index]}' >"$data/catalogue.json"

begin "A package that the index lacks is not taken for a refusal"
printf 'device# 0\nName: AMD Radeon RX 11900\ngcnArchName: gfx1310\n' >listing.txt
status=1 cli install --dry-run --from 'C:\listing.txt'
json_has '[.findings[] | select(.status == "fail") | .id]' '["wrong-package-index"]'

begin "Set-up finds both GPUs, installs ROCm and PyTorch, and validates both"
cli setup --torch --yes --rocm 10.1.0
said "Successfully installed"
json_has .simulated false
json_has '[.findings[] | select(.id == "windows-version") | .message]' '["Windows 11 (build 26200) is supported."]'
# Only SetupAPI gives a driver's version, and the runtime's list has the other order.
json_has '[.gpus[] | [.pci, .arch, .driver]]' \
    '[["0000:c5:00.0","gfx1151","32.0.32015.7029"],["0000:05:00.0","gfx1100","32.0.32015.7029"]]'
json_has '[.release.version, .release.requirements[1]]' '["10.1.0","torch[device-gfx1151,device-gfx1100]==2.14.0+rocm10.1.0"]'
for check in driver-found kernel-correct exchange-correct torch-correct; do
    passed_on_both $check
done
json_has '[.findings[] | select(.id == "rocm-sdk-failed")]' '[]'
expect 0 cat "$work/requests"
for request in '301 /rocm/whl-next/torch/' '403 /rocm/whl-next/rocm-sdk-device-gfx1310/' \
    '200 /rocm/core/whl-next/rocm/rocm-10.1.0.tar.gz' '200 /rocm/core/whl-next/setuptools/setuptools-'; do
    said "$request"
done
export_environment >"$work/set-up"
expect 0 grep _rocm_sdk_devel "$work/set-up"

begin "The card is known to be docked, its link is unknown, and PyTorch runs on it"
cli topology
json_has '[.gpus[] | select(.pci == "0000:05:00.0") | .link | [.usb4, .width]]' '[[true,null]]'
cli run --gpu dgpu -- python -c 'import torch; print("sees", torch.cuda.get_device_properties(0).gcnArchName)'
said "sees gfx1100"

begin "The window opens on the dashboard"
log=$(find "$data/logs" -type f)
: >"$log"
open_wizard 'C:\Tandem'
await "the dashboard's checks" grep -q torch-correct "$log"
photograph "$pictures/rehearsal-dashboard.png"
close_wizard
expect 0 grep 'Step: validate' "$log"
expect 1 grep 'Step: preflight' "$log"

begin "An update waits for a program that uses the venv"
mkfifo "$work/input"
wine 'C:\rocm-sdk\.venv\Scripts\python.exe' -c 'import sys; print("running", flush=True); sys.stdin.read()' \
    <"$work/input" >"$work/app" 2>&1 &
app=$!
exec 7>"$work/input"
await "the program" grep -q running "$work/app"
status=1 cli update --yes 7>&-
json_has '[.findings[] | select(.id == "python-in-use") | .message | test("python.exe")]' '[true]'
exec 7>&-
wait "$app"

begin "An update passes its checks, and its launchers work in their place"
hash_venv >"$work/old-venv"
cli update --yes
json_has '[.update.installed, .update.before.torch, .update.after.torch, .update.after.passed]' \
    '["10.2.0","2.14.0+rocm10.1.0","2.15.0+rocm10.2.0",true]'
expect 0 wine 'C:\rocm-sdk\.venv\Scripts\rocm-sdk.exe' version
said 10.2.0

begin "Going back gives the same bytes, with no cache and no request"
cli clear-cache --yes
requests=$(wc -l <"$work/requests")
cli update --back --yes
hash_venv >"$work/restored-venv"
expect 0 diff "$work/old-venv" "$work/restored-venv"
[[ $(wc -l <"$work/requests") == "$requests" ]] || fail "going back asked the index"

begin "Uninstalling leaves both environment keys as they were"
cli uninstall --yes
export_environment >"$work/after"
expect 0 diff "$work/before" "$work/after"
[[ ! -e rocm-sdk ]] || fail "the install folder is still there"
begin "Passed"
