tandem_add_tests(core_tests goals)
