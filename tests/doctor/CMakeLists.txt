tandem_add_tests(core_tests advice cure_search diagnosis doctor_commands)
if(WIN32)
    tandem_add_tests(core_tests windows_health)
else()
    # Under Wine, the rehearsal cures an app.
    tandem_add_tests(core_tests app_examination linux_health)
endif()
