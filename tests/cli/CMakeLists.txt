tandem_add_tests(core_tests cli_text)
target_link_libraries(core_tests PRIVATE tandem_cli)

if(WIN32)
    tandem_add_tests(core_tests cli_console)
else()
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME cli_terminal
        COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/cli_terminal_test.py" "$<TARGET_FILE:tandem-cli>")
    set_tests_properties(cli_terminal PROPERTIES TIMEOUT 600)
endif()
