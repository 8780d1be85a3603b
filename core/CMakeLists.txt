# Every source in this tree belongs to the library, but for the sandbox's and those of the other platform.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(FILTER sources EXCLUDE REGEX "^sandbox/")
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "^host/linux/")
else()
    list(FILTER sources EXCLUDE REGEX "^host/windows/")
endif()
add_library(tandem_core STATIC ${sources})
tandem_compile_in_batches(tandem_core)

if(WIN32)
    target_link_libraries(tandem_core PRIVATE
        advapi32
        bcrypt
        cfgmgr32
        crypt32
        dwmapi
        dxgi
        iphlpapi
        ole32
        pdh
        secur32
        setupapi
        shell32
        user32
        userenv
        uuid
        version
        wevtapi
        winhttp
        ws2_32)
else()
    find_package(OpenSSL REQUIRED COMPONENTS Crypto)
    target_link_libraries(tandem_core PRIVATE OpenSSL::Crypto)
endif()
target_link_libraries(tandem_core
    PUBLIC Qt6::Core Qt6::Concurrent nlohmann_json::nlohmann_json
    PRIVATE CURL::libcurl LibArchive::LibArchive spdlog::spdlog)
target_compile_definitions(tandem_core PUBLIC TANDEM_VERSION="${PROJECT_VERSION}")
target_precompile_headers(tandem_core PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QMap> <QProcess> <QRegularExpression> <QSet> <QVersionNumber>
    <nlohmann/json.hpp> <stop_token>)

set(resources "${TANDEM_SOURCE_DIR}/resources")
file(GLOB data CONFIGURE_DEPENDS
    "${resources}/*.json" "${resources}/hip/*" "${resources}/python/*.py" "${resources}/scripts/*")
qt_add_resources(tandem_core data PREFIX / BASE "${resources}" FILES ${data})

include("${TANDEM_SOURCE_DIR}/cmake/Translations.cmake")

add_subdirectory(sandbox)
