// Uses the integer and the floating-point units, and gives the same bits on every correct processor:
// a product of two 12-bit numbers fits a float's 24-bit significand.
extern "C" __global__ void tandemCheck(const unsigned *a, const unsigned *b, unsigned *result, unsigned count) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= count)
        return;
    const float product = static_cast<float>(a[i] >> 20) * static_cast<float>(b[i] >> 20);
    result[i] = (a[i] * b[i] + i) ^ static_cast<unsigned>(product);
}
