#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// All that hipbackend asks of the operating system. Every std::string is UTF-8.
namespace tandem::hip::os {

/// The system's error numbers for a library that is not there, and for one that lacks a function.
extern const int missingLibraryError;
extern const int missingSymbolError;

[[nodiscard]] std::filesystem::path toPath(std::string_view text);
[[nodiscard]] std::string toText(const std::filesystem::path &path);

/// Unlike std::filesystem with MinGW, this knows network paths.
[[nodiscard]] bool isAbsolute(std::string_view path);

/// An empty variable and an unset one are told apart.
[[nodiscard]] std::optional<std::string> variable(const char *name);

/// Loads exactly this file, and looks for its imports beside it. Throws Failure.
[[nodiscard]] void *loadLibrary(const std::filesystem::path &file);
[[nodiscard]] void *findSymbol(void *library, const char *name);

/// The file of the loaded library that holds this address.
[[nodiscard]] std::filesystem::path libraryFileAt(const void *address);
[[nodiscard]] std::filesystem::path programFile();

/// Flushes the output and ends the process without running any library's shutdown code.
[[noreturn]] void exitAtOnce(int status);

/// Ends the process as a bad memory access does.
[[noreturn]] void crash();

} // namespace tandem::hip::os
