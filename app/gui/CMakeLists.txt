file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
list(REMOVE_ITEM sources main.cpp)
add_library(tandem_gui STATIC ${sources})
tandem_compile_in_batches(tandem_gui)
set_target_properties(tandem_gui PROPERTIES AUTOMOC ON)
target_link_libraries(tandem_gui PUBLIC tandem_sandbox Qt6::Widgets)
target_precompile_headers(tandem_gui PRIVATE
    <QApplication> <QBoxLayout> <QDateTime> <QDialog> <QFutureWatcher> <QLabel> <QPainter> <QProcessEnvironment>
    <QPushButton> <QTextEdit> <QTimer> <nlohmann/json.hpp> <stop_token>)

add_executable(tandem WIN32 main.cpp)
target_link_libraries(tandem PRIVATE tandem_gui)
tandem_add_manifest(tandem)
if(WIN32)
    target_sources(tandem PRIVATE "${TANDEM_SOURCE_DIR}/resources/icons/tandem.rc")
endif()
