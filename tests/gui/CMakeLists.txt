add_library(tandem_gui_driver STATIC driver.cpp)
target_link_libraries(tandem_gui_driver PUBLIC tandem_gui tandem_test_support)

tandem_add_test(gui_dashboard LIBRARIES tandem_gui_driver NEEDS tandem-cli)
tandem_add_test(gui_install LIBRARIES tandem_gui_driver NEEDS tandem-cli)
tandem_add_test(gui_parts LIBRARIES tandem_gui_driver NEEDS tandem)
tandem_add_test(gui_wizard LIBRARIES tandem_gui_driver NEEDS tandem-cli)

tandem_show_test(offscreen gui_parts)
tandem_show_test(native gui_dashboard gui_install gui_wizard)
