# The tests copy this program into oddly named folders and run it with odd PATHs, so it needs no DLL.
add_executable(script_stand_in stand_in.cpp)
set_target_properties(script_stand_in PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/test-bin>" MSVC_RUNTIME_LIBRARY MultiThreaded)
if(MINGW)
    target_link_options(script_stand_in PRIVATE -municode -static)
endif()

# The same tests drive cmd in a Windows build and PowerShell in any other.
if(WIN32)
    set(dialect cmd_dialect.cpp)
else()
    set(dialect powershell_dialect.cpp)
endif()
tandem_add_test(activation_scripts SOURCES shell.cpp ${dialect} LIBRARIES tandem_core NEEDS script_stand_in)
target_compile_definitions(activation_scripts_test PRIVATE TANDEM_STAND_IN="$<TARGET_FILE:script_stand_in>")
