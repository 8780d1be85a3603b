add_library(tandem_gui_driver STATIC audit.cpp driver.cpp)
target_link_libraries(tandem_gui_driver PUBLIC tandem_gui tandem_test_support)
target_precompile_headers(tandem_gui_driver PRIVATE
    <QApplication> <QBoxLayout> <QFileDialog> <QFutureWatcher> <QJsonArray> <QJsonObject> <QLabel> <QProcess>
    <QPushButton> <QTemporaryDir> <QTest> <QTextEdit> <nlohmann/json.hpp> <stop_token>)

tandem_add_test_program(gui_tests tandem_gui_driver)
tandem_test_needs(gui_tests tandem)
# A program of its own, since it alone is also built with AddressSanitizer.
tandem_add_test_program(rough_use_tests tandem_gui_driver)

# Wine is slow, so it gets what differs there: the choice of a font, the keyboard, and the stopping of changes.
if(CMAKE_CROSSCOMPILING)
    set(scenes setUp:ja-JP goals:ja-JP)
    set(uses tabFollowsTheOrderOfReading isStoppedWhileItChanges)
endif()
tandem_add_tests(gui_tests shell/gui_gallery ARGUMENTS ${scenes})
tandem_add_tests(gui_tests apps/gui_apps dashboard/gui_dashboard doctor/gui_cure doctor/gui_doctor guide/gui_guide
    models/gui_models ollama/gui_ollama setup/gui_install setup/gui_wizard shell/gui_comfort shell/gui_home
    update/gui_update widgets/gui_parts)

tandem_show_test(offscreen gui_parts)
tandem_show_test(native gui_apps gui_comfort gui_cure gui_dashboard gui_doctor gui_gallery gui_guide gui_home gui_install gui_models
    gui_ollama gui_update gui_wizard)

# Offscreen, so that no other test's window takes the keyboard.
tandem_add_tests(rough_use_tests shell/gui_rough_use ARGUMENTS ${uses})
tandem_show_test(offscreen gui_rough_use)

# It changes the real theme, so it is for a Wine prefix that is thrown away, and runs alone.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    tandem_add_tests(gui_tests look/wine_theme)
    tandem_show_test(native wine_theme)
    set_tests_properties(wine_theme PROPERTIES RUN_SERIAL ON)
endif()

add_executable(empty-window WIN32 EXCLUDE_FROM_ALL ../bench/window/empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)
add_executable(wizard-bench EXCLUDE_FROM_ALL ../bench/window/wizard_bench.cpp)
target_link_libraries(wizard-bench PRIVATE tandem_gui_driver)
add_executable(apps-bench EXCLUDE_FROM_ALL ../bench/window/apps_bench.cpp)
target_link_libraries(apps-bench PRIVATE tandem_gui_driver)
