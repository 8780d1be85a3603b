add_library(tandem_gui_driver STATIC audit.cpp driver.cpp)
target_link_libraries(tandem_gui_driver PUBLIC tandem_gui tandem_test_support)
target_compile_definitions(tandem_gui_driver PRIVATE ${TANDEM_TEST_DEFINITIONS})
target_compile_options(tandem_gui_driver PRIVATE ${TANDEM_TEST_OPTIONS})
target_precompile_headers(tandem_gui_driver PRIVATE
    <QApplication> <QBoxLayout> <QFileDialog> <QFutureWatcher> <QJsonArray> <QJsonObject> <QLabel> <QProcess>
    <QPushButton> <QTemporaryDir> <QTest> <QTextEdit> <stop_token>)

# Wine is slow, so it gets what differs there: the choice of a font, the keyboard, and the stopping of changes.
if(CMAKE_CROSSCOMPILING)
    set(scenes setUp:ja-JP)
    set(uses tabFollowsTheOrderOfReading isStoppedWhileItChanges)
endif()
tandem_add_test(gui_gallery LIBRARIES tandem_gui_driver NEEDS tandem-cli ARGUMENTS ${scenes})
foreach(test gui_comfort gui_dashboard gui_install gui_wizard)
    tandem_add_test(${test} LIBRARIES tandem_gui_driver NEEDS tandem-cli)
endforeach()
tandem_add_test(gui_parts LIBRARIES tandem_gui_driver NEEDS tandem)

tandem_show_test(offscreen gui_parts)
tandem_show_test(native gui_comfort gui_dashboard gui_gallery gui_install gui_wizard)

# Offscreen, so that no other test's window takes the keyboard.
tandem_add_test(gui_rough_use LIBRARIES tandem_gui_driver NEEDS tandem-cli ARGUMENTS ${uses})
tandem_show_test(offscreen gui_rough_use)

# It changes the real theme, so it is for a Wine prefix that is thrown away, and runs alone.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    tandem_add_test(wine_theme LIBRARIES tandem_gui_driver)
    tandem_show_test(native wine_theme)
    set_tests_properties(wine_theme PROPERTIES RUN_SERIAL ON)
endif()

add_executable(empty-window WIN32 EXCLUDE_FROM_ALL ../bench/window/empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)
add_executable(wizard-bench EXCLUDE_FROM_ALL ../bench/window/wizard_bench.cpp)
target_link_libraries(wizard-bench PRIVATE tandem_gui_driver)
set_target_properties(empty-window wizard-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/test-bin>")
