tandem_add_tests(core_tests explain explain_cases log_failure wrapped_text)

tandem_add_tests(gui_tests explain_view)
tandem_show_test(offscreen explain_view)

if(NOT WIN32)
    add_test(NAME parser_fuzz COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run.sh" "${TANDEM_SOURCE_DIR}/build/fuzz")
    set_tests_properties(parser_fuzz PROPERTIES TIMEOUT 600 LABELS slow)
endif()
