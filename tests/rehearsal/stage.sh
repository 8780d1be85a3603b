# shellcheck shell=bash
# Sourced by a rehearsal, with its arguments and with `here` set. It makes a Wine prefix into a PC with two AMD GPUs,
# installs Tandem there, and serves an index like AMD's.

setup=$1 device_parents=$2
export LANG=C.UTF-8
if [[ ${3:-} != --in-wine ]]; then
    # shellcheck source=packaging/lib/wine.sh
    source "${here:?}/../../packaging/lib/wine.sh"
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
cp "$python"/Lib/ensurepip/_bundled/pip-*.whl "$work/packages"
site=$(dirname "$(find "$python" -maxdepth 4 -name distutils-precedence.pth | head -n 1)")
python3 "$here/amd_index.py" "$work/packages" "$site" >"$work/requests" &
server=$!
trap 'kill "$server"' EXIT
await "the index" test -s "$work/requests"
mkdir -p "$data"
jq --null-input --arg index "$(head -n 1 "$work/requests")" '{indexes: [$index]}' >"$data/catalogue.json"
