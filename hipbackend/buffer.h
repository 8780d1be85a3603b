#pragma once

#include "hipbackend/runtime.h"

#include <vector>

namespace tandem::hip {

/// An array on the current device. Every member but the destructor throws Failure.
template <typename Element>
class Buffer {
public:
    Buffer(const Runtime &runtime, std::size_t count) : m_runtime(runtime), m_count(count) {
        runtime.hipMalloc(&m_address, bytes());
    }

    Buffer(const Runtime &runtime, const std::vector<Element> &values) : Buffer(runtime, values.size()) {
        runtime.hipMemcpy(m_address, values.data(), bytes(), abi::hostToDevice);
    }

    Buffer(const Buffer &) = delete;
    Buffer &operator=(const Buffer &) = delete;
    ~Buffer() { m_runtime.hipFree.unchecked(m_address); }

    [[nodiscard]] void *address() const { return m_address; }

    [[nodiscard]] std::vector<Element> read() const {
        std::vector<Element> values(m_count);
        m_runtime.hipMemcpy(values.data(), m_address, bytes(), abi::deviceToHost);
        return values;
    }

private:
    [[nodiscard]] std::size_t bytes() const { return m_count * sizeof(Element); }

    const Runtime &m_runtime;
    std::size_t m_count;
    void *m_address = nullptr;
};

} // namespace tandem::hip
