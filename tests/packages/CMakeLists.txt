# A certificate that nobody vouches for. On Windows, Git brings an OpenSSL.
find_program(TANDEM_OPENSSL openssl PATHS "$ENV{ProgramFiles}/Git/usr/bin" "$ENV{LOCALAPPDATA}/Programs/Git/usr/bin" REQUIRED)
set(certificate "${CMAKE_BINARY_DIR}/test-bin/self-signed")
add_custom_command(OUTPUT "${certificate}.pem" "${certificate}.key"
    COMMAND "${TANDEM_OPENSSL}" req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 3650
        -subj /CN=localhost -addext subjectAltName=DNS:localhost -out "${certificate}.pem" -keyout "${certificate}.key"
    VERBATIM)
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/test-bin")
add_custom_target(tandem-test-certificate DEPENDS "${certificate}.pem")

tandem_add_test(download LIBRARIES tandem_test_support NEEDS tandem-cli tandem-test-certificate)
tandem_add_test(index LIBRARIES tandem_test_support NEEDS tandem-cli)
tandem_add_test(install LIBRARIES tandem_test_support NEEDS tandem-cli)
tandem_add_test(storage LIBRARIES tandem_test_support NEEDS tandem-cli)
