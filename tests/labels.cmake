# The ctest labels of the test classes. A class that is in neither list runs everywhere.

# `dev.sh check` leaves these out: each takes more than a quarter of a minute, or needs a program from conda-forge.
set(TANDEM_SLOW_TESTS
    action_sweep activation_scripts advice app_examination apps gui_cure real_torch cli_loss cli_run cli_setup diagnosis download first_run gui_dashboard gui_gallery gui_guide goals gui_home
    gui_rough_use
    gui_wizard hip_real install interruption gui_models llama_real model_serving ollama_real random_environments real_rocm releases
    repair tuner update update_sweep gui_update validate)

# Under Wine only `dev.sh test full` runs these. They reason about a simulated PC or a text, alike on every platform.
set(TANDEM_SAME_ON_WINDOWS_TESTS
    advice app_layouts cure_search gui_apps gui_cure arrangement cli_loss cli_setup cli_text diagnosis environment explain_cases explain_view first_run gui_dashboard
    gui_doctor gui_install gui_ollama gui_parts gui_wizard hipinfo index install ollama_log ollama_memory ollama_toggle ollama_upgrade
    apply gguf goals gui_guide gui_home gui_models layers model_devices tuner mask preflight releases rewire runs gui_update survey secrets topology validate wrapped_text)
