# It installs and uninstalls for real, so it is for a Wine prefix that is thrown away.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    add_test(NAME installer
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installer_test.sh" "${CMAKE_BINARY_DIR}" "${PROJECT_VERSION}")
    # The cost makes ctest start it first, beside the short ones.
    set_tests_properties(installer PROPERTIES TIMEOUT 600 COST 100)
endif()
