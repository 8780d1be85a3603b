#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tandem::hip::sim {

/// A stack's HIP version. The defaults are those of HIP SDK 7.1.
struct Version {
    int major = 7;
    int minor = 1;
    int patch = 51803;
    std::string gitHash = "d3a86bd04";
};

/// Reads `.hipVersion` in this folder, if there is one.
[[nodiscard]] std::optional<Version> readVersion(const std::filesystem::path &folder);

} // namespace tandem::hip::sim
