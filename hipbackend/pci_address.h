#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tandem::hip {

struct PciAddress {
    unsigned domain = 0;
    unsigned bus = 0;
    unsigned device = 0;
    unsigned function = 0;

    /// Reads `dddd:bb:dd.f`, in hex of either case.
    [[nodiscard]] static std::optional<PciAddress> parse(std::string_view text);

    /// Such as `0000:c5:00.0`.
    [[nodiscard]] std::string text() const;

    bool operator==(const PciAddress &) const = default;
};

} // namespace tandem::hip
