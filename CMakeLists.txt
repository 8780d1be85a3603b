cmake_minimum_required(VERSION 3.25)
project(Tandem VERSION 0.1.0 LANGUAGES CXX)

# The installer knows an installed Tandem by this name, so a release that changes it cannot upgrade one.
set(TANDEM_PUBLISHER "The Tandem project")

option(TANDEM_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
set(TANDEM_BATCH_SIZE 0 CACHE STRING "How many source files are compiled as one; 0 for each by itself")
option(BUILD_TESTING "Build the tests" ON)

include(cmake/Conventions.cmake)
include(cmake/CompilerCache.cmake)
include(cmake/Batches.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(CURL REQUIRED)
find_package(LibArchive REQUIRED)

add_subdirectory(hipbackend)
add_subdirectory(core)
add_subdirectory(app/cli)
add_subdirectory(app/gui)

if(WIN32)
    include(cmake/DeployWindows.cmake)
    include(cmake/DescribePrograms.cmake)
    include(cmake/Package.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
