#!/usr/bin/env bash
# Builds, runs and tests Tandem on Debian 12, installing what each command needs.
set -euo pipefail

caller=$PWD
cache=$(realpath --canonicalize-missing --no-symlinks "${TANDEM_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tandem}")
cd "$(dirname "$0")/.."
callers_language=${LANG:-C.UTF-8}
export LANG=C.UTF-8
# The number changes with the recipe, so that an older cache is not taken for a current one.
export TANDEM_WINDOWS_PREFIX=$cache/windows-1

# shellcheck source=packaging/lib/install.sh
source packaging/lib/install.sh
# shellcheck source=packaging/lib/wine.sh
source packaging/lib/wine.sh

usage() {
    cat <<'TEXT'
Usage: packaging/dev.sh COMMAND

  run [PROFILE]                    open the wizard on a simulated PC; with no display, set that PC up in the terminal
  build [linux|windows]            build into build/linux/bin and build/windows/bin
  package                          make the installer, the portable zip, checksums and a winget manifest in build/dist
  test [linux|windows [CTEST...]]  run the linters and every test; or one target's tests, with options for ctest
  test asan                        run the window's rough-use test under AddressSanitizer
  lint [FILE...]                   run the linters; with files, clang-tidy looks only at those
  translate                        bring translations/*.ts up to date with the source, and list what is left to do
  screenshots [linux|windows]      draw every page in each language and theme, into build/screenshots
TEXT
}

announce() {
    printf '\n== [%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*"
}

# build linux|windows [CMake targets]
build() {
    local preset=$1
    shift
    "install_for_$preset"
    announce "Building for $preset"
    [[ -e build/$preset/build.ninja ]] || cmake --preset "$preset"
    cmake --build "build/$preset" --parallel "$(nproc)" --target "${@:-all}"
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
    announce "Packaging"
    cmake -D BUILD=build/windows -D OUT=build/dist -P packaging/package.cmake
}

lint() {
    install_for_lint
    announce "Linting"
    git ls-files -z --cached --others --exclude-standard '*.sh' .ci/run | xargs -0 shellcheck
    git ls-files -z --cached --others --exclude-standard '*.cpp' '*.h' '*.hip' | xargs -0 clang-format-19 --dry-run --Werror
    "$cache/actionlint/bin/actionlint"
    packaging/lib/check-python.sh
    python3 packaging/lib/translations.py check
    python3 packaging/lib/tidy.py "$cache/tidy" "$@"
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

ctest_options=(--output-on-failure --no-tests=error --parallel "$(nproc)")

test_linux() {
    install_for_linux_tests
    announce "Testing on Linux"
    in_memory ctest --test-dir build/linux "${ctest_options[@]}" "$@"
}

test_asan() {
    build linux tandem-cli
    build asan gui_rough_use_test
    announce "Testing under AddressSanitizer"
    in_memory ctest --test-dir build/asan "${ctest_options[@]}" --tests-regex gui_rough_use
}

test_windows() {
    install_for_windows_tests
    announce "Testing under Wine"
    in_memory with_new_wine ctest --test-dir build/windows "${ctest_options[@]}" "$@"
}

screenshots() {
    local pictures=$PWD/build/screenshots/$1
    build "$1" gui_gallery_test
    rm -rf "$pictures"
    announce "Drawing into $pictures"
    if [[ $1 == linux ]]; then
        TANDEM_SCREENSHOTS=$pictures QT_QPA_PLATFORM=offscreen build/linux/test-bin/gui_gallery_test
        return
    fi
    build windows tandem-deploy tandem-deploy-tests
    install_for_windows_tests
    cd build/windows/bin
    TANDEM_SCREENSHOTS=$pictures WINEQT_QPA_PLATFORM_PLUGIN_PATH=$PWD/platforms WINEQT_FORCE_STDERR_LOGGING=1 \
        in_memory with_new_wine ../../../packaging/lib/wine-test.sh ../test-bin/gui_gallery_test.exe
}

if [[ -n ${TANDEM_CASES:-} ]]; then
    TANDEM_CASES=$(cd "$caller" && realpath -e "$TANDEM_CASES")
fi

case "${1:-} ${2:-}" in
"run "*)
    run "${@:2}"
    ;;
"build ")
    build linux
    build windows
    ;;
"build linux" | "build windows")
    build "$2"
    ;;
"package ")
    package
    ;;
"test ")
    require_micromamba
    for preset in linux windows; do
        build $preset
        "test_$preset"
    done
    test_asan
    lint
    announce "All passed"
    ;;
"test linux" | "test windows")
    require_micromamba
    build "$2"
    "test_$2" "${@:3}"
    ;;
"test asan")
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
    require_micromamba
    build linux
    build windows
    lint "${@:2}"
    ;;
"help " | "--help " | "-h ")
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
