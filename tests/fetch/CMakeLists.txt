# A certificate that nobody vouches for. On Windows, Git brings an OpenSSL.
find_program(TANDEM_OPENSSL openssl PATHS "$ENV{ProgramFiles}/Git/usr/bin" "$ENV{LOCALAPPDATA}/Programs/Git/usr/bin" REQUIRED)
set(certificate "${TANDEM_TEST_BIN_DIR}/self-signed")
add_custom_command(OUTPUT "${certificate}.pem" "${certificate}.key"
    COMMAND "${TANDEM_OPENSSL}" req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 3650
        -subj /CN=localhost -addext subjectAltName=DNS:localhost -out "${certificate}.pem" -keyout "${certificate}.key"
    VERBATIM)
file(MAKE_DIRECTORY "${TANDEM_TEST_BIN_DIR}")
add_custom_target(tandem-test-certificate DEPENDS "${certificate}.pem")

tandem_add_tests(core_tests download)
tandem_test_needs(core_tests tandem-test-certificate)
