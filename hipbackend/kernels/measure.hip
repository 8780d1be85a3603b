// The kernels of the memory test and of the two speed measurements. Every result is exact, so it can be checked.

// hipbackend/pattern.h has the CPU's copy.
__device__ inline unsigned patternAt(unsigned position) {
    const unsigned first = (position ^ (position >> 16)) * 0x85ebca6bU;
    const unsigned second = (first ^ (first >> 13)) * 0xc2b2ae35U;
    return second ^ (second >> 16);
}

extern "C" __global__ void tandemFill(unsigned *words, unsigned count, unsigned seed, unsigned mask, unsigned flip) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        words[i] = (patternAt(seed + i) & mask) ^ flip;
}

// Each thread counts the wrong words in its share, and notes the first.
extern "C" __global__ void tandemVerify(const unsigned *words, unsigned count, unsigned seed, unsigned flip,
                                        unsigned *wrongCounts, unsigned *firstWrong, unsigned threads) {
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread >= threads)
        return;
    unsigned wrong = 0;
    for (unsigned i = thread; i < count; i += threads) {
        if (words[i] != (patternAt(seed + i) ^ flip) && wrong++ == 0)
            firstWrong[thread] = i;
    }
    wrongCounts[thread] = wrong;
}

// Aligned, so that it moves as one 16-byte access.
struct alignas(16) Quad {
    float x, y, z, w;
};

extern "C" __global__ void tandemTriad(Quad *sum, const Quad *a, const Quad *b, float scale, unsigned count) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= count)
        return;
    const Quad p = a[i];
    const Quad q = b[i];
    sum[i] = Quad{p.x + scale * q.x, p.y + scale * q.y, p.z + scale * q.z, p.w + scale * q.w};
}

// Each round is 16 multiply-adds on each of 8 independent chains. The factor and the step are 1, but the compiler
// cannot know that, and the result counts the operations that were really done.
extern "C" __global__ void tandemFp32(float *result, float factor, float step, unsigned rounds, unsigned count) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= count)
        return;
    float chains[8];
    for (unsigned k = 0; k < 8; ++k)
        chains[k] = static_cast<float>(i % 1024 + k);
    for (unsigned round = 0; round < rounds; ++round) {
        for (unsigned repeat = 0; repeat < 16; ++repeat) {
            for (float &chain : chains)
                chain = chain * factor + step;
        }
    }
    float total = 0;
    for (const float chain : chains)
        total += chain;
    result[i] = total;
}
