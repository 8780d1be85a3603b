#include "hipbackend/copies/peers.h"

#include "hipbackend/copies/transfer.h"

namespace tandem::hip {

PeerAccess connectPeer(const Runtime &runtime, int from, int to) {
    int possible = 0;
    runtime.hipDeviceCanAccessPeer(&possible, from, to);
    runtime.hipSetDevice(from);
    const int enabled = runtime.hipDeviceEnablePeerAccess.unchecked(to, 0);
    PeerAccess access{.possible = possible != 0,
                      .enableStatus = enabled == abi::peerAccessAlreadyEnabled ? abi::success : enabled};

    std::uint32_t type = 0;
    std::uint32_t hops = 0;
    if (runtime.hipExtGetLinkTypeAndHopCount.unchecked(from, to, &type, &hops) == abi::success) {
        access.linkType = type;
        access.hops = hops;
    }
    int atomics = 0;
    if (runtime.hipDeviceGetP2PAttribute.unchecked(&atomics, abi::p2pNativeAtomics, from, to) == abi::success)
        access.atomics = atomics != 0;
    return access;
}

Exchange runExchangeCheck(const Runtime &runtime, int from, int to, std::size_t limit) {
    const std::size_t capacity =
        sizeThatFits(runtime, to, sizeThatFits(runtime, from, std::min(limit, 16 * mebibyte), 1), 1);
    Transfer transfer(runtime, from, to, capacity);
    const auto check = [&](Route route) {
        // Several of the runtime's 4 MiB chunks, and then a partial one.
        transfer.prepare(capacity - 3 * sizeof(std::uint32_t));
        transfer.run(route);
        return transfer.verify();
    };
    return {.byRuntime = check(Route::Runtime), .staged = check(Route::Tandem), .whileBusy = transfer.copyWhileBusy()};
}

} // namespace tandem::hip
