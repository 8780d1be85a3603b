# shellcheck shell=bash
# Gives a command a Windows of its own: a new Wine prefix on a virtual display, both gone afterwards.

with_new_wine() {
    with_empty_wine bash -ec "$(declare -f start_wine)"'; start_wine; "$@"' bash "$@"
}

# The prefix is an empty folder, which the command's first use of Wine fills.
with_empty_wine() (
    folder=$(mktemp -d)
    export WINEPREFIX=$folder/prefix WINEDEBUG=-all
    # Wine's WMI crashes Python, and its debugger would keep a crashed program waiting for a click.
    export WINEDLLOVERRIDES="mscoree,mshtml,wbemprox,winedbg.exe,winemenubuilder.exe="
    # The server belongs to this prefix alone.
    trap 'wineserver -k || true; wineserver -w; rm -rf "$folder"' EXIT
    mkdir "$WINEPREFIX"
    # Debian's Wine has no preloader, so a heap at a random address can lie where a new process must map Windows' own data,
    # and that process does not start. A container may forbid turning the randomness off.
    steady=()
    setarch --addr-no-randomize true 2>/dev/null && steady=(setarch --addr-no-randomize)
    "${steady[@]}" xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24" "$@"
)

start_wine() {
    wine winecfg -v win10 >/dev/null 2>&1
    wine reg add 'HKCU\Software\Python\PythonCore\3.11\InstallPath' /v ExecutablePath \
        /d "Z:${TANDEM_WINDOWS_PYTHON//\//\\}" /f >/dev/null 2>&1
    wineserver -w
    # Wine's services and desktop start now and stay, so that no test waits for them, or on a pipe that they hold open.
    wineserver -p
    wine explorer /desktop >/dev/null 2>&1 &
    wine reg query 'HKCU\Environment' >/dev/null 2>&1
}
