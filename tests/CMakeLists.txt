include("${TANDEM_SOURCE_DIR}/cmake/Tests.cmake")
include(labels.cmake)

if(WIN32)
    # The other DLLs are in the product's folder.
    add_custom_target(tandem-deploy-tests ALL
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${TANDEM_TEST_BIN_DIR}"
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:Qt6::Test>" "${TANDEM_TEST_BIN_DIR}"
        VERBATIM)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
configure_file(support/folders.cpp.in folders.cpp @ONLY)
add_library(tandem_test_support STATIC ${support} "${CMAKE_CURRENT_BINARY_DIR}/folders.cpp")
target_link_libraries(tandem_test_support PUBLIC tandem_sandbox Qt6::Test)
target_precompile_headers(tandem_test_support PRIVATE
    <QDir> <QJsonArray> <QJsonObject> <QProcess> <QTemporaryDir> <QTest> <nlohmann/json.hpp> <stop_token>)

add_library(tandem_test_runner OBJECT runner/runner.cpp)
target_link_libraries(tandem_test_runner PUBLIC Qt6::Test)
tandem_add_test_program(core_tests tandem_test_support)

tandem_add_tests(core_tests
        layers
        base/finding base/secrets base/text
        cli/cli_loss cli/cli_run cli/cli_setup cli/cli_usage
        env/environment
        gpu/hipinfo gpu/mask
        host/gpu_facts host/process
        machine/arrangement machine/survey
        plan/apply plan/elevated plan/journal
        sandbox/sandbox
        setup/first_run setup/kit setup/preflight setup/rewire setup/storage
        topology/topology
        validation/validate)

# Their thousands of runs on a simulated registry would take many times as long under Wine, and show no more.
if(NOT CMAKE_CROSSCOMPILING)
    tandem_add_tests(core_tests plan/action_sweep plan/interruption plan/random_environments)
endif()

if(WIN32)
    tandem_add_tests(core_tests host/windows)
    tandem_test_needs(core_tests tandem)
else()
    tandem_add_tests(core_tests validation/real_rocm)
endif()
# It rewires the real registry, so it is for a Wine prefix that is thrown away, and has one to itself.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    tandem_add_tests(core_tests host/wine_registry)
    set_property(TEST wine_registry APPEND PROPERTY ENVIRONMENT TANDEM_OWN_WINE=1)
    set_property(TEST wine_registry PROPERTY COST 100)
endif()

# First, because the others use its driver.
add_subdirectory(gui)
add_subdirectory(apps)
add_subdirectory(cli)
add_subdirectory(contributing)
add_subdirectory(docs)
add_subdirectory(doctor)
add_subdirectory(fetch)
add_subdirectory(goals)
add_subdirectory(hipbackend)
add_subdirectory(launch)
add_subdirectory(logs)
add_subdirectory(models)
add_subdirectory(ollama)
add_subdirectory(packaging)
add_subdirectory(python)
add_subdirectory(rehearsal)
add_subdirectory(update)
