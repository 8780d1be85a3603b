#pragma once

#include "hipbackend/runtime.h"

#include <vector>

namespace tandem::hip {

/// A code object, loaded on the current device. Every member but the destructor throws Failure.
class Module {
public:
    /// The runtime may read `code` for as long as the module lives.
    Module(const Runtime &runtime, const std::vector<char> &code) : m_runtime(runtime) {
        runtime.hipModuleLoadData(&m_handle, code.data());
    }

    Module(const Module &) = delete;
    Module &operator=(const Module &) = delete;
    ~Module() { m_runtime.hipModuleUnload.unchecked(m_handle); }

    /// Queues enough whole blocks for `threads`. The arguments must have the sizes that the kernel declares.
    template <typename... Arguments>
    void launch(const char *kernel, unsigned threads, unsigned blockSize, Arguments... arguments) const {
        void *function = nullptr;
        m_runtime.hipModuleGetFunction(&function, m_handle, kernel);
        void *pointers[] = {&arguments...};
        const unsigned blocks = (threads + blockSize - 1) / blockSize;
        m_runtime.hipModuleLaunchKernel(function, blocks, 1, 1, blockSize, 1, 1, 0, nullptr, pointers, nullptr);
    }

private:
    const Runtime &m_runtime;
    void *m_handle = nullptr;
};

} // namespace tandem::hip
