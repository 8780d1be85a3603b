# Fails if a program or DLL in FOLDER imports a DLL that is neither in that folder nor one of Windows' own:
#   cmake -D FOLDER=... -D OBJDUMP=... -P check-imports.cmake
# A run under Wine cannot show this, since Wine has DLLs that Windows lacks.
cmake_minimum_required(VERSION 3.25)

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/windows-dlls.txt" available REGEX "^[^#]")
# Windows looks for a plugin's imports beside the program, not beside the plugin.
file(GLOB packed RELATIVE "${FOLDER}" "${FOLDER}/*.dll")
list(TRANSFORM packed TOLOWER)
list(APPEND available ${packed})

file(GLOB_RECURSE importers RELATIVE "${FOLDER}" "${FOLDER}/*.exe" "${FOLDER}/*.dll")
if(NOT importers)
    message(FATAL_ERROR "There is no program in ${FOLDER}.")
endif()

if(OBJDUMP MATCHES "dumpbin")
    set(option /dependents)
    set(line "\n    ([^ \n]+\\.(dll|drv))")
else()
    set(option --private-headers)
    set(line "\tdll name: ([^\n]+)")
endif()

set(missing "")
foreach(importer IN LISTS importers)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C "${OBJDUMP}" ${option} "${FOLDER}/${importer}"
        OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
    string(TOLOWER "${listing}" listing)
    string(REGEX MATCHALL "${line}" imports "${listing}")
    list(TRANSFORM imports REPLACE "${line}" "\\1")
    if(NOT imports AND importer MATCHES "\\.exe$")
        message(FATAL_ERROR "${OBJDUMP} listed no imports of ${importer}, so they cannot be checked.")
    endif()
    list(REMOVE_ITEM imports ${available})
    foreach(name IN LISTS imports)
        string(APPEND missing "\n  ${importer} imports ${name}")
    endforeach()
endforeach()

# These are loaded by name while Tandem runs, so no import table shows them.
foreach(name platforms/qwindows.dll tandem-hipsim.dll)
    if(NOT name IN_LIST importers)
        string(APPEND missing "\n  Tandem loads ${name}")
    endif()
endforeach()

if(missing)
    message(FATAL_ERROR "Tandem would not work on Windows. These DLLs are neither packed nor in windows-dlls.txt:${missing}")
endif()
