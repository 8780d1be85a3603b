tandem_add_tests(core_tests advice diagnosis doctor_commands)
if(WIN32)
    tandem_add_tests(core_tests windows_health)
else()
    tandem_add_tests(core_tests linux_health)
endif()

tandem_add_tests(gui_tests gui_doctor)
tandem_show_test(native gui_doctor)
