# The pages are the same on every platform.
if(WIN32)
    return()
endif()

add_executable(manual_generator manual.cpp)
target_link_libraries(manual_generator PRIVATE tandem_cli tandem_test_support)

add_custom_target(manual COMMAND manual_generator COMMENT "Renewing the generated pages of the manual" VERBATIM)
add_test(NAME manual_is_current COMMAND manual_generator --check)
