#pragma once

#include "hipbackend/pci_address.h"

#include <cstdint>
#include <set>
#include <vector>

namespace tandem::hip::sim {

using Faults = std::set<std::string>;

struct Gpu {
    std::string name;
    std::string arch;
    bool integrated = false;
    PciAddress pci;
    std::uint64_t luid = 0;
    std::uint64_t memory = 0;
    int computeUnits = 0;
    // The speeds that the simulator pretends to, in bytes a second.
    double linkRate = 0;
    double memoryRate = 0;
    Faults faults;
    bool isRejected = false; ///< The driver offers it and a mask counts it, but the runtime does not list it.
};

struct Pc {
    std::vector<Gpu> gpus;       ///< Only those that AMD's driver would offer, in its order.
    bool peers = false;          ///< Whether the discrete GPUs reach each other directly.
    bool describesLinks = false; ///< As on Linux, and not on Windows.
    Faults faults;
};

/// Reads the file that TANDEM_SIM_PC names; without that variable, the PC has no GPU.
/// If the file is unusable, says why on stderr and gives nothing.
[[nodiscard]] std::optional<Pc> readPc();

/// Takes the GPU out of the PC, for every later process too.
void unplug(const Gpu &gpu);

} // namespace tandem::hip::sim
