# The tests copy this program into oddly named folders and run it with odd PATHs, so it needs no DLL.
add_executable(script_stand_in stand_in.cpp)
set_target_properties(script_stand_in PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded)
if(MINGW)
    target_link_options(script_stand_in PRIVATE -municode -static)
endif()

# The same tests drive cmd in a Windows build and PowerShell in any other.
if(WIN32)
    set(dialect cmd_dialect.cpp)
else()
    set(dialect powershell_dialect.cpp)
endif()
tandem_add_tests(core_tests activation_scripts)
target_sources(core_tests PRIVATE shell.cpp ${dialect})
tandem_test_needs(core_tests script_stand_in)
