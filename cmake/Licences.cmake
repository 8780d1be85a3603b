# Installs the licence of everything that ships, and the notice that lists them.
install(FILES "${TANDEM_SOURCE_DIR}/LICENSE" DESTINATION . RENAME LICENSE.txt)

function(tandem_install_licence name file)
    install(FILES "${file}" DESTINATION licences RENAME "${name}.txt")
endfunction()

set(folder "${TANDEM_SOURCE_DIR}/packaging/windows")
if(VCPKG_TARGET_TRIPLET)
    set(origin vcpkg)
    file(GLOB files "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright")
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH port)
        cmake_path(GET port FILENAME port)
        tandem_install_licence(${port} "${file}")
    endforeach()
else()
    set(origin debian)
    # Each of these Debian packages comes from the same source package as the library that ships.
    set(names qt qt-translations curl libarchive zlib spdlog fmt nlohmann-json gcc mingw-w64 nsis)
    set(packages libqt6core6 qt6-translations-l10n libcurl4 libarchive13 libz-mingw-w64-dev libspdlog-dev libfmt-dev
        nlohmann-json3-dev gcc-mingw-w64-base mingw-w64-common nsis-common)
    foreach(name package IN ZIP_LISTS names packages)
        tandem_install_licence(${name} /usr/share/doc/${package}/copyright)
    endforeach()
    # Those files only refer to these.
    foreach(name Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
        tandem_install_licence(${name} /usr/share/common-licenses/${name})
    endforeach()
    install(FILES "${TANDEM_SOURCE_DIR}/packaging/lib/windows-libraries.sh" DESTINATION licences/recipe/lib)
    install(FILES "${folder}/mingw.cmake" DESTINATION licences/recipe/windows)
endif()

configure_file("${folder}/notice-${origin}.txt.in" "${CMAKE_BINARY_DIR}/NOTICE.txt" @ONLY NEWLINE_STYLE CRLF)
install(FILES "${CMAKE_BINARY_DIR}/NOTICE.txt" DESTINATION .)
