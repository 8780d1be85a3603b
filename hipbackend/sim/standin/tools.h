#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// The tools that tandem-standin can be. `folder` holds the program. Each returns an exit status.
namespace tandem::hip::sim {

int hipInfo(const std::filesystem::path &folder);
int hipConfig(const std::filesystem::path &folder, const std::vector<std::string> &arguments);

/// It compiles nothing. What it writes is a copy of the stand-in that runs Tandem's checked kernel, and says so.
int clang(const std::filesystem::path &program, const std::vector<std::string> &arguments);
/// It plays llama.cpp's server, for Vulkan or, with a ggml-hip.dll in `folder`, for ROCm.
int llamaServer(const std::filesystem::path &folder, const std::vector<std::string> &arguments);
/// Nothing, unless clang() wrote this program.
std::optional<int> runAsBuiltProgram(const std::filesystem::path &program);

} // namespace tandem::hip::sim
