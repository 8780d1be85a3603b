add_library(tandem_gui_driver STATIC driver.cpp)
target_link_libraries(tandem_gui_driver PUBLIC tandem_gui tandem_test_support)

tandem_add_test(gui_dashboard LIBRARIES tandem_gui_driver NEEDS tandem-cli)
tandem_add_test(gui_install LIBRARIES tandem_gui_driver NEEDS tandem-cli)
tandem_add_test(gui_parts LIBRARIES tandem_gui_driver NEEDS tandem)
tandem_add_test(gui_wizard LIBRARIES tandem_gui_driver NEEDS tandem-cli)

set(environment QT_QPA_PLATFORM=offscreen)
if(WIN32)
    # The product's folder holds only the plugin that users need.
    list(APPEND environment "QT_QPA_PLATFORM_PLUGIN_PATH=$<TARGET_FILE_DIR:Qt6::QOffscreenIntegrationPlugin>")
endif()
list(TRANSFORM environment PREPEND "${TANDEM_QT_PREFIX}")
set_property(TEST gui_install gui_parts APPEND PROPERTY ENVIRONMENT ${environment})
# On Windows these two open real windows.
if(WIN32)
    set(environment "${TANDEM_QT_PREFIX}QT_QPA_PLATFORM_PLUGIN_PATH=${TANDEM_BIN_DIR}/platforms")
endif()
set_property(TEST gui_dashboard gui_wizard APPEND PROPERTY ENVIRONMENT ${environment})
