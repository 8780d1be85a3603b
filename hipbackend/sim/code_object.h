#pragma once

#include <optional>
#include <string>

namespace tandem::hip::sim {

/// What the simulated hiprtc hands to the simulated runtime. They are separate copies of this library, so the
/// image has to say everything.
struct CodeObject {
    std::string target;
    std::string sourceName;

    /// Text; the image includes its terminator.
    [[nodiscard]] std::string encode() const;
    [[nodiscard]] static std::optional<CodeObject> decode(const char *image);
};

} // namespace tandem::hip::sim
