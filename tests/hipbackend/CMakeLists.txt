# The simulator without the export that HIP 6 added.
add_library(tandem-hipsim-hip5 SHARED)
target_link_libraries(tandem-hipsim-hip5 PRIVATE tandem-hipsim-objects)
set_target_properties(tandem-hipsim-hip5 PROPERTIES PREFIX "")
if(MINGW)
    target_link_options(tandem-hipsim-hip5 PRIVATE -static)
endif()

target_sources(core_tests PRIVATE fixture.cpp)
target_link_libraries(core_tests PRIVATE tandem-hip)
tandem_test_needs(core_tests tandem-hipsim-hip5)

# Compiling this target is the check.
function(tandem_add_abi_check layout)
    add_library(tandem-hip-abi-${layout} OBJECT abi_check.cpp)
    target_compile_definitions(tandem-hip-abi-${layout} PRIVATE __HIP_PLATFORM_AMD__ TANDEM_HIP_LAYOUT=${layout})
    target_include_directories(tandem-hip-abi-${layout} SYSTEM PRIVATE ${ARGN})
endfunction()

tandem_add_tests(core_tests hip_probe hip_sim hip_standin)

if(WIN32 AND CMAKE_CROSSCOMPILING)
    # It writes to System32, so it is for a Wine prefix that is thrown away.
    tandem_add_tests(core_tests hip_system32)
elseif(NOT WIN32)
    tandem_add_tests(core_tests hip_real)
    # Against Debian's libamdhip64-dev.
    tandem_add_abi_check(r0000)
endif()

set(TANDEM_HIP_R0600_INCLUDE_DIRS "" CACHE STRING "Folders with the headers of HIP 6 or later, to check the R0600 layout")
if(TANDEM_HIP_R0600_INCLUDE_DIRS)
    tandem_add_abi_check(r0600 ${TANDEM_HIP_R0600_INCLUDE_DIRS})
endif()
