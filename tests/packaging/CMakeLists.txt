# They install and uninstall for real, so they are for a Wine prefix that is thrown away.
if(NOT (WIN32 AND CMAKE_CROSSCOMPILING))
    return()
endif()

add_test(NAME package COMMAND "${CMAKE_COMMAND}" -E env --unset=TANDEM_SIGN TANDEM_DOWNLOAD_URL=https://example.org/v1/
    "${CMAKE_COMMAND}" -D "BUILD=${CMAKE_BINARY_DIR}" -D "OUT=${TANDEM_TEST_DIST}" -P "${TANDEM_SOURCE_DIR}/packaging/package.cmake")
add_test(NAME installer
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installer_test.sh" "${CMAKE_BINARY_DIR}" "${PROJECT_VERSION}" "${TANDEM_TEST_DIST}")
add_test(NAME imports COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/imports_test.sh"
    "${TANDEM_TEST_DIST}/Tandem-${PROJECT_VERSION}-portable.zip" "${CMAKE_BINARY_DIR}" "${CMAKE_OBJDUMP}" "${CMAKE_CXX_COMPILER}")
set_tests_properties(package PROPERTIES FIXTURES_SETUP package)
set_tests_properties(imports installer PROPERTIES FIXTURES_REQUIRED package)
# The cost makes ctest start them first, beside the short ones.
set_tests_properties(package installer PROPERTIES TIMEOUT 600 COST 100)
