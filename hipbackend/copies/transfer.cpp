#include "hipbackend/copies/transfer.h"

#include <limits>

namespace tandem::hip {
namespace {

constexpr std::size_t ringSlots = 8;
constexpr std::size_t smallestChunk = 256 * kibibyte;
constexpr std::size_t serialChunk = 4 * mebibyte;

std::size_t largestChunk(std::size_t capacity) {
    return std::clamp(capacity / 32, smallestChunk, 8 * mebibyte);
}

} // namespace

Transfer::Transfer(const Runtime &runtime, int from, int to, std::size_t capacity)
    : m_runtime(runtime), m_capacity(capacity), m_source(runtime, from, capacity), m_target(runtime, to, capacity),
      m_stream(runtime, from == host ? to : from), m_timer(runtime, m_stream.device(), m_stream.handle()),
      m_chunk(largestChunk(capacity)) {}

void Transfer::prepare(std::size_t bytes) {
    m_bytes = bytes;
    m_seed = freshSeed();
    m_source.writePattern(bytes, m_seed);
    m_target.clear(bytes);
}

Comparison Transfer::verify() const {
    return m_target.compare(m_bytes, [seed = m_seed](std::uint32_t position) { return patternWord(seed + position); });
}

Comparison Transfer::copyWhileBusy() {
    // hipMemset queues a kernel, and needs no compiler, which the driver's runtime lacks. Only the last value is right.
    constexpr std::uint32_t rounds = 32;
    constexpr std::uint32_t everyByte = 0x01010101;
    clearTarget();
    m_runtime.hipSetDevice(from());
    for (std::uint32_t round = 1; round <= rounds; ++round)
        m_runtime.hipMemset(m_source.address(), static_cast<int>(round), m_bytes);
    run(Route::Runtime);
    return m_target.compare(m_bytes, [](std::uint32_t) { return rounds * everyByte; });
}

std::size_t Transfer::chunk() const {
    // A small copy needs small chunks for its legs to overlap at all.
    return std::clamp(m_bytes / ringSlots, smallestChunk, m_chunk);
}

void Transfer::tuneChunk() {
    prepare(m_capacity / 4);
    const StagedCopy &pipeline = staging(Route::Tandem);
    double best = std::numeric_limits<double>::max();
    for (std::size_t size = largestChunk(m_capacity); size >= smallestChunk; size /= 2) {
        const double seconds = medianSeconds(
            [&] { return hostSeconds([&] { pipeline.copy(m_target.address(), m_source.address(), m_bytes, size); }); });
        // A pipeline takes one step more than it has chunks, which counts for less in a copy of the whole capacity.
        const double whole = seconds * static_cast<double>(m_capacity + size) / static_cast<double>(m_bytes + size);
        if (whole < best) {
            best = whole;
            m_chunk = size;
        }
    }
}

const StagedCopy &Transfer::staging(Route route) {
    if (route == Route::Serial)
        return m_serial ? *m_serial : m_serial.emplace(m_runtime, from(), to(), 1, serialChunk);
    return m_pipeline ? *m_pipeline : m_pipeline.emplace(m_runtime, from(), to(), ringSlots, largestChunk(m_capacity));
}

double Transfer::runOnOneDevice() {
    const int kind = from() == host ? abi::hostToDevice : to() == host ? abi::deviceToHost : abi::deviceToDevice;
    return m_timer.seconds([&] { m_stream.copy(m_target.address(), m_source.address(), m_bytes, kind); });
}

double Transfer::run(Route route) {
    if (from() == host || to() == host || from() == to())
        return runOnOneDevice();
    if (route == Route::Tandem || route == Route::Serial) {
        const StagedCopy &staged = staging(route);
        const std::size_t size = route == Route::Serial ? serialChunk : chunk();
        return hostSeconds([&] { staged.copy(m_target.address(), m_source.address(), m_bytes, size); });
    }
    return hostSeconds([&] {
        m_runtime.hipSetDevice(from());
        // It may return before the bytes have arrived.
        m_runtime.hipMemcpyPeer(m_target.address(), to(), m_source.address(), from(), m_bytes);
        m_runtime.hipDeviceSynchronize();
        m_runtime.hipSetDevice(to());
        m_runtime.hipDeviceSynchronize();
    });
}

} // namespace tandem::hip
