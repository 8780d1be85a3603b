add_library(tandem-hip-version STATIC version.cpp)

# All that a HIP 5 runtime would export. The tests link it alone, to reach the probe's R0000 path.
add_library(tandem-hipsim-objects OBJECT
    code_object.cpp
    cpu_kernels.cpp
    exports_compiler.cpp
    exports_copy.cpp
    exports_device.cpp
    exports_memory.cpp
    exports_module.cpp
    exports_peer.cpp
    exports_stream.cpp
    memory.cpp
    pc.cpp
    queue.cpp
    state.cpp
    visibility.cpp)
target_compile_definitions(tandem-hipsim-objects PUBLIC "TANDEM_SIM_EXPORT=${export_attribute}")
target_link_libraries(tandem-hipsim-objects PUBLIC tandem-hip tandem-hip-version PRIVATE nlohmann_json::nlohmann_json)

add_library(tandem-hipsim SHARED exports_r0600.cpp)
set_target_properties(tandem-hipsim PROPERTIES PREFIX "")
target_link_libraries(tandem-hipsim PRIVATE tandem-hipsim-objects)

add_executable(tandem-standin standin/clang.cpp standin/hip_config.cpp standin/hip_info.cpp standin/llama_load.cpp
    standin/llama_server.cpp standin/main.cpp pc.cpp visibility.cpp ../os/socket_${platform}.cpp)
target_link_libraries(tandem-standin PRIVATE tandem-hip tandem-hip-entry tandem-hip-version nlohmann_json::nlohmann_json
    $<$<PLATFORM_ID:Windows>:ws2_32>)
