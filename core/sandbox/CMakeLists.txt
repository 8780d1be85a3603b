# The simulated PC. It builds on the core, which knows nothing of it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
add_library(tandem_sandbox STATIC ${sources})
tandem_compile_in_batches(tandem_sandbox)
target_link_libraries(tandem_sandbox PUBLIC tandem_core PRIVATE LibArchive::LibArchive)
target_precompile_headers(tandem_sandbox PRIVATE
    <QDateTime> <QDir> <QMap> <QProcess> <QRegularExpression> <nlohmann/json.hpp> <stop_token>)

set(resources "${TANDEM_SOURCE_DIR}/resources")
file(GLOB_RECURSE data CONFIGURE_DEPENDS "${resources}/sandbox/*.json" "${resources}/sandbox/*.py")
qt_add_resources(tandem_sandbox sandbox PREFIX / BASE "${resources}" FILES ${data})
