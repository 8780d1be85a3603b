// A plain CUDA program that shares no code with the probe. It prints GB/s to the device, and from it.
#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

namespace {

constexpr std::size_t size = std::size_t{256} << 20;

void require(cudaError_t status) {
    if (status == cudaSuccess)
        return;
    std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
    std::exit(1);
}

double rateOf(void *target, const void *source, cudaMemcpyKind kind) {
    cudaEvent_t start = nullptr;
    cudaEvent_t end = nullptr;
    require(cudaEventCreate(&start));
    require(cudaEventCreate(&end));
    std::vector<float> milliseconds(15);
    for (float &sample : milliseconds) {
        require(cudaEventRecord(start));
        require(cudaMemcpyAsync(target, source, size, kind));
        require(cudaEventRecord(end));
        require(cudaEventSynchronize(end));
        require(cudaEventElapsedTime(&sample, start, end));
    }
    std::sort(milliseconds.begin(), milliseconds.end());
    return static_cast<double>(size) / 1e6 / milliseconds[milliseconds.size() / 2];
}

} // namespace

int main() {
    void *host = nullptr;
    void *device = nullptr;
    require(cudaMallocHost(&host, size));
    require(cudaMalloc(&device, size));
    std::memset(host, 0x5a, size);
    const double toDevice = rateOf(device, host, cudaMemcpyHostToDevice);
    std::printf("%f %f\n", toDevice, rateOf(host, device, cudaMemcpyDeviceToHost));
}
