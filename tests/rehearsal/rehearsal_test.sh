#!/usr/bin/env bash
# A user's first run, with no sandbox: the installed Tandem sets up a Wine prefix that looks like a PC with two AMD GPUs.
# Usage: rehearsal_test.sh INSTALLER DEVICE_PARENTS_DLL
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/rehearsal/stage.sh
source "$here/stage.sh"

hash_venv() {
    find rocm-sdk/.venv -type f -exec sha256sum {} + | sort -k 2
}

begin "A package that the index lacks is not taken for a refusal"
printf 'device# 0\nName: AMD Radeon RX 11900\ngcnArchName: gfx1310\n' >listing.txt
status=1 cli install --dry-run --from 'C:\listing.txt'
json_has '[.findings[] | select(.status == "fail") | .id]' '["wrong-package-index"]'

begin "The window opens on the welcome"
open_wizard 'C:\Tandem'
photograph "$pictures/rehearsal-welcome.png"
close_wizard

begin "Without ROCm, a goal's set-up tests both GPUs through the driver, and is rolled back"
status=1 cli setup --for images --yes
passed_on_both copy-correct
json_has '[.findings[] | select(.status == "fail") | .id]' '["no-image-app"]'
cli rollback --yes

begin "Set-up finds both GPUs, installs ROCm and PyTorch, and validates both"
cli setup --torch --yes --verbose --rocm 10.1.0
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

begin "The hardware check holds Windows' and each runtime's own answers"
cli report --hardware --out 'C:\check.json'
json_has '[.hardware.devices.adapters[] | select(.vendor == "1002") | .pci]' '["0000:c5:00.0","0000:05:00.0"]'
json_has '[.hardware.runtimes[].probe.succeeded]' '[true,true]'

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
wine 'C:\rocm-sdk\.venv\Scripts\python.exe' -c 'import os, time
open("C:/running", "w").close()
while os.path.exists("C:/running"): time.sleep(0.1)' </dev/null 2>&1 | cat &
app=$!
await "the program" test -e running
status=1 cli update --yes
json_has '[.findings[] | select(.id == "python-in-use") | .message | test("python.exe")]' '[true]'
rm running
wait "$app"

begin "An update passes its checks, and its launchers work in their place"
hash_venv >"$work/old-venv"
cli update --yes
json_has '[.update.installed, .update.before.torch, .update.after.torch, .update.after.passed]' \
    '["10.2.0","2.14.0+rocm10.1.0","2.15.0+rocm10.2.0",true]'
# Under Wine, Python cannot print to a file of Linux's.
expect 0 echo "$(wine 'C:\rocm-sdk\.venv\Scripts\rocm-sdk.exe' version </dev/null 2>&1)"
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
