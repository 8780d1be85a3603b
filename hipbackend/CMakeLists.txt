if(WIN32)
    set(platform windows)
    set(export_attribute "__declspec(dllexport)")
else()
    set(platform posix)
    set(export_attribute "__attribute__((visibility(\"default\")))")
endif()

# Copies of the simulator share a process, and must not share symbols.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# Each of these files is copied away from the others, and must run alone.
if(MINGW)
    add_link_options(-static)
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS kernels/check.hip)
file(READ kernels/check.hip check_text)
configure_file(kernels/sources.cpp.in kernel_sources.cpp @ONLY)

add_library(tandem-hip STATIC
    checks/kernel_check.cpp
    compiler.cpp
    device.cpp
    library.cpp
    os/system_${platform}.cpp
    pci_address.cpp
    runtime.cpp
    "${CMAKE_CURRENT_BINARY_DIR}/kernel_sources.cpp")
target_link_libraries(tandem-hip PRIVATE ${CMAKE_DL_LIBS})

add_library(tandem-hip-entry OBJECT os/entry_${platform}.cpp)
if(MINGW)
    target_link_options(tandem-hip-entry INTERFACE -municode)
endif()

add_executable(tandem-probe probe/main.cpp probe/options.cpp probe/report.cpp)
target_link_libraries(tandem-probe PRIVATE tandem-hip tandem-hip-entry nlohmann_json::nlohmann_json)
if(LINUX)
    # A runtime may bring a newer libstdc++, which it could not load if the probe had loaded the system's.
    target_link_options(tandem-probe PRIVATE -static-libstdc++ -static-libgcc)
endif()

add_subdirectory(sim)
