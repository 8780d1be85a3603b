#include "hipbackend/copies/staged_copy.h"

namespace tandem::hip {

StagedCopy::StagedCopy(const Runtime &runtime, int from, int to, std::size_t slotCount, std::size_t largestChunk)
    : m_fetching(runtime, from), m_sending(runtime, to), m_ring(runtime, host, slotCount * largestChunk) {
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
        m_filled.emplace_back(runtime, from, m_fetching.handle(), abi::eventDisableTiming);
        m_emptied.emplace_back(runtime, to, m_sending.handle(), abi::eventDisableTiming);
    }
}

// The host carries each hand-over, because an event cannot cross devices. Half of the ring is being filled while the
// other half is being emptied, so neither stream runs dry while the host waits on the other.
void StagedCopy::copy(char *target, const char *source, std::size_t bytes, std::size_t chunk) const {
    const std::size_t slotCount = m_filled.size();
    const std::size_t ahead = (slotCount + 1) / 2;
    const std::size_t count = (bytes + chunk - 1) / chunk;
    const auto slotAt = [&](std::size_t number) { return m_ring.address() + number % slotCount * chunk; };
    const auto sizeOf = [&](std::size_t number) { return std::min(chunk, bytes - number * chunk); };

    for (std::size_t sent = 0, fetched = 0; sent < count; ++sent) {
        for (; fetched < std::min(count, sent + ahead); ++fetched) {
            if (fetched >= slotCount)
                m_emptied[fetched % slotCount].wait();
            m_fetching.copy(slotAt(fetched), source + fetched * chunk, sizeOf(fetched), abi::deviceToHost);
            m_filled[fetched % slotCount].record();
        }
        m_filled[sent % slotCount].wait();
        m_sending.copy(target + sent * chunk, slotAt(sent), sizeOf(sent), abi::hostToDevice);
        m_emptied[sent % slotCount].record();
    }
    m_sending.wait();
}

} // namespace tandem::hip
