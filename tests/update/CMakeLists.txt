tandem_add_tests(core_tests runs transaction)
# Under Wine real pip takes a minute a run, and the rehearsal has it update and go back.
if(NOT WIN32)
    tandem_add_tests(core_tests update update_sweep)
endif()
