include("${TANDEM_SOURCE_DIR}/cmake/Tests.cmake")

if(WIN32)
    # The other DLLs are in the product's folder.
    add_custom_target(tandem-deploy-tests ALL
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${CMAKE_BINARY_DIR}/test-bin"
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:Qt6::Test>" "${CMAKE_BINARY_DIR}/test-bin"
        VERBATIM)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(tandem_test_support STATIC ${support})
target_link_libraries(tandem_test_support PUBLIC tandem_core Qt6::Test)
target_compile_definitions(tandem_test_support PRIVATE ${TANDEM_TEST_DEFINITIONS})
target_compile_options(tandem_test_support PRIVATE ${TANDEM_TEST_OPTIONS})
target_precompile_headers(tandem_test_support PRIVATE
    <QDir> <QJsonArray> <QJsonObject> <QProcess> <QTemporaryDir> <QTest> <nlohmann/json.hpp> <stop_token>)

foreach(test
        base/finding base/text
        cli/cli_run cli/cli_setup cli/cli_usage
        env/environment
        gpu/hipinfo
        host/gpu_facts host/process host/sandbox
        machine/arrangement
        plan/elevated plan/journal
        steps/kit steps/preflight steps/rewire
        topology/topology
        validation/validate)
    tandem_add_test(${test} LIBRARIES tandem_test_support NEEDS tandem-cli)
endforeach()

# Their thousands of runs on a simulated registry would take many times as long under Wine, and show no more.
if(NOT CMAKE_CROSSCOMPILING)
    foreach(test plan/interruption plan/random_environments)
        tandem_add_test(${test} LIBRARIES tandem_test_support NEEDS tandem-cli)
    endforeach()
endif()

if(WIN32)
    tandem_add_test(host/windows LIBRARIES tandem_test_support NEEDS tandem tandem-cli)
else()
    tandem_add_test(validation/real_rocm LIBRARIES tandem_test_support NEEDS tandem-cli)
endif()
# It rewires the real registry, so it is for a Wine prefix that is thrown away, and runs alone.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    tandem_add_test(host/wine_registry LIBRARIES tandem_test_support NEEDS tandem-cli)
    set_tests_properties(wine_registry PROPERTIES RUN_SERIAL ON)
endif()

# First, because the others use its driver.
add_subdirectory(gui)
add_subdirectory(cli)
add_subdirectory(contributing)
add_subdirectory(docs)
add_subdirectory(doctor)
add_subdirectory(explain)
add_subdirectory(hipbackend)
add_subdirectory(ollama)
add_subdirectory(packages)
add_subdirectory(packaging)
add_subdirectory(scripts)
