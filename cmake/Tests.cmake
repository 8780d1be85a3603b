find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

if(WIN32 AND CMAKE_CROSSCOMPILING)
    # Wine passes on Qt's variables only when they have this prefix.
    set(TANDEM_QT_PREFIX WINE)
endif()

# Qt Test would give each program its own two folders, and no precompiled header could be shared.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set(TANDEM_TESTED_PROGRAMS "" CACHE PATH "Another build's bin folder, whose programs the tests then start")
if(TANDEM_TESTED_PROGRAMS)
    set(TANDEM_BIN_DIR "${TANDEM_TESTED_PROGRAMS}")
endif()
set(TANDEM_TEST_DEFINITIONS TANDEM_BIN_DIR="${TANDEM_BIN_DIR}" TANDEM_SOURCE_DIR="${TANDEM_SOURCE_DIR}")
if(NOT MSVC)
    # Optimising test code costs more time than it saves.
    set(TANDEM_TEST_OPTIONS -O0)
endif()

# tandem_add_test([FOLDER/]NAME [SOURCES more...] [LIBRARIES ...] [NEEDS targets...] [ARGUMENTS ...])
# Builds NAME_test.cpp as a Qt Test program. NEEDS names programs that it runs from TANDEM_BIN_DIR.
function(tandem_add_test path)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES;NEEDS;ARGUMENTS")
    cmake_path(GET path FILENAME name)
    set(target ${name}_test)
    add_executable(${target} ${path}_test.cpp ${ARG_SOURCES})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/test-bin>")
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARG_LIBRARIES})
    target_compile_definitions(${target} PRIVATE ${TANDEM_TEST_DEFINITIONS})
    target_compile_options(${target} PRIVATE ${TANDEM_TEST_OPTIONS})
    if(ARG_LIBRARIES MATCHES "^tandem_(test_support|gui_driver)$")
        target_precompile_headers(${target} REUSE_FROM ${ARG_LIBRARIES})
    endif()
    if(ARG_NEEDS AND NOT TANDEM_TESTED_PROGRAMS)
        add_dependencies(${target} ${ARG_NEEDS})
    endif()
    if(WIN32 AND CMAKE_CROSSCOMPILING)
        set_target_properties(${target} PROPERTIES CROSSCOMPILING_EMULATOR "${TANDEM_SOURCE_DIR}/packaging/lib/wine-test.sh")
    endif()
    # Windows looks in the working folder for DLLs, and the product's folder holds them.
    add_test(NAME ${name} COMMAND ${target} ${ARG_ARGUMENTS} WORKING_DIRECTORY "${TANDEM_BIN_DIR}")
    # Qt 6.4's own time limit can miss the end of a test function on a busy machine, so it is put beyond this one.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3000000)
    if(WIN32)
        # Without a console, Qt Test would send its report to the debugger.
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT "${TANDEM_QT_PREFIX}QT_FORCE_STDERR_LOGGING=1")
    endif()
endfunction()

# tandem_show_test(offscreen|native NAME...)
# Chooses where tests draw their windows. A native one opens real windows on Windows, and is offscreen elsewhere.
function(tandem_show_test where)
    if(NOT WIN32)
        set(environment QT_QPA_PLATFORM=offscreen)
    elseif(where STREQUAL native)
        set(environment "QT_QPA_PLATFORM_PLUGIN_PATH=${TANDEM_BIN_DIR}/platforms")
    else()
        # The product's folder holds only the plugin that users need.
        set(environment QT_QPA_PLATFORM=offscreen
            "QT_QPA_PLATFORM_PLUGIN_PATH=$<TARGET_FILE_DIR:Qt6::QOffscreenIntegrationPlugin>")
        # That plugin does not ask the system for fonts.
        if(CMAKE_CROSSCOMPILING)
            list(APPEND environment QT_QPA_FONTDIR=/usr/share/fonts/truetype/dejavu)
        else()
            cmake_path(SET fonts NORMALIZE "$ENV{SystemRoot}/Fonts")
            list(APPEND environment "QT_QPA_FONTDIR=${fonts}")
        endif()
    endif()
    list(TRANSFORM environment PREPEND "${TANDEM_QT_PREFIX}")
    set_property(TEST ${ARGN} APPEND PROPERTY ENVIRONMENT ${environment})
endfunction()
