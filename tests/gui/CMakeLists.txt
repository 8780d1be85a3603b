tandem_add_test(gui_parts SOURCES driver.cpp LIBRARIES tandem_gui NEEDS tandem)
tandem_add_test(gui_wizard SOURCES driver.cpp LIBRARIES tandem_gui
    NEEDS tandem-probe tandem-hipsim tandem-standin tandem-cli)

set(environment QT_QPA_PLATFORM=offscreen)
if(WIN32)
    # The product's folder holds only the plugin that users need.
    list(APPEND environment "QT_QPA_PLATFORM_PLUGIN_PATH=$<TARGET_FILE_DIR:Qt6::QOffscreenIntegrationPlugin>")
    if(CMAKE_CROSSCOMPILING)
        # Wine passes on Qt's variables only when they have this prefix.
        list(TRANSFORM environment PREPEND WINE)
    endif()
endif()
set_tests_properties(gui_parts gui_wizard PROPERTIES ENVIRONMENT "${environment}")
