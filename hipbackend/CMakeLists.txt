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

find_package(Threads REQUIRED)
if(NOT MSVC)
    # Making and comparing hundreds of megabytes is most of a validation's time.
    add_compile_options($<$<CONFIG:MinSizeRel>:-O2>)
endif()

foreach(name check measure)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS kernels/${name}.hip)
    file(READ kernels/${name}.hip ${name}_text)
endforeach()
configure_file(kernels/sources.cpp.in kernel_sources.cpp @ONLY)

add_library(tandem-hip STATIC
    block.cpp
    checks/kernel_check.cpp
    checks/memory_check.cpp
    checks/speed_checks.cpp
    checks/together_check.cpp
    compiler.cpp
    copies/bandwidth.cpp
    copies/peers.cpp
    copies/staged_copy.cpp
    copies/transfer.cpp
    device.cpp
    library.cpp
    os/system_${platform}.cpp
    pattern.cpp
    pci_address.cpp
    runtime.cpp
    "${CMAKE_CURRENT_BINARY_DIR}/kernel_sources.cpp")
target_link_libraries(tandem-hip PRIVATE ${CMAKE_DL_LIBS} PUBLIC Threads::Threads)

add_library(tandem-hip-entry OBJECT os/entry_${platform}.cpp)
if(MINGW)
    target_link_options(tandem-hip-entry INTERFACE -municode)
endif()

add_executable(tandem-probe probe/main.cpp probe/options.cpp probe/report.cpp probe/session.cpp)
target_link_libraries(tandem-probe PRIVATE tandem-hip tandem-hip-entry nlohmann_json::nlohmann_json)
if(LINUX)
    # A runtime may bring a newer libstdc++, which it could not load if the probe had loaded the system's.
    target_link_options(tandem-probe PRIVATE -static-libstdc++ -static-libgcc)
endif()

add_subdirectory(sim)
