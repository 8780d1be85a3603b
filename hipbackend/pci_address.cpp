#include "hipbackend/pci_address.h"

#include <charconv>
#include <cstdio>

namespace tandem::hip {
namespace {

bool takeNumber(std::string_view &text, unsigned &number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, 16);
    text.remove_prefix(end - text.data());
    return error == std::errc{};
}

bool takeSeparator(std::string_view &text, char separator) {
    if (!text.starts_with(separator))
        return false;
    text.remove_prefix(1);
    return true;
}

} // namespace

std::optional<PciAddress> PciAddress::parse(std::string_view text) {
    PciAddress address;
    if (takeNumber(text, address.domain) && takeSeparator(text, ':') && takeNumber(text, address.bus) &&
        takeSeparator(text, ':') && takeNumber(text, address.device) && takeSeparator(text, '.') &&
        takeNumber(text, address.function) && text.empty())
        return address;
    return std::nullopt;
}

std::string PciAddress::text() const {
    char buffer[40];
    std::snprintf(buffer, sizeof buffer, "%04x:%02x:%02x.%x", domain, bus, device, function);
    return buffer;
}

} // namespace tandem::hip
