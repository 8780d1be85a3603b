#include "hipbackend/sim/memory.h"

#include <new>

namespace tandem::hip::sim {

void *Memory::allocate(int device, std::size_t size) {
    try {
        // A real GPU does not promise zeroes either.
        Allocation allocation{device, std::vector<unsigned char>(size, 0xcd)};
        void *address = allocation.bytes.data();
        m_allocations.emplace(reinterpret_cast<std::uintptr_t>(address), std::move(allocation));
        return address;
    } catch (const std::bad_alloc &) {
        return nullptr;
    }
}

bool Memory::release(const void *address) {
    return m_allocations.erase(reinterpret_cast<std::uintptr_t>(address)) != 0;
}

std::optional<int> Memory::owner(const void *address, std::size_t size) const {
    const auto first = reinterpret_cast<std::uintptr_t>(address);
    const auto next = m_allocations.upper_bound(first);
    if (next == m_allocations.begin())
        return std::nullopt;
    const auto &[start, allocation] = *std::prev(next);
    const std::size_t offset = first - start;
    if (offset >= allocation.bytes.size() || size > allocation.bytes.size() - offset)
        return std::nullopt;
    return allocation.device;
}

std::uint64_t Memory::used(int device) const {
    std::uint64_t total = 0;
    for (const auto &[start, allocation] : m_allocations) {
        if (allocation.device == device)
            total += allocation.bytes.size();
    }
    return total;
}

} // namespace tandem::hip::sim
