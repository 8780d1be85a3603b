#pragma once

#include "hipbackend/copies/staged_copy.h"
#include "hipbackend/timing.h"

#include <optional>

namespace tandem::hip {

enum class Route {
    Direct,  ///< To or from the host, within a device, or hipMemcpyPeer between peers.
    Runtime, ///< hipMemcpyPeer between devices that are not peers, which the runtime stages.
    Tandem,  ///< Tandem's pipeline.
    Serial,  ///< One 4 MiB pinned buffer, a leg at a time, for comparison.
};

/// A source and a target, each on a device or the host, and the routes between them. Throws Failure.
class Transfer {
public:
    Transfer(const Runtime &runtime, int from, int to, std::size_t capacity);

    [[nodiscard]] int from() const { return m_source.place(); }
    [[nodiscard]] int to() const { return m_target.place(); }

    /// Puts fresh data in the first `bytes` of the source, and clears the target. The calls below move that many.
    void prepare(std::size_t bytes);
    void clearTarget() const { m_target.clear(m_bytes); }
    /// Gives the seconds taken: by the device's clock where there is only one device, and else by the host's.
    double run(Route route);
    [[nodiscard]] Comparison verify() const;
    /// Queues work that overwrites the source, and calls hipMemcpyPeer at once, which must wait for that work.
    [[nodiscard]] Comparison copyWhileBusy();

    /// Tries the chunk sizes of Tandem's route on a quarter of the capacity, and keeps the best for all of it.
    void tuneChunk();
    /// The chunk size for the bytes that were prepared.
    [[nodiscard]] std::size_t chunk() const;

private:
    double runOnOneDevice();
    const StagedCopy &staging(Route route);

    const Runtime &m_runtime;
    std::size_t m_capacity;
    Block m_source;
    Block m_target;
    Stream m_stream;
    DeviceTimer m_timer;
    std::optional<StagedCopy> m_pipeline;
    std::optional<StagedCopy> m_serial;
    std::size_t m_chunk;
    std::size_t m_bytes = 0;
    std::uint32_t m_seed = 0;
};

} // namespace tandem::hip
