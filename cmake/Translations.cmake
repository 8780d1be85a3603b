# Compiles Tandem's catalogues and embeds them in the core. Qt's own are under another licence, so they stay files of their
# own, in a folder beside the programs.
cmake_path(GET Qt6_DIR PARENT_PATH qt_packages)
set(qt_roots "${QT6_INSTALL_PREFIX}" "${QT_HOST_PATH}" "${qt_packages}/..")
find_program(TANDEM_LRELEASE lrelease HINTS ${qt_roots} PATH_SUFFIXES lib/qt6/bin tools/Qt6/bin bin REQUIRED)
find_path(TANDEM_QT_TRANSLATIONS qtbase_ja.qm HINTS ${qt_roots}
    PATH_SUFFIXES share/qt6/translations translations/Qt6 translations NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(folder "${CMAKE_CURRENT_BINARY_DIR}/translations")
file(MAKE_DIRECTORY "${folder}")
set(compiled)
file(GLOB catalogues CONFIGURE_DEPENDS "${TANDEM_SOURCE_DIR}/translations/tandem_*.ts")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT "${folder}/${name}.qm" DEPENDS "${catalogue}"
        COMMAND "${TANDEM_LRELEASE}" -silent "${catalogue}" -qm "${folder}/${name}.qm"
        VERBATIM)
    list(APPEND compiled "${folder}/${name}.qm")

    # Qt names a catalogue by its region only where the language has several.
    string(REPLACE tandem_ qtbase_ with_region "${name}")
    string(REGEX REPLACE "_[A-Z]+$" "" without_region "${with_region}")
    if(NOT EXISTS "${TANDEM_QT_TRANSLATIONS}/${with_region}.qm")
        set(with_region "${without_region}")
    endif()
    foreach(programs bin test-bin)
        configure_file("${TANDEM_QT_TRANSLATIONS}/${with_region}.qm"
            "${CMAKE_BINARY_DIR}/${programs}/translations/${with_region}.qm" COPYONLY)
    endforeach()
endforeach()
qt_add_resources(tandem_core translations PREFIX /translations BASE "${folder}" FILES ${compiled})
