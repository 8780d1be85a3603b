tandem_add_tests(core_tests index install releases)
# Real pip takes a minute a run under Wine, where `install` has it do what is Windows' own.
if(NOT WIN32)
    tandem_add_tests(core_tests repair)
endif()
