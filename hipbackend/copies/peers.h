#pragma once

#include "hipbackend/pattern.h"
#include "hipbackend/runtime.h"

#include <optional>

/// Both functions throw Failure.
namespace tandem::hip {

/// How one device reaches another.
struct PeerAccess {
    bool possible = false;
    int enableStatus = 0;
    // Only Linux answers these.
    std::optional<unsigned> linkType;
    std::optional<unsigned> hops;
    std::optional<bool> atomics;

    [[nodiscard]] bool isDirect() const { return possible && enableStatus == abi::success; }
};

/// Asks for peer access, and switches it on. Having none is an answer.
[[nodiscard]] PeerAccess connectPeer(const Runtime &runtime, int from, int to);

struct Exchange {
    Comparison byRuntime;
    Comparison staged;
    Comparison whileBusy;
};

/// Sends fresh data to a cleared target, by hipMemcpyPeer, by Tandem's pipeline, and by hipMemcpyPeer again while
/// the source is still being written.
[[nodiscard]] Exchange runExchangeCheck(const Runtime &runtime, int from, int to, std::size_t limit);

} // namespace tandem::hip
