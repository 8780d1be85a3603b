# It sets up the Windows that it runs on, so it is for a Wine prefix that is thrown away.
if(NOT (WIN32 AND CMAKE_CROSSCOMPILING))
    return()
endif()

add_library(device_parents SHARED device_parents.cpp device_parents.def)
set_target_properties(device_parents PROPERTIES PREFIX "")
target_link_options(device_parents PRIVATE -static)

foreach(name rehearsal apps_rehearsal)
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh"
        "${TANDEM_TEST_DIST}/Tandem-${PROJECT_VERSION}-setup.exe" "$<TARGET_FILE:device_parents>")
endforeach()
set_tests_properties(rehearsal apps_rehearsal PROPERTIES TIMEOUT 900 COST 100 FIXTURES_REQUIRED package)
