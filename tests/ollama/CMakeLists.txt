foreach(test ollama_log ollama_toggle ollama_wire)
    tandem_add_test(${test} LIBRARIES tandem_test_support NEEDS tandem-cli)
endforeach()

tandem_add_test(gui_ollama LIBRARIES tandem_gui_driver NEEDS tandem-cli)
tandem_show_test(native gui_ollama)
if(NOT WIN32)
    tandem_add_test(ollama_real LIBRARIES tandem_test_support NEEDS tandem-cli)
endif()

# It writes to the real registry, so it is for a Wine prefix that is thrown away.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    # The test copies this program under Ollama's names, so it needs no DLL.
    add_executable(tray_stand_in tray_stand_in.cpp)
    set_target_properties(tray_stand_in PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/test-bin")
    target_link_options(tray_stand_in PRIVATE -static)
    tandem_add_test(ollama_tray LIBRARIES tandem_test_support NEEDS tray_stand_in)
    set_tests_properties(ollama_tray PROPERTIES RUN_SERIAL ON)
endif()
