#include "hipbackend/block.h"

#include "hipbackend/device.h"

#include <bit>
#include <cstring>

namespace tandem::hip {

Block::Block(const Runtime &runtime, int place, std::size_t bytes) : m_runtime(runtime), m_place(place) {
    void *address = nullptr;
    if (place == host) {
        runtime.hipHostMalloc(&address, bytes, abi::hostMallocPortable);
    } else {
        runtime.hipSetDevice(place);
        runtime.hipMalloc(&address, bytes);
    }
    m_address = static_cast<char *>(address);
}

Block::~Block() {
    (m_place == host ? m_runtime.hipHostFree : m_runtime.hipFree).unchecked(m_address);
}

void Block::clear(std::size_t bytes) const {
    if (m_place == host) {
        std::memset(m_address, 0, bytes);
        return;
    }
    m_runtime.hipSetDevice(m_place);
    m_runtime.hipMemset(m_address, 0, bytes);
    m_runtime.hipDeviceSynchronize();
}

void Block::writePattern(std::size_t bytes, std::uint32_t seed) const {
    if (m_place != host)
        m_runtime.hipSetDevice(m_place);
    std::vector<std::uint32_t> words(std::min(pieceSize, bytes) / sizeof(std::uint32_t));
    for (std::size_t offset = 0; offset < bytes; offset += pieceSize) {
        for (std::uint32_t &word : words)
            word = patternWord(seed++);
        const std::size_t size = std::min(pieceSize, bytes - offset);
        if (m_place == host)
            std::memcpy(m_address + offset, words.data(), size);
        else
            m_runtime.hipMemcpy(m_address + offset, words.data(), size, abi::hostToDevice);
    }
    if (m_place != host)
        m_runtime.hipDeviceSynchronize();
}

void Block::read(std::size_t offset, std::size_t bytes, std::vector<std::uint32_t> &words) const {
    // Zeroed first, so that a copy which does nothing cannot leave right words from before.
    words.assign(bytes / sizeof(std::uint32_t), 0);
    if (m_place == host) {
        std::memcpy(words.data(), m_address + offset, bytes);
        return;
    }
    m_runtime.hipSetDevice(m_place);
    m_runtime.hipMemcpy(words.data(), m_address + offset, bytes, abi::deviceToHost);
}

std::size_t sizeThatFits(const Runtime &runtime, int device, std::size_t limit, std::size_t count) {
    std::size_t available = 0;
    std::size_t total = 0;
    runtime.hipSetDevice(device);
    // It can fail on a GPU that works. Half of the memory is then taken to be free.
    if (runtime.hipMemGetInfo.unchecked(&available, &total) != abi::success) {
        total = readDevice(runtime, device).memory;
        available = total / 2;
    }
    const std::size_t size = std::bit_floor(std::min(limit, available / 2 / count));
    if (size < mebibyte) {
        throw Failure(abi::outOfMemory,
                      "hipMemGetInfo: " + std::to_string(available) + " of " + std::to_string(total) + " bytes free");
    }
    return size;
}

} // namespace tandem::hip
