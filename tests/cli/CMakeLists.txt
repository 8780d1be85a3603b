tandem_add_test(cli_text LIBRARIES tandem_test_support)
target_link_libraries(cli_text_test PRIVATE tandem_cli)

if(WIN32)
    tandem_add_test(cli_console LIBRARIES tandem_test_support NEEDS tandem-cli)
else()
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME cli_terminal
        COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/cli_terminal_test.py" "$<TARGET_FILE:tandem-cli>")
    set_tests_properties(cli_terminal PROPERTIES TIMEOUT 1500)
endif()
