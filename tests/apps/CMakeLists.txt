tandem_add_tests(core_tests app_layouts)
# Under Wine, the rehearsal repairs and starts an app. conda-forge has no PyTorch for Windows.
if(NOT WIN32)
    tandem_add_tests(core_tests apps real_torch)
    tandem_test_needs(core_tests tandem)
endif()
