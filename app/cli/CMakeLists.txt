# All but main(), so that tests and the manual's generator can link it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(tandem_cli STATIC ${sources})
tandem_compile_in_batches(tandem_cli)
target_precompile_headers(tandem_cli PRIVATE <QCoreApplication> <QDateTime> <QProcessEnvironment> <nlohmann/json.hpp>)
target_link_libraries(tandem_cli PUBLIC tandem_sandbox)

add_executable(tandem-cli main.cpp)
target_link_libraries(tandem-cli PRIVATE tandem_cli)
tandem_add_manifest(tandem-cli)
add_dependencies(tandem-cli tandem-probe tandem-hipsim tandem-standin)
