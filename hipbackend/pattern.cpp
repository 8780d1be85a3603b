#include "hipbackend/pattern.h"

#include <cstdio>
#include <random>

namespace tandem::hip {

std::uint32_t freshSeed() {
    return std::random_device{}();
}

void Comparison::add(const Comparison &other) {
    if (wrong == 0)
        detail = other.detail;
    elements += other.elements;
    wrong += other.wrong;
}

void Comparison::noteWrong(std::size_t position, std::uint32_t expected, std::uint32_t found) {
    if (++wrong > 1)
        return;
    char text[48];
    std::snprintf(text, sizeof text, ": expected 0x%08x, found 0x%08x", expected, found);
    detail = "element " + std::to_string(position) + text;
}

} // namespace tandem::hip
