// An ordinary HIP program. Tandem builds and runs it to prove a stack's compiler, headers and libraries.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

__global__ void scramble(unsigned *words, unsigned count) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        words[i] = words[i] * 2654435761U + 1;
}

static void require(hipError_t status, const char *call) {
    if (status == hipSuccess)
        return;
    std::printf("%s: %s\n", call, hipGetErrorString(status));
    std::exit(1);
}

int main() {
    const unsigned count = 1000003;
    const unsigned blockSize = 256;
    std::vector<unsigned> words(count);
    for (unsigned i = 0; i < count; ++i)
        words[i] = i;

    char pci[64] = {};
    unsigned *onGpu = nullptr;
    const size_t bytes = count * sizeof(unsigned);
    require(hipDeviceGetPCIBusId(pci, sizeof pci - 1, 0), "hipDeviceGetPCIBusId");
    require(hipMalloc(&onGpu, bytes), "hipMalloc");
    require(hipMemcpy(onGpu, words.data(), bytes, hipMemcpyHostToDevice), "hipMemcpy");
    scramble<<<(count + blockSize - 1) / blockSize, blockSize>>>(onGpu, count);
    require(hipGetLastError(), "launch");
    require(hipMemcpy(words.data(), onGpu, bytes, hipMemcpyDeviceToHost), "hipMemcpy");

    unsigned wrong = 0;
    for (unsigned i = 0; i < count; ++i)
        wrong += words[i] != i * 2654435761U + 1 ? 1 : 0;
    std::printf("%s: %u wrong\n", pci, wrong);
    return wrong == 0 ? 0 : 1;
}
