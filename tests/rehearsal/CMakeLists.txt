# It sets up the Windows that it runs on, so it is for a Wine prefix that is thrown away.
if(NOT (WIN32 AND CMAKE_CROSSCOMPILING))
    return()
endif()

add_library(device_parents SHARED device_parents.cpp device_parents.def)
set_target_properties(device_parents PROPERTIES PREFIX "")
target_link_options(device_parents PRIVATE -static)

add_test(NAME rehearsal COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/rehearsal_test.sh"
    "${TANDEM_TEST_DIST}/Tandem-${PROJECT_VERSION}-setup.exe" "$<TARGET_FILE:device_parents>")
set_tests_properties(rehearsal PROPERTIES TIMEOUT 600 COST 100 FIXTURES_REQUIRED package)
