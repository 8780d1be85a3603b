// The call that HIP 6 added.
#include "hipbackend/sim/state.h"

namespace tandem::hip::sim {

extern "C" TANDEM_SIM_EXPORT int hipGetDevicePropertiesR0600(void *properties, int device) {
    return fillProperties(abi::r0600, properties, device);
}

} // namespace tandem::hip::sim
