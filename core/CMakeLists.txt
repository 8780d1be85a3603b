add_library(tandem_core STATIC
    base/finding.cpp
    base/log.cpp
    base/parallel.cpp
    base/sentences.cpp
    base/text.cpp
    base/win_path.cpp
    env/activation_scripts.cpp
    env/commands.cpp
    env/environment.cpp
    env/environment_json.cpp
    env/path_list.cpp
    gpu/catalogue.cpp
    gpu/gpu.cpp
    gpu/hipinfo.cpp
    gpu/identify.cpp
    gpu/probe_client.cpp
    gpu/probe_events.cpp
    gpu/stack.cpp
    host/gpu_counters.cpp
    host/host.cpp
    host/pci_link.cpp
    host/process.cpp
    host/sandbox/archives.cpp
    host/sandbox/profile.cpp
    host/sandbox/python_stand_in.cpp
    host/sandbox/sandbox.cpp
    host/sandbox/sandbox_host.cpp
    host/sandbox/stand_in_packages.cpp
    machine/arrangement.cpp
    machine/kit_backups.cpp
    machine/machine.cpp
    machine/programs.cpp
    machine/report_json.cpp
    machine/settings.cpp
    machine/stacks.cpp
    packages/fetch.cpp
    packages/index.cpp
    packages/installer.cpp
    packages/python.cpp
    packages/venv.cpp
    packages/version.cpp
    plan/change.cpp
    plan/change_json.cpp
    plan/elevated.cpp
    plan/executor.cpp
    plan/journal.cpp
    plan/merge.cpp
    plan/plan.cpp
    plan/writes.cpp
    steps/adopt_kit.cpp
    steps/build.cpp
    steps/detect.cpp
    steps/helper.cpp
    steps/install.cpp
    steps/preflight.cpp
    steps/rewire.cpp
    steps/rollback.cpp
    steps/run_on_gpu.cpp
    steps/stack_environment.cpp
    steps/step.cpp
    steps/validate.cpp
    topology/export.cpp
    topology/html.cpp
    topology/picture.cpp
    topology/plot.cpp
    topology/tables.cpp
    topology/topology.cpp
    validation/checks.cpp
    validation/gpu_checks.cpp
    validation/tool_checks.cpp)

if(WIN32)
    target_sources(tandem_core PRIVATE
        host/windows/console.cpp
        host/windows/counters.cpp
        host/windows/devices.cpp
        host/windows/native.cpp
        host/windows/pci.cpp
        host/windows/prerequisites.cpp
        host/windows/registry.cpp
        host/windows/security.cpp
        host/windows/windows_host.cpp)
    target_link_libraries(tandem_core PRIVATE advapi32 cfgmgr32 dxgi ole32 pdh setupapi shell32 user32)
else()
    target_sources(tandem_core PRIVATE
        host/linux/console.cpp
        host/linux/linux_host.cpp
        host/linux/native.cpp
        host/linux/sysfs.cpp)
endif()

target_link_libraries(tandem_core
    PUBLIC Qt6::Core Qt6::Concurrent nlohmann_json::nlohmann_json
    PRIVATE CURL::libcurl spdlog::spdlog)
target_compile_definitions(tandem_core PUBLIC TANDEM_VERSION="${PROJECT_VERSION}")
target_precompile_headers(tandem_core PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QMap> <QProcess> <QRegularExpression> <QSet> <QVersionNumber>
    <nlohmann/json.hpp> <stop_token>)

set(resources "${TANDEM_SOURCE_DIR}/resources")
file(GLOB_RECURSE data CONFIGURE_DEPENDS
    "${resources}/hip/*" "${resources}/sandbox/*.json" "${resources}/sandbox/*.py" "${resources}/scripts/*")
qt_add_resources(tandem_core data PREFIX / BASE "${resources}" FILES "${resources}/catalogue.json" ${data})
