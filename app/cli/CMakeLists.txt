add_executable(tandem-cli arguments.cpp commands.cpp gpu_commands.cpp main.cpp output.cpp text_table.cpp)
target_link_libraries(tandem-cli PRIVATE tandem_core)
tandem_add_manifest(tandem-cli)
add_dependencies(tandem-cli tandem-probe tandem-hipsim tandem-standin)
