// Ollama, memory, and two GPUs at once.
#include "core/logs/findings.h"
#include "core/logs/gpu_checks.h"
#include "core/logs/nonsense.h"
#include "core/logs/shared_signs.h"

namespace tandem::logs {
namespace {

bool choosesOneGpu(const MatchContext &context) {
    static const QRegularExpression one(
        R"((?:-sm|--split-mode)[ =]none|(?:-dev|--device)[ =]\w+\d(?!,)|(?:-ts|--tensor-split)[ =](?:1,0|0,1)\b)");
    return context.other.text().contains(one);
}

bool hasTinyTotal(const MatchContext &context) {
    static const QRegularExpression total(R"(total: (\d+))");
    return captured(total, context.other).toLongLong() <= qint64{2} << 30;
}

bool followsTheList(const MatchContext &context) {
    return context.window.between(listedGpu(), context.other.line, context.line.line).empty();
}

std::vector<Proof> garbageProofs() {
    constexpr int reach = 400;
    const Sign firstBuffer = sign("rocm0 |vulkan0 |cuda0 ", R"(0 (?:\w+ )?buffer size)");
    const Sign laterBuffer = sign("rocm1 |vulkan1 |cuda1 |rocm2 |vulkan2 ", R"([12] (?:\w+ )?buffer size)");
    const Sign command = sign("llama-cli|llama-server|llama-run|llama-completion|main -m|main.exe -m", " -");
    const Sign split = sign("rocm0,rocm1|rocm1,rocm0|vulkan0,vulkan1|vulkan1,vulkan0|layers.split=|tensor-split|-ts ",
                            R"(\d,(?:ROCm|Vulkan)\d|(?:split|-ts)[ ="]+[1-9][\d.]*,[1-9])");
    const Sign generating = sign("model loaded|interactive mode|generate: n_ctx|sampler chain|runner started|"
                                 "ollama run|available commands:|processing prompt");
    const Sign secondGpu = sign("device 1:|ggml_vulkan: 1|rocm1|rocm2|vulkan1|vulkan2|cuda1|inference compute|ollama "
                                "run|layers.split=|tensor-split|-ts ");
    static const Sign signs = signAfter(secondGpu, isNonsenseSigns);
    const Sign words = signAfter(secondGpu, isNonsenseWords);
    // Scripts put a heading between two equal rows of signs.
    const Condition isNoBanner = no(around(signs, 2, [](const MatchContext &context) {
        const qint64 middle = (context.line.line + context.other.line) / 2;
        return context.line.bytes.endsWith("###") && context.line.bytes.right(20) == context.other.bytes.right(20) &&
               context.window.between(signs, middle, middle).empty();
    }));
    // A run that has ended writes no more.
    const Condition stillRuns =
        no(before(sign("rocm error|cuda error|hip error|traceback (most|built with "), 40, followsTheList));

    std::vector<Proof> proofs;
    for (const Proof &nonsense : std::vector<Proof>{
             {testedSign("content\"|content\\\"|response\"|response\\\"|\"text\"|output: ", hasNonsenseReply)},
             {signs, {before(generating, reach), isNoBanner}},
             {signs, {stillRuns, before(listedGpu(), 40), isNoBanner}},
             {words, {before(generating, 40)}},
             {words, {stillRuns, before(listedGpu(), 12)}}}) {
        for (const std::vector<Condition> &twoGpus : std::vector<std::vector<Condition>>{
                 {before(firstBuffer, reach), before(laterBuffer, reach)},
                 {no(before(firstBuffer, reach)), no(before(laterBuffer, reach)), after(firstBuffer, 40),
                  after(laterBuffer, 40)},
                 {before(split, reach), no(nearest(before(command, reach, choosesOneGpu)))},
                 {no(before(firstBuffer, reach)), no(before(laterBuffer, reach)),
                  no(nearest(before(command, reach, choosesOneGpu))), where(runnerHasTwoGpus)}}) {
            proofs.push_back(nonsense);
            proofs.back().conditions.insert(proofs.back().conditions.end(), twoGpus.begin(), twoGpus.end());
        }
    }
    return proofs;
}

} // namespace

