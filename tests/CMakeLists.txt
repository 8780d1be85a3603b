include("${TANDEM_SOURCE_DIR}/cmake/Tests.cmake")

add_subdirectory(gui)
add_subdirectory(hipbackend)
add_subdirectory(scripts)
