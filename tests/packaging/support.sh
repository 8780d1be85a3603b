# shellcheck shell=bash
# What the tests of the package need to make, drive and inspect a PC in Wine. $work is their scratch folder.

begin() {
    printf '[%3d s] %s\n' "$SECONDS" "$*"
}

fail() {
    echo "FAIL: $*" >&2
    tail -n 40 "${work:?}/said" >&2
    exit 1
}

# expect STATUS COMMAND...: what it prints is left in $work/said. Wine's services would hold a pipe open.
expect() {
    local status=0
    timeout 300 "${@:2}" >"$work/said" 2>&1 </dev/null || status=$?
    ((status == $1)) || fail "the status is $status, not $1: ${*:2}"
}

said() {
    grep -qF -- "$1" "$work/said" || fail "this was not said: $1"
}

# await WHAT COMMAND...
await() {
    local limit=$((SECONDS + 120))
    until "${@:2}"; do
        ((SECONDS < limit)) || fail "gave up waiting for $1"
        sleep 0.3
    done
}

# holds FILE TEXT: in UTF-16, as version information and shortcuts have it. \0 in TEXT is the end of a string.
holds() {
    python3 -c 'import sys
text = sys.argv[2].replace("\\0", "\0").encode("utf-16-le")
sys.exit(text not in open(sys.argv[1], "rb").read())' "$1" "$2" || fail "$1 does not hold $2"
}

# A Windows 10 with no Python, whose only drive is C:.
make_pc() {
    # Wine links the user's folders to those in HOME.
    export HOME=$work
    unset WINEPATH
    expect 0 wine winecfg -v win10
    wineserver -w
    find "$WINEPREFIX/dosdevices" -mindepth 1 ! -name c: -delete
    cd "$WINEPREFIX/drive_c" || exit
    wineserver -p
    wine explorer /desktop >/dev/null 2>&1 &
    expect 1 wine reg query 'HKCU\Software\Python'
}

# Every file with its checksum, and the registry, but for what Wine itself notes as programs run:
# its own settings, its console's, and the fonts.
# Uninstallers delete themselves through a copy in the temporary folder, which is left to the next restart.
describe_pc() {
    find . \( -path ./windows -o -name '~nsu*.tmp' \) -prune -o -type f -exec sha256sum {} + -o -print | sort
    local key
    for key in HKCU 'HKLM\Software\Microsoft\Windows' 'HKLM\System\CurrentControlSet\Control\Session Manager\Environment'; do
        expect 0 wine reg export "$key" 'C:\windows\temp\export.reg' /y
        iconv -f utf-16 -t utf-8 windows/temp/export.reg | tr -d '\r' |
            awk -v RS= '!/^\[HKEY_CURRENT_USER\\(Console|Software\\Wine)/ && !/^[^\n]*\\CurrentVersion\\Fonts\]/'
    done
}

# open_wizard FOLDER OPTIONS...: sets $wizard to its process and $window to its window.
open_wizard() {
    wine "$1\\tandem.exe" "${@:2}" >"$work/wizard.log" 2>&1 </dev/null &
    wizard=$!
    await "the wizard's window" find_window
}

find_window() {
    kill -0 "$wizard" || fail "the wizard ended: $(<"$work/wizard.log")"
    window=$(xdotool search --onlyvisible --class tandem.exe) && window=${window%%$'\n'*}
}

# [fewest_colours=N] photograph FILE: waits until the window is drawn and at rest, so that two pictures differ only if their pages do.
photograph() {
    local last='' same=0
    await "the wizard to come to rest" is_at_rest "$1"
}

is_at_rest() {
    local now
    find_window && import -silent -window "$window" -strip "$1" || return
    now=$(identify -format '%k %#' "$1")
    if [[ $now == "$last" ]] && ((${now% *} > ${fewest_colours:-100})); then same=$((same + 1)); else same=0; fi
    last=$now
    ((same >= 3))
}

close_wizard() {
    kill "$wizard" || fail "the wizard did not stay open: $(<"$work/wizard.log")"
    wait "$wizard" || true
    await "the wizard's window to go" has_no_window
}

has_no_window() {
    ! xdotool search --class tandem.exe >/dev/null 2>&1
}
