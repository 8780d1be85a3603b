#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// The tools that tandem-standin can be. `folder` holds the program. Each returns an exit status.
namespace tandem::hip::sim {

int hipInfo(const std::filesystem::path &folder);
int hipConfig(const std::filesystem::path &folder, const std::vector<std::string> &arguments);

} // namespace tandem::hip::sim
