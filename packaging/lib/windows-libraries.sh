#!/usr/bin/env bash
# Builds the libraries that Debian does not ship for MinGW, from Debian's source packages.
# Usage: windows-libraries.sh PREFIX. Each library is built once; a stamp in PREFIX records it.
set -euo pipefail

export TANDEM_WINDOWS_PREFIX=${1:?usage: windows-libraries.sh PREFIX}
prefix=$TANDEM_WINDOWS_PREFIX
work=$prefix.work
toolchain=$(cd "$(dirname "$0")/../windows" && pwd)/mingw.cmake

# Runs apt-get against a private list of source archives, leaving the system's own list alone.
apt_sources() {
    apt-get -o "Dir::Etc::sourcelist=$work/apt/sources.list" -o "Dir::Etc::sourceparts=$work/apt/parts" \
        -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt/cache" \
        -o "APT::Sandbox::User=$(id -un)" -qq "$@"
}

prepare_sources() {
    [[ -e $work/apt/ready ]] && return
    mkdir -p "$work/apt/parts" "$work/apt/lists/partial" "$work/apt/cache"
    : >"$work/apt/sources.list"
    if [[ -f /etc/apt/sources.list ]]; then
        sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >"$work/apt/sources.list"
    fi
    if [[ -f /etc/apt/sources.list.d/debian.sources ]]; then
        sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >"$work/apt/parts/debian.sources"
    fi
    apt_sources update --error-on=any
    touch "$work/apt/ready"
}

# unpack PACKAGE [dpkg-source options]: leaves the tree in $work/PACKAGE/source.
unpack() {
    local package=$1
    shift
    [[ -e $work/$package/unpacked ]] && return
    prepare_sources
    rm -rf "${work:?}/$package"
    mkdir -p "$work/$package"
    (cd "$work/$package" && apt_sources source --download-only "$package" &&
        dpkg-source "$@" -x ./*.dsc source >/dev/null && touch unpacked)
}

# cross_build PACKAGE [CMake options]
cross_build() {
    local package=$1
    shift
    cmake -S "$work/$package/source" -B "$work/$package/build" -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    cmake --build "$work/$package/build"
    cmake --install "$work/$package/build" --strip
}

build_qt() {
    unpack qt6-base
    # Debian's tarball lacks wintab.h, which the tablet and Direct2D code needs. Qt 6.4 builds its DirectWrite font
    # database only with Direct2D, but the platform plugin refers to it regardless, so that guard is completed.
    sed -i 's/^#if QT_CONFIG(directwrite3)$/& \&\& QT_CONFIG(direct2d)/' \
        "$work/qt6-base/source/src/plugins/platforms/windows/qwindowsintegration.cpp"
    # This plugin has no feature to turn it off. Users get the Windows one, and the tests the offscreen one.
    sed -i '/add_subdirectory(minimal)/d' "$work/qt6-base/source/src/plugins/platforms/CMakeLists.txt"
    local unused=(
        dbus network printsupport sql xml
        {concatenatetables,identity,transpose}proxymodel {hijri,jalali}calendar islamiccivilcalendar mimetype
        direct2d gif ico jpeg movie pdf picture tabletevent textmarkdown{reader,writer} textodfwriter tuiotouch vulkan
        undo{command,group,stack,view} graphics{effect,view} scroller style_windowsvista syntaxhighlighter
        dockwidget mdiarea splashscreen statusbar toolbox
        calendarwidget columnview commandlinkbutton datawidgetmapper datetimeedit dial fontcombobox keysequenceedit lcdnumber
        {color,font,input,progress}dialog errormessage wizard itemmodeltester
    )
    local options=("${unused[@]/#/-DFEATURE_}")
    # Qt takes any library that it finds. Debian's zlib1.dll is there for libarchive's sake, and Windows has no such file.
    cross_build qt6-base -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no \
        -DFEATURE_{pkg_config,system_zlib}=OFF "${options[@]/%/=OFF}"
}

build_curl() {
    unpack curl --skip-patches
    # Debian's security fixes all apply; the patches that switch the TLS library do not.
    sed -i -E '/^(90_gnutls|99_nss)/d' "$work/curl/source/debian/patches/series"
    dpkg-source --before-build "$work/curl/source"
    cross_build curl -DCURL_USE_SCHANNEL=ON -DBUILD_CURL_EXE=OFF -DBUILD_TESTING=OFF \
        -DCURL_DISABLE_{DICT,FTP,GOPHER,IMAP,LDAP,LDAPS,MQTT,POP3,RTSP,SMB,SMTP,TELNET,TFTP}=ON \
        -DCURL_ZLIB=OFF -DCURL_USE_LIBSSH2=OFF -DCURL_USE_LIBPSL=OFF -DENABLE_UNICODE=ON
}

# Only zip, tar and gzip are read, so it needs zlib alone. Its one trial run asks whether zlib is a WINAPI build: no.
build_archive() {
    unpack libarchive
    cross_build libarchive -DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a -DENABLE_WERROR=OFF \
        -DCMAKE_CROSSCOMPILING_EMULATOR=false \
        -DENABLE_{TAR,CPIO,CAT,TEST,ACL,XATTR,ICONV,CNG,OPENSSL,LIBB2,LZ4,LZMA,ZSTD,BZip2,LIBXML2,EXPAT,PCREPOSIX}=OFF \
        -DPOSIX_REGEX_LIB=NONE
}

build_fmt() {
    unpack fmtlib
    cross_build fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF -DBUILD_SHARED_LIBS=OFF
}

build_spdlog() {
    unpack spdlog
    cross_build spdlog -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_WCHAR_FILENAMES=ON -DSPDLOG_BUILD_EXAMPLE=OFF \
        -DSPDLOG_BUILD_TESTS=OFF -DSPDLOG_BUILD_SHARED=OFF
}

# Headers only, so the build machine's copy serves.
build_json() {
    mkdir -p "$prefix/include" "$prefix/share/cmake"
    cp -r /usr/include/nlohmann "$prefix/include/"
    cp -r /usr/share/cmake/nlohmann_json "$prefix/share/cmake/"
}

mkdir -p "$prefix/stamps"
for library in qt curl fmt spdlog json archive; do
    [[ -e $prefix/stamps/$library ]] && continue
    echo "Building $library for Windows; the log is $prefix/$library.log"
    trap 'tail -n 20 "$prefix/$library.log" >&3' EXIT
    exec 3>&2
    "build_$library" >"$prefix/$library.log" 2>&1
    trap - EXIT
    touch "$prefix/stamps/$library"
done
rm -rf "$work"
