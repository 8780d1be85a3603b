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
set(TANDEM_TEST_BIN_DIR "${CMAKE_BINARY_DIR}/test-bin")
set(TANDEM_TEST_DIST "${CMAKE_BINARY_DIR}/test-dist")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${TANDEM_TEST_BIN_DIR}>")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "$<1:${TANDEM_TEST_BIN_DIR}>")
add_compile_definitions(
    TANDEM_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}" TANDEM_LIBRARY_SUFFIX="${CMAKE_SHARED_LIBRARY_SUFFIX}")
if(NOT MSVC)
    # Optimising test code costs more time than it saves.
    add_compile_options(-O0)
endif()

# tandem_test_needs(PROGRAM targets...)
# Names the programs that its tests start.
function(tandem_test_needs program)
    if(NOT TANDEM_TESTED_PROGRAMS)
        add_dependencies(${program} ${ARGN})
    endif()
endfunction()

# tandem_add_test_program(NAME LIBRARY)
# A program for many test classes, which share the precompiled header of LIBRARY.
function(tandem_add_test_program program library)
    add_executable(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE tandem_test_runner ${library})
    target_precompile_headers(${program} REUSE_FROM ${library})
    tandem_test_needs(${program} tandem-cli)
    if(WIN32 AND CMAKE_CROSSCOMPILING)
        set_target_properties(${program} PROPERTIES CROSSCOMPILING_EMULATOR "${TANDEM_SOURCE_DIR}/packaging/lib/wine-test.sh")
    endif()
endfunction()

# tandem_add_tests(PROGRAM [FOLDER/]NAME... [ARGUMENTS ...])
# Compiles each NAME_test.cpp into PROGRAM, and makes its class a ctest entry that runs in a process of its own.
function(tandem_add_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" ARGUMENTS)
    foreach(path IN LISTS ARG_UNPARSED_ARGUMENTS)
        cmake_path(GET path FILENAME name)
        target_sources(${program} PRIVATE ${path}_test.cpp)
        # Windows looks in the working folder for DLLs, and the product's folder holds them.
        add_test(NAME ${name} COMMAND ${program} ${name} ${ARG_ARGUMENTS} WORKING_DIRECTORY "${TANDEM_BIN_DIR}")
        # Qt 6.4's own time limit can miss the end of a test function on a busy machine, so it is put beyond this one.
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3000000)
        if(name IN_LIST TANDEM_SLOW_TESTS)
            set_property(TEST ${name} APPEND PROPERTY LABELS slow)
            # A new build folder knows no times yet, and a long test that starts last leaves a core idle.
            set_property(TEST ${name} PROPERTY COST 50)
        endif()
        if(name IN_LIST TANDEM_SAME_ON_WINDOWS_TESTS)
            set_property(TEST ${name} APPEND PROPERTY LABELS same-on-windows)
        endif()
        if(WIN32)
            # Without a console, Qt Test would send its report to the debugger.
            set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT "${TANDEM_QT_PREFIX}QT_FORCE_STDERR_LOGGING=1")
        endif()
    endforeach()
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
