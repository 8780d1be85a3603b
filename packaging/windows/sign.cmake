# Signs FILE in place, if TANDEM_SIGN in the environment holds the options that name a certificate: for signtool on
# Windows, and for osslsigncode elsewhere.
if("$ENV{TANDEM_SIGN}" STREQUAL "")
    return()
endif()

separate_arguments(options NATIVE_COMMAND "$ENV{TANDEM_SIGN}")
if(CMAKE_HOST_WIN32)
    set(command signtool sign /fd SHA256 /d Tandem ${options} "${FILE}")
else()
    set(command osslsigncode sign -h sha256 -n Tandem ${options} -in "${FILE}" -out "${FILE}.signed")
endif()
execute_process(COMMAND ${command} RESULT_VARIABLE status OUTPUT_VARIABLE said ERROR_VARIABLE said)
if(NOT status EQUAL 0)
    message(FATAL_ERROR "Signing ${FILE} with the options in TANDEM_SIGN failed (${status}):\n${said}")
endif()
if(NOT CMAKE_HOST_WIN32)
    file(RENAME "${FILE}.signed" "${FILE}")
endif()
