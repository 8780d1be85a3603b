#!/usr/bin/env bash
# Builds, runs and tests Tandem on Debian 12, installing what each command needs.
set -euo pipefail

caller=$PWD
cache=$(realpath --canonicalize-missing --no-symlinks "${TANDEM_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tandem}")
cd "$(dirname "$0")/.."
callers_language=${LANG:-C.UTF-8}
export LANG=C.UTF-8
# The number changes with the recipe, so that an older cache is not taken for a current one.
export TANDEM_WINDOWS_PREFIX=$cache/windows-2

# shellcheck source=packaging/lib/install.sh
source packaging/lib/install.sh
# shellcheck source=packaging/lib/stages.sh
source packaging/lib/stages.sh
# shellcheck source=packaging/lib/wine.sh
source packaging/lib/wine.sh

usage() {
    cat <<'TEXT'
Usage: packaging/dev.sh COMMAND

  run [PROFILE]                    open the wizard on a simulated PC; with no display, set that PC up in the terminal
  build [linux|windows|fuzz]       build into build/linux/bin and build/windows/bin; or the fuzzer, into build/fuzz
  package                          make the installer, the portable zip, checksums and a winget manifest in build/dist
  check                            before a commit: the format, the Linux build, the quick tests, clang-tidy on what changed
  test                             run the linters, every test on Linux, and under Wine those that differ on Windows
  test full                        the same, with every test under Wine too
  test linux|windows [CTEST...]    run one target's tests, with options for ctest
  test asan                        run the window's rough-use test under AddressSanitizer
  lint [FILE...]                   run the linters; with files, clang-tidy looks only at those
  translate                        bring translations/*.ts up to date with the source, and list what is left to do
  screenshots [linux|windows]      draw every page in each language and theme, into build/screenshots
TEXT
}

# compile PRESET [CMake targets]
compile() {
    local preset=$1 project=.
    shift
    [[ $preset != fuzz ]] || project=tests/logs/fuzz
    if [[ ! -e build/$preset/build.ninja ]] || ! grep -qxF "TANDEM_CCACHE_DIR:PATH=$cache/ccache" "build/$preset/CMakeCache.txt"; then
        cmake -S $project --preset "$preset" -D "TANDEM_CCACHE_DIR:PATH=$cache/ccache"
    fi
    cmake --build "build/$preset" --parallel "$(nproc)" --target "${@:-all}"
}

# build linux|windows|asan|fuzz [CMake targets]
build() {
    "install_for_$1"
    stage "Build: $1" compile "$@"
}

run() {
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        build linux tandem tandem-cli
        LANG=$callers_language exec build/linux/bin/tandem --demo "$@"
    fi
    build linux tandem-cli
    announce "There is no display, so the set-up runs here"
    rm -rf build/demo
    LANG=$callers_language
    build/linux/bin/tandem-cli sandbox create build/demo ${1:+--profile "$1"}
    build/linux/bin/tandem-cli --sandbox build/demo setup --yes
    echo "The simulated PC is kept. Use it with: build/linux/bin/tandem-cli --sandbox build/demo COMMAND"
}

package() {
    build windows tandem tandem-cli tandem-deploy
    install_for_package
    stage "Packaging" cmake -D BUILD=build/windows -D OUT=build/dist -P packaging/package.cmake
}

sources() {
    git ls-files -z --cached --others --exclude-standard "$@" | while IFS= read -r -d '' file; do
        [[ ! -e $file ]] || printf '%s\0' "$file"
    done
}

# These need no build, so they come first.
quick_linters() {
    sources '*.cpp' '*.h' '*.hip' | xargs -0 clang-format-19 --dry-run --Werror
    sources '*.sh' .ci/run | xargs -0 shellcheck
    "$cache/actionlint/bin/actionlint"
    packaging/lib/check-python.sh
    python3 packaging/lib/translations.py check
}

lint_quickly() {
    require_micromamba
    install_for_linux
    install_for_lint
    stage "Quick linters" quick_linters
}

run_tidy=(python3 packaging/lib/tidy.py "$cache/tidy")

tidy() {
    stage "clang-tidy" "${run_tidy[@]}" "$@"
}

check() {
    local changed
    lint_quickly
    build linux
    run_ctest "Quick tests" linux in_memory --label-exclude slow
    mapfile -d '' changed < <(
        git diff -z --name-only --diff-filter=d HEAD -- '*.cpp' '*.h'
        git ls-files -z --others --exclude-standard '*.cpp' '*.h'
    )
    ((${#changed[@]} == 0)) || tidy "${changed[@]}"
}

# Runs a command with its temporary files in memory, where there is room: the tests flush thousands of them.
in_memory() (
    if [[ $(findmnt --noheadings --output OPTIONS /dev/shm) == *noexec* ]] ||
        (($(df --output=avail --block-size=1G /dev/shm | tail -n 1) < 6)); then
        "$@"
        return
    fi
    TMPDIR=$(mktemp -d -p /dev/shm)
    export TMPDIR
    trap 'rm -rf "$TMPDIR"' EXIT
    "$@"
)

in_wine() {
    in_memory with_new_wine "$@"
}

# run_ctest STAGE PRESET in_memory|in_wine [options for ctest]
run_ctest() {
    local results=$PWD/build/$2/test-results.xml
    rm -f "$results"
    test_results+=("$results")
    # Tests wait for a fifth of their time, so one more runs than there are cores.
    stage "$1" "$3" ctest --test-dir "build/$2" --output-on-failure --no-tests=error --parallel $(($(nproc) + 1)) \
        --output-junit "$results" "${@:4}"
}

# shellcheck disable=SC2120 # The command line passes it options.
test_linux() {
    build linux
    build fuzz
    install_for_linux_tests
    run_ctest "Tests on Linux" linux in_memory "$@"
}

run_under_wine() {
    install_for_windows_tests
    run_ctest "Tests under Wine" windows in_wine "$@"
}

test_windows() {
    build windows
    run_under_wine "$@"
}

# It starts the programs of the Linux build.
test_asan() {
    build asan rough_use_tests
    run_ctest "Test under AddressSanitizer" asan in_memory --tests-regex gui_rough_use
}

# test_all [options for ctest under Wine]
test_all() {
    require_micromamba
    install_for_windows_libraries
    begin_early packaging/lib/windows-libraries.sh "$TANDEM_WINDOWS_PREFIX"
    lint_quickly
    test_linux
    stage "Libraries for Windows" finish_early
    stage "Build: windows" compile windows
    begin_early "${run_tidy[@]}"
    run_under_wine "$@"
    test_asan
    stage "clang-tidy" finish_early
    announce "All passed"
}

screenshots() {
    local pictures=$PWD/build/screenshots/$1
    build "$1" gui_tests
    rm -rf "$pictures"
    announce "Drawing into $pictures"
    if [[ $1 == linux ]]; then
        TANDEM_SCREENSHOTS=$pictures QT_QPA_PLATFORM=offscreen build/linux/test-bin/gui_tests gui_gallery
        return
    fi
    build windows tandem-deploy tandem-deploy-tests
    install_for_windows_tests
    cd build/windows/bin
    TANDEM_SCREENSHOTS=$pictures WINEQT_QPA_PLATFORM_PLUGIN_PATH=$PWD/platforms WINEQT_FORCE_STDERR_LOGGING=1 \
        in_wine ../../../packaging/lib/wine-test.sh ../test-bin/gui_tests.exe gui_gallery
}

if [[ -n ${TANDEM_CASES:-} ]]; then
    TANDEM_CASES=$(cd "$caller" && realpath -e "$TANDEM_CASES")
fi

case "${1:-}" in check | lint | test) trap 'stop_early; report_times' EXIT ;; esac

case "${1:-} ${2:-}" in
"run "*)
    run "${@:2}"
    ;;
"build ")
    build linux
    build windows
    ;;
"build linux" | "build windows" | "build fuzz")
    build "$2"
    ;;
"package ")
    package
    ;;
"check ")
    check
    ;;
"test ")
    test_all --label-exclude same-on-windows
    ;;
"test full")
    test_all
    ;;
"test linux" | "test windows")
    require_micromamba
    "test_$2" "${@:3}"
    ;;
"test asan")
    build linux tandem-cli
    test_asan
    ;;
"translate ")
    install_for_linux
    python3 packaging/lib/translations.py update
    ;;
"screenshots " | "screenshots linux" | "screenshots windows")
    screenshots "${2:-linux}"
    ;;
"lint "*)
    lint_quickly
    build linux
    build windows
    tidy "${@:2}"
    ;;
"help " | "--help " | "-h ")
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
