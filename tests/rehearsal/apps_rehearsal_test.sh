#!/usr/bin/env bash
# A portable app, with no sandbox and no set-up: the installed Tandem repairs its Python, and a real shortcut starts it.
# Usage: apps_rehearsal_test.sh INSTALLER DEVICE_PARENTS_DLL
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/rehearsal/stage.sh
source "$here/stage.sh"

app='AI & 工具/ComfyUI portable'
shortcut="$(printenv WINEPREFIX)/drive_c/users/$(id -un)/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/ComfyUI (Tandem).lnk"

hash_app() {
    find "$app" -type f -not -name '*.pyc' -not -name 'started.json' -exec sha256sum {} + | sort -k 2
}

follow_shortcut() {
    rm -f "$app/ComfyUI/started.json"
    wine start /unix "$1" >"$work/shortcut" 2>&1 </dev/null
    await "the app" test -s "$app/ComfyUI/started.json"
    cp "$app/ComfyUI/started.json" "$work/json"
}

app_has_ended() {
    cli apps
    [[ $(jq '.apps[0].running' "$work/json") == null ]]
}

begin "A portable ComfyUI has a Python with a ._pth file, no pip, and a PyTorch for the CPU"
embedded=$app/python_embeded
mkdir -p "$app/ComfyUI" "$embedded/Lib/site-packages/"{torch,torch-2.9.1+cpu.dist-info} "$embedded/standard"
cp "$python"/{python.exe,*.dll} "$python"/DLLs/*.pyd "$python"/Library/bin/{ffi,libcrypto,libssl,libexpat,libbz2,liblzma}*.dll "$embedded"
tar -C "$python/Lib" --exclude={site-packages,ensurepip,venv,test,idlelib,tkinter} -cf - . | tar -C "$embedded/standard" -xf -
printf '../ComfyUI\r\nstandard\r\n.\r\nimport site\r\n' >"$embedded/python311._pth"
echo 'cpu = True' >"$embedded/Lib/site-packages/torch/__init__.py"
printf 'Metadata-Version: 2.1\nName: torch\nVersion: 2.9.1+cpu\n' >"$embedded/Lib/site-packages/torch-2.9.1+cpu.dist-info/METADATA"
echo 'torch/__init__.py,,' >"$embedded/Lib/site-packages/torch-2.9.1+cpu.dist-info/RECORD"
cp "$here/../apps/stand_in_app.py" "$app/ComfyUI/main.py"
printf 'set MINE=yes\r\n.\\python_embeded\\python.exe -s ComfyUI\\main.py --windows-standalone-build\r\n' >"$app/run_amd_gpu.bat"
hash_app >"$work/old-app"
cli apps
json_has '[.apps[] | [.kind, .path, .torch]]' '[["comfyui-portable","C:\\AI & 工具\\ComfyUI portable","2.9.1+cpu"]]'

begin "It is repaired, and gets no pip"
cli apps repair comfyui --yes
passed_on_both torch-correct
json_has '.apps[0].torch' '"2.15.0+rocm10.2.0"'
[[ ! -e $embedded/Lib/site-packages/pip ]] || fail "pip was installed"
expect 0 cat "$work/requests"
said '200 /rocm/core/whl-next/pip/pip-'

begin "Its shortcut starts it by its own script, on the card, and Tandem sees it there"
# An app gets the stored environment, and not this script's.
expect 0 wine reg add 'HKCU\Environment' /v TANDEM_SIM_PC /d "$TANDEM_SIM_PC" /f
cli apps pin comfyui --gpu dgpu --yes
cp "$shortcut" "$app.lnk"
touch "$app/ComfyUI/keep-running"
follow_shortcut "$PWD/$app.lnk"
json_has '[.bus, .variables.MINE, .arguments, .folder]' '[5,"yes",["--windows-standalone-build"],"C:\\AI & 工具\\ComfyUI portable"]'
first_mask=$(jq .variables.HIP_VISIBLE_DEVICES "$work/json")
cli apps
json_has '.apps[0].running' '{"gpu":"0000:05:00.0","witness":"endpoint"}'
rm "$app/ComfyUI/keep-running"
await "the app's end" app_has_ended

begin "It does so also after the GPUs have swapped their order"
jq '.gpus |= reverse' "$here/pc.json" >windows/simulated-gpus.json
follow_shortcut "$shortcut"
json_has "[.bus, .variables.HIP_VISIBLE_DEVICES != $first_mask]" '[5,true]'
await "the app's end" app_has_ended

begin "The doctor finds the cure for a fault in attention, and the shortcut keeps it"
jq '.faults = ["torch-attention-crashes"]' "$here/pc.json" >windows/simulated-gpus.json
cli diagnose --app comfyui --yes
json_has '.examination.remedies' '["plain-attention"]'
follow_shortcut "$shortcut"
json_has '[.bus, .attention, .variables.MINE, .arguments]' '[5,"math","yes",["--windows-standalone-build"]]'
await "the app's end" app_has_ended

begin "With the card unplugged, a window says so, and nothing starts"
rm "$app/ComfyUI/started.json"
jq '.gpus |= map(select(.kind == "integrated"))' "$here/pc.json" >windows/simulated-gpus.json
wine 'C:\Tandem\tandem.exe' --start-app comfyui >"$work/wizard.log" 2>&1 &
wizard=$!
await "the message" xdotool search --onlyvisible --name '^Tandem$'
fewest_colours=20 photograph "$pictures/rehearsal-app-unplugged.png"
kill "$wizard"
wait "$wizard" || true
[[ ! -e $app/ComfyUI/started.json ]] || fail "the app started on another GPU"
cp "$here/pc.json" windows/simulated-gpus.json

begin "History takes the repair back to the same bytes, and rollback removes the shortcut"
cli rollback --entry 1 --yes
hash_app >"$work/restored-app"
expect 0 diff "$work/old-app" "$work/restored-app"
cli rollback --yes
[[ ! -e $shortcut && -e Tandem/tandem.exe ]] || fail "the shortcut is still there, or its target is not"
begin "Passed"
