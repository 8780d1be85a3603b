# shellcheck shell=bash
# Installs what dev.sh needs: Debian's packages on the system, and all else in its cache folder.

debian_packages() {
    local package missing=() elevate=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This script needs Debian's apt-get, to install: ${missing[*]}" >&2
        exit 1
    fi
    ((EUID == 0)) || elevate=(sudo)
    announce "Installing ${missing[*]}"
    "${elevate[@]}" apt-get -qq update
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends install "${missing[@]}" >/dev/null
}

require_micromamba() {
    command -v micromamba >/dev/null && return
    echo "The tests use PowerShell, AMD's HIP runtime and a Windows Python from conda-forge." >&2
    echo "Debian 12 has no package of micromamba, which fetches them: put it on PATH, and run this again." >&2
    exit 1
}

# conda_packages FOLDER [micromamba options and packages]
conda_packages() {
    local folder=$1
    shift
    [[ -f $folder/.tandem-made && $(<"$folder/.tandem-made") == "$*" ]] && return
    if [[ -e $folder && ! -e $folder/.tandem-made && ! -e $folder.tandem-begun ]]; then
        echo "$folder is in the way, and this script did not make it. Set TANDEM_CACHE to a folder of its own." >&2
        exit 1
    fi
    announce "Installing from conda-forge: $*"
    mkdir -p "${cache:?}"
    touch "$folder.tandem-begun"
    rm -rf "$folder"
    micromamba create --yes --quiet --root-prefix "$cache/micromamba" --prefix "$folder" \
        --override-channels --channel conda-forge "$@"
    echo "$*" >"$folder/.tandem-made"
    rm "$folder.tandem-begun"
}

# The Windows build needs these too: Qt's code generators run on the build machine.
install_for_linux() {
    debian_packages g++ cmake ninja-build ccache qt6-base-dev qt6-base-dev-tools qt6-qpa-plugins \
        fonts-dejavu-core fonts-noto-cjk qt6-l10n-tools qt6-translations-l10n \
        libspdlog-dev nlohmann-json3-dev libcurl4-openssl-dev libssl-dev openssl libarchive-dev libamdhip64-dev python3-venv
}

install_for_windows_libraries() {
    install_for_linux
    debian_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev qt6-base-private-dev dpkg-dev xz-utils patch
}

install_for_windows() {
    install_for_windows_libraries
    stage "Libraries for Windows" packaging/lib/windows-libraries.sh "$TANDEM_WINDOWS_PREFIX"
}

install_for_package() {
    debian_packages nsis osslsigncode
}

install_for_asan() {
    install_for_linux
    debian_packages clang-19 libclang-rt-19-dev llvm-19
}

install_for_fuzz() {
    install_for_asan
}

install_for_linux_tests() {
    debian_packages clang-15 clang-tools-15 lld-15 rocm-device-libs mesa-vulkan-drivers
    conda_packages "$cache/linux-tools" hip-runtime-amd=6.3.3 powershell
    export TANDEM_HIP_LIB_DIR=$cache/linux-tools/lib TANDEM_PWSH=$cache/linux-tools/bin/pwsh
    conda_packages "$cache/ollama" 'ollama=0.24.*=cpu*'
    export TANDEM_OLLAMA=$cache/ollama/bin/ollama
    conda_packages "$cache/pytorch" python=3.12 'pytorch=2.13.*=cpu_generic*'
    export TANDEM_TORCH_PYTHON=$cache/pytorch/bin/python
    conda_packages "$cache/llama" 'llama.cpp=9222=cpu*' gguf numpy
    export TANDEM_LLAMA=$cache/llama/bin
}

install_for_windows_tests() {
    install_for_package
    debian_packages wine wine64 xvfb xauth fonts-wine xdotool imagemagick unzip jq
    # From 3.12 on, Python copies files with a function that Wine 8 lacks.
    conda_packages "$cache/windows-python" --platform win-64 python=3.11 'setuptools>=70.2'
    export TANDEM_WINDOWS_PYTHON=$cache/windows-python/python.exe
}

install_for_lint() {
    debian_packages git clang-format-19 clang-tidy-19 shellcheck mypy
    conda_packages "$cache/actionlint" actionlint
    # Only the headers, for the benchmark's sources.
    conda_packages "$cache/cuda-headers" --no-deps cuda-{cudart,crt}-dev_linux-64=13 cuda-nvrtc-dev=13
    export TANDEM_CUDA_INCLUDE_DIR=$cache/cuda-headers/targets/x86_64-linux/include
}
