tandem_add_tests(core_tests ollama_log ollama_memory ollama_sign_in ollama_toggle ollama_upgrade ollama_wire)

if(NOT WIN32)
    tandem_add_tests(core_tests ollama_real)
endif()

# It writes to the real registry, so it is for a Wine prefix that is thrown away.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    # The test copies this program under Ollama's names, so it needs no DLL.
    add_executable(tray_stand_in tray_stand_in.cpp)
    target_link_options(tray_stand_in PRIVATE -static)
    tandem_add_tests(core_tests ollama_tray)
    tandem_test_needs(core_tests tray_stand_in)
    set_tests_properties(ollama_tray PROPERTIES RUN_SERIAL ON)
endif()
