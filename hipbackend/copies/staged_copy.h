#pragma once

#include "hipbackend/block.h"
#include "hipbackend/stream.h"

#include <deque>

namespace tandem::hip {

/// Copies from one device to another through a ring of pinned chunks, so that the two links work at the same time.
/// With one slot, they take turns. Throws Failure.
class StagedCopy {
public:
    StagedCopy(const Runtime &runtime, int from, int to, std::size_t slotCount, std::size_t largestChunk);

    /// The bytes have arrived when it returns.
    void copy(char *target, const char *source, std::size_t bytes, std::size_t chunk) const;

private:
    Stream m_fetching;
    Stream m_sending;
    Block m_ring;
    std::deque<Event> m_filled;
    std::deque<Event> m_emptied;
};

} // namespace tandem::hip
