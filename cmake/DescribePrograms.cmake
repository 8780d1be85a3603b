# Gives each Windows program the version information that Explorer, Task Manager and the administrator prompt show.
function(tandem_describe target description)
    set(file "${CMAKE_BINARY_DIR}/version/${target}.rc")
    configure_file("${TANDEM_SOURCE_DIR}/packaging/windows/version.rc.in" "${file}" @ONLY)
    target_sources(${target} PRIVATE "${file}")
endfunction()

tandem_describe(tandem "Tandem")
tandem_describe(tandem-cli "Tandem command line")
tandem_describe(tandem-probe "Tandem GPU probe")
tandem_describe(tandem-standin "Tandem stand-in for the tools of a simulated PC")

tandem_add_manifest(tandem-probe)
tandem_add_manifest(tandem-standin)

# It is the elevated helper too, so the administrator prompt shows its icon.
target_sources(tandem-cli PRIVATE "${TANDEM_SOURCE_DIR}/resources/icons/tandem.rc")