Causes modelCauses() {
    const Sign failedSearch = sign("t fully initialize|failure during gpu discovery|no compatible gpus were discovered|"
                                   "failed to finish discovery|runner crashed|discovery watchdog timed out");
    const Sign outOfMemory =
        sign("out of memory|hiperroroutofmemory|outofdevicememory|out_of_device_memory|to allocate rocm|"
             "to allocate vulkan|to allocate cuda",
             R"((?:Malloc\w* failed|(?:ROCm|HIP|CUDA)(?: error)?)\W{1,3}out of memory|hipErrorOutOfMemory|)"
             R"(Out_?Of_?Device_?Memory|to allocate (?:ROCm|Vulkan|CUDA)\d+ buffer)",
             "pinned memory");
    // Pinned memory is the system's, and llama.cpp does without it.
    const Condition isGpusOwn = no(after(sign("of pinned memory"), 1));
    const Sign peerCopy = sign("hipmemcpypeer|cudamemcpypeer");
    const char *specific = "gpu-hidden-by-env|ollama-igpu-dropped|arch-not-in-build|blas-kernels-missing|"
                           "driver-mismatch|gpu-dll-missing|vc-runtime-missing|app-control-block|hip-dll-shadowed|"
                           "gfx-override-mixed|gfx-override-ignored-on-windows|no-hip-device|igpu-picked|"
                           "igpu-memory-split|gpu-reset-or-fault|out-of-gpu-memory|wsl-adapter-unsupported";

    return {
        {&kinds::ollamaIgpuDroppedLog,
         Status::Fail,
         {{sign("dropping integrated gpu|unsupported radeon igpu detected"), {ollamaEndsOnCpu()}}}},

        {&kinds::ollamaCpuFallbackLog,
         Status::Fail,
         {{failedSearch, {ollamaEndsOnCpu()}},
          {shared().ollamaOnCpu,
           {around(sign("radeon|amdgpu|gfx1|gfx9"), 40), no(before(sign("llm_library:cpu"), 300))}}},
         specific,
         &kinds::ollamaCpuFallbackLogGpus},

        {&kinds::ollamaModelEvictedLog,
         Status::Warn,
         {{sign("available memory, evicting|evicting a model to make space|expire immediately to make room|"
                "unloading one to make room")}}},

        // A program that backs off, and then loads the model, has got past it.
        {&kinds::outOfGpuMemoryLog,
         Status::Fail,
         {{outOfMemory, {isGpusOwn, no(after(sign("retrying without|retrying with|applying backoff"), 30))}},
          {outOfMemory,
           {isGpusOwn,
            no(after(sign("model loaded|runner started|server is listening|prompt executed|generate: n_ctx"), 500))}}}},

        // Ollama caps an iGPU's memory at the free RAM, so an eviction already tells that story.
        {&kinds::igpuMemorySplitLog,
         Status::Warn,
         {{listedGpu(), {where(isLoneTinyIgpu)}},
          {listedGpu(), {where(isStarvedIgpu)}},
          {sign("offloaded 0/"),
           {nearest(before(sign("memory reporting", "total: "), 60, hasTinyTotal)), where(hasOnlyIgpu)}}},
         "ollama-model-evicted"},

        {&kinds::multiGpuGarbageLog, Status::Fail, garbageProofs()},

        {&kinds::peerAccessUnavailableLog,
         Status::Fail,
         {{sign("hiperrorpeeraccessunsupported|peer access is not supported|peer2peer transfer not possible|"
                "peer access not supported|peer access is not available|peer access not available|"
                "cannot access peer")},
          {sign("canaccesspeer|can access peer|can_device_access_peer|peer access from",
                R"((?:access[ _]?peer|peer access from).{0,150}(?:[:=>]|returned) ?(?:false|no|0)\W*$)")},
          {sign("invalid device pointer"), {around(sign("p2p.cc"), 3)}},
          {peerCopy,
           {around(sign("segmentation fault|sigsegv|access violation|c0000005|memory access fault|exit code 139"),
                   12)}}}},
    };
}

} // namespace tandem::logs
