tandem_add_tests(core_tests gguf model_devices model_download model_library model_serving tuner)
if(NOT WIN32)
    # conda-forge has no llama.cpp for Windows.
    tandem_add_tests(core_tests llama_real)
endif()
