# How vcpkg builds the libraries: as DLLs, and without debug copies, which would double Qt's building time.
set(VCPKG_TARGET_ARCHITECTURE x64)
set(VCPKG_CRT_LINKAGE dynamic)
set(VCPKG_LIBRARY_LINKAGE dynamic)
set(VCPKG_BUILD_TYPE release)

# The log must open in a profile folder whose name is outside the code page. The port takes this only from a triplet.
set(SPDLOG_WCHAR_FILENAMES ON)
