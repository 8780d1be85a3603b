#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace tandem::hip::sim {

/// The owner of pinned host memory.
constexpr int pinned = -1;

/// The memory of all simulated GPUs, and the pinned memory: host memory whose owner and bounds are known.
class Memory {
public:
    /// Null if the host has no room.
    [[nodiscard]] void *allocate(int device, std::size_t size);

    /// False unless allocate() gave exactly this address.
    [[nodiscard]] bool release(const void *address);

    /// The device that owns all of these bytes in one allocation.
    [[nodiscard]] std::optional<int> owner(const void *address, std::size_t size) const;

    [[nodiscard]] std::uint64_t used(int device) const;

private:
    struct Allocation {
        int device;
        std::vector<unsigned char> bytes;
    };
    std::map<std::uintptr_t, Allocation> m_allocations;
};

} // namespace tandem::hip::sim
