#include "hipbackend/sim/version.h"

#include <charconv>
#include <fstream>

namespace tandem::hip::sim {

std::optional<Version> readVersion(const std::filesystem::path &folder) {
    std::ifstream file(folder / ".hipVersion");
    if (!file)
        return std::nullopt;

    Version version;
    for (std::string line; std::getline(file, line);) {
        if (line.ends_with('\r'))
            line.pop_back();
        const std::size_t equals = line.find('=');
        if (equals == std::string::npos)
            continue;
        const std::string key = line.substr(0, equals);
        const std::string value = line.substr(equals + 1);
        const auto readNumber = [&](int &part) { std::from_chars(value.data(), value.data() + value.size(), part); };
        if (key == "HIP_VERSION_MAJOR")
            readNumber(version.major);
        else if (key == "HIP_VERSION_MINOR")
            readNumber(version.minor);
        else if (key == "HIP_VERSION_PATCH")
            readNumber(version.patch);
        else if (key == "HIP_VERSION_GITHASH")
            version.gitHash = value;
    }
    return version;
}

} // namespace tandem::hip::sim
