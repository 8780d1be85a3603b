# Puts beside the programs every DLL that they need on a PC with nothing installed.
# What Tandem uses of Qt Concurrent is all in its headers.
set(libraries Qt6::Core Qt6::Gui Qt6::Widgets)
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>")

# With vcpkg, libcurl and libarchive are copied by its own rule.
if(MINGW)
    find_file(TANDEM_CURL_DLL libcurl.dll PATH_SUFFIXES bin PATHS / REQUIRED)
    find_file(TANDEM_ARCHIVE_DLL libarchive.dll PATH_SUFFIXES bin PATHS / REQUIRED)
    list(APPEND libraries "${TANDEM_CURL_DLL}" "${TANDEM_ARCHIVE_DLL}")
    foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}
            OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
        if(IS_ABSOLUTE "${path}")
            list(APPEND libraries "${path}")
        endif()
    endforeach()
endif()

add_custom_target(tandem-deploy ALL
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${TANDEM_BIN_DIR}/platforms"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${libraries} "${TANDEM_BIN_DIR}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:Qt6::QWindowsIntegrationPlugin>"
        "${TANDEM_BIN_DIR}/platforms"
    VERBATIM)
