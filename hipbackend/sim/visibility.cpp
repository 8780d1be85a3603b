#include "hipbackend/sim/visibility.h"

#include "hipbackend/os/system.h"

#include <charconv>
#include <sstream>

namespace tandem::hip::sim {

namespace {

std::vector<Gpu> unmasked(const std::vector<Gpu> &gpus) {
    auto mask = os::variable("HIP_VISIBLE_DEVICES");
    if (!mask)
        mask = os::variable("CUDA_VISIBLE_DEVICES");
    if (!mask)
        return gpus;

    std::set<std::size_t> indices;
    std::istringstream entries(*mask);
    for (std::string entry; std::getline(entries, entry, ',');) {
        std::size_t index = 0;
        std::from_chars(entry.data(), entry.data() + entry.size(), index);
        if (entry != std::to_string(index) || index >= gpus.size())
            break;
        indices.insert(index);
    }

    std::vector<Gpu> visible;
    visible.reserve(indices.size());
    for (const std::size_t index : indices)
        visible.push_back(gpus[index]);
    return visible;
}

} // namespace

std::vector<Gpu> visibleGpus(const std::vector<Gpu> &gpus) {
    std::vector<Gpu> visible = unmasked(gpus);
    std::erase_if(visible, [](const Gpu &gpu) { return gpu.isRejected; });
    return visible;
}

} // namespace tandem::hip::sim
