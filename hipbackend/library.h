#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tandem::hip {

/// A library loaded by absolute path. It is never unloaded: a HIP runtime leaves threads running.
class Library {
public:
    /// Throws Failure.
    explicit Library(const std::filesystem::path &file);

    [[nodiscard]] bool has(const char *name) const;

    /// Throws Failure if the library does not export it.
    template <typename Function>
    [[nodiscard]] Function *function(const char *name) const {
        return reinterpret_cast<Function *>(symbol(name));
    }

    /// The file in which the system says that this function lies.
    [[nodiscard]] std::filesystem::path fileOf(const char *name) const;

private:
    [[nodiscard]] void *symbol(const char *name) const;

    std::filesystem::path m_file;
    void *m_handle;
};

/// The file in `folder` whose name, in lower case, is accepted. Of several, the last by name.
[[nodiscard]] std::optional<std::filesystem::path> findLibrary(const std::filesystem::path &folder,
                                                               bool (*accepts)(const std::string &name));

/// Lowers the ASCII letters only, whatever the locale.
[[nodiscard]] std::string lowerCaseName(const std::filesystem::path &file);

} // namespace tandem::hip
