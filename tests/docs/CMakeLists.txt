# The pages are the same on every platform.
if(WIN32)
    return()
endif()

add_executable(manual_generator manual.cpp)
set_target_properties(manual_generator PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/test-bin>")
target_link_libraries(manual_generator PRIVATE tandem_cli)
target_compile_definitions(manual_generator PRIVATE ${TANDEM_TEST_DEFINITIONS})
target_compile_options(manual_generator PRIVATE ${TANDEM_TEST_OPTIONS})

add_custom_target(manual COMMAND manual_generator COMMENT "Renewing the generated pages of the manual" VERBATIM)
add_test(NAME manual_is_current COMMAND manual_generator --check)
