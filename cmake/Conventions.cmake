# Settings that every target shares.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The programs find each other, and the simulated runtime, in their own folder.
# The generator expression keeps multi-configuration generators from adding a subfolder.
set(TANDEM_BIN_DIR "${CMAKE_BINARY_DIR}/bin")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${TANDEM_BIN_DIR}>")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "$<1:${TANDEM_BIN_DIR}>")

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH TANDEM_SOURCE_DIR)
include_directories("${TANDEM_SOURCE_DIR}")

if(MSVC)
    # The traditional preprocessor misreads raw strings that a macro turns into text, as QCOMPARE does.
    add_compile_options(/W4 /utf-8 /permissive- /Zc:preprocessor /bigobj)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    # Designated initialisers leave the other members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TANDEM_WARNINGS_AS_ERRORS})

if(WIN32)
    enable_language(RC)
    add_compile_definitions(UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()

# Declares long paths, per-monitor DPI and Windows 10 or later, and keeps Windows from guessing that the program wants
# elevation.
function(tandem_add_manifest target)
    set(folder "${TANDEM_SOURCE_DIR}/packaging/windows")
    if(MSVC)
        target_sources(${target} PRIVATE "${folder}/tandem.manifest")
    elseif(WIN32)
        target_sources(${target} PRIVATE "${folder}/manifest.rc")
        set_source_files_properties("${folder}/manifest.rc" TARGET_DIRECTORY ${target}
            PROPERTIES OBJECT_DEPENDS "${folder}/tandem.manifest")
    endif()
endfunction()
