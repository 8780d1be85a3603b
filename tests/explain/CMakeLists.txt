foreach(test explain explain_cases)
    tandem_add_test(${test} LIBRARIES tandem_test_support NEEDS tandem-cli)
endforeach()

tandem_add_test(explain_view LIBRARIES tandem_gui_driver NEEDS tandem-cli)
tandem_show_test(offscreen explain_view)

if(NOT WIN32)
    add_test(NAME parser_fuzz COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run.sh" "${CMAKE_BINARY_DIR}/fuzz")
    set_tests_properties(parser_fuzz PROPERTIES TIMEOUT 1500)
endif()
