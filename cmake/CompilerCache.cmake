# Compiles through ccache when TANDEM_CCACHE_DIR names its folder, with settings that let a clone elsewhere use the results.
set(TANDEM_CCACHE_DIR "" CACHE PATH "The folder of the compiler cache; empty for none")
if(NOT TANDEM_CCACHE_DIR)
    return()
endif()

find_program(TANDEM_CCACHE ccache REQUIRED)
set(CMAKE_CXX_COMPILER_LAUNCHER env
    "CCACHE_DIR=${TANDEM_CCACHE_DIR}"
    "CCACHE_BASEDIR=${TANDEM_SOURCE_DIR}"
    # A miss then costs no second run of the preprocessor.
    CCACHE_DEPEND=1
    # The first two are what precompiled headers need. The others allow for files that a clone or CMake has just written.
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_ctime,include_file_mtime
    # A precompiled header is hundreds of megabytes, and is then hashed once.
    CCACHE_INODECACHE=1
    "${TANDEM_CCACHE}")
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:SHELL:-Xclang -fno-pch-timestamp>")
endif()
