# Its stand-in tools are scripts that only Linux can start.
if(NOT WIN32)
    add_test(NAME dev_ps1 COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/dev_ps1_test.py")
    set_tests_properties(dev_ps1 PROPERTIES TIMEOUT 600 LABELS slow)
endif()
