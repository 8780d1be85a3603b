add_library(tandem_gui STATIC
    activity_view.cpp
    detect_page.cpp
    dialog.cpp
    findings_view.cpp
    folder_row.cpp
    gpu_card.cpp
    gpu_monitor.cpp
    history_dialog.cpp
    look.cpp
    main_window.cpp
    options.cpp
    plan_pages.cpp
    preview_view.cpp
    sidebar.cpp
    topology_dialog.cpp
    topology_views.cpp
    undo_dialogs.cpp
    validate_page.cpp
    widgets.cpp
    wizard.cpp
    worker.cpp
    step_page.h)
set_target_properties(tandem_gui PROPERTIES AUTOMOC ON)
target_link_libraries(tandem_gui PUBLIC tandem_core Qt6::Widgets)
target_precompile_headers(tandem_gui PRIVATE
    <QApplication> <QBoxLayout> <QDateTime> <QDialog> <QFutureWatcher> <QLabel> <QPainter> <QProcessEnvironment>
    <QPushButton> <QTextEdit> <QTimer> <stop_token>)

add_executable(tandem WIN32 main.cpp)
target_link_libraries(tandem PRIVATE tandem_gui)
tandem_add_manifest(tandem)
if(WIN32)
    target_sources(tandem PRIVATE "${TANDEM_SOURCE_DIR}/resources/icons/tandem.rc")
endif()
