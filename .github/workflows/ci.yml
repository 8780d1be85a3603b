# Checked with actionlint. Not yet run on GitHub, nor anywhere on Windows.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: Linux, Wine and the linters
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    container:
      image: debian:12
      # The tests end process trees, whose orphans something must reap. Docker's filter would keep them from turning
      # off address randomisation, which Debian's Wine needs.
      options: --init --security-opt seccomp=unconfined
    env:
      TANDEM_CACHE: /var/cache/tandem
    steps:
      - name: Install what the actions need
        run: |
          apt-get -qq update
          apt-get -qq -y --no-install-recommends install ca-certificates git zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ${{ env.TANDEM_CACHE }}
          # A key for each commit, since the compiler's and clang-tidy's caches grow with every run.
          key: linux-${{ hashFiles('packaging/lib/install.sh', 'packaging/lib/windows-libraries.sh') }}-${{ github.sha }}
          restore-keys: linux-${{ hashFiles('packaging/lib/install.sh', 'packaging/lib/windows-libraries.sh') }}-
      - run: packaging/dev.sh test
      - run: packaging/dev.sh package
      - uses: actions/upload-artifact@v6
        with:
          name: tandem-mingw
          path: build/dist
          if-no-files-found: error

  windows:
    name: Windows with MSVC
    runs-on: windows-2025
    timeout-minutes: 300
    defaults:
      run:
        shell: powershell
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install NSIS
        run: choco install nsis --yes --no-progress
      - name: Restore the libraries
        uses: actions/cache/restore@v5
        with:
          path: ~/AppData/Local/vcpkg/archives
          key: vcpkg-
          restore-keys: vcpkg-
      - name: Build and package
        run: packaging/dev.ps1 package
        env:
          TANDEM_CACHE: ${{ runner.temp }}
      # Also after a failure, since Qt takes long to build. Each archive is named after all that it was made from.
      - name: Keep the libraries
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v5
        with:
          path: ~/AppData/Local/vcpkg/archives
          key: vcpkg-${{ hashFiles('build/msvc/vcpkg_installed/*/share/*/vcpkg_abi_info.txt') }}
      - name: Test
        run: packaging/dev.ps1 test
        env:
          TANDEM_CACHE: ${{ runner.temp }}
      - uses: actions/upload-artifact@v6
        with:
          name: tandem-msvc
          path: build/dist
          if-no-files-found: error
