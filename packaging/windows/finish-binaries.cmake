# CPack runs this on its copy of the files, before it packs them.
file(GLOB_RECURSE program "${CPACK_TEMPORARY_DIRECTORY}/tandem.exe")
cmake_path(GET program PARENT_PATH folder)
execute_process(COMMAND "${CPACK_TANDEM_CMAKE}" -D "FOLDER=${folder}" -D "OBJDUMP=${CPACK_TANDEM_OBJDUMP}"
    -P "${CMAKE_CURRENT_LIST_DIR}/check-imports.cmake" COMMAND_ERROR_IS_FATAL ANY)

file(GLOB_RECURSE binaries "${CPACK_TEMPORARY_DIRECTORY}/*.exe" "${CPACK_TEMPORARY_DIRECTORY}/*.dll")
# Microsoft's runtime keeps Microsoft's signature.
list(FILTER binaries EXCLUDE REGEX "/(concrt|msvcp|vcruntime)[^/]*$")

# MinGW's runtime comes with 22 MB of debugging information. With the dates kept, both packages get the same bytes.
if(CPACK_TANDEM_STRIP)
    execute_process(COMMAND "${CPACK_TANDEM_STRIP}" --preserve-dates ${binaries} COMMAND_ERROR_IS_FATAL ANY)
endif()
foreach(FILE IN LISTS binaries)
    include("${CMAKE_CURRENT_LIST_DIR}/sign.cmake")
endforeach()
