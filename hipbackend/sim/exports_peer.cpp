// HIP's calls about two devices.
#include "hipbackend/sim/state.h"

namespace tandem::hip::sim {
namespace {

int linkStatus(const State &state, int from, int to) {
    if (!state.hasDevice(from) || !state.hasDevice(to) || from == to)
        return abi::invalidDevice;
    return state.describesLinks ? abi::success : abi::invalidHandle;
}

} // namespace

extern "C" {

TANDEM_SIM_EXPORT int hipDeviceCanAccessPeer(int *possible, int from, int to) {
    return withState([&](const State &state) {
        if (!possible)
            return abi::invalidValue;
        if (!state.hasDevice(from) || !state.hasDevice(to))
            return abi::invalidDevice;
        *possible = state.arePeers(from, to) ? 1 : 0;
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipDeviceEnablePeerAccess(int peer, unsigned flags) {
    return withState([&](State &state) {
        if (flags != 0)
            return abi::invalidValue;
        if (!state.hasDevice(peer) || !state.arePeers(currentDevice(), peer))
            return abi::invalidDevice;
        return state.enabledPeers.emplace(currentDevice(), peer).second ? abi::success : abi::peerAccessAlreadyEnabled;
    });
}

TANDEM_SIM_EXPORT int hipDeviceGetP2PAttribute(int *value, int attribute, int from, int to) {
    return withState([&](const State &state) {
        if (!value || attribute != abi::p2pNativeAtomics)
            return abi::invalidValue;
        const int status = linkStatus(state, from, to);
        if (status == abi::success)
            *value = state.arePeers(from, to) ? 1 : 0;
        return status;
    });
}

TANDEM_SIM_EXPORT int hipExtGetLinkTypeAndHopCount(int from, int to, std::uint32_t *type, std::uint32_t *hops) {
    return withState([&](const State &state) {
        if (!type || !hops)
            return abi::invalidValue;
        const int status = linkStatus(state, from, to);
        if (status == abi::success) {
            *type = abi::linkTypePcie;
            *hops = 2;
        }
        return status;
    });
}

} // extern "C"
} // namespace tandem::hip::sim
