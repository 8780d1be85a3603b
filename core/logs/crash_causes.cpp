// Kinds of failure whose root the text does not show.
#include "core/logs/findings.h"
#include "core/logs/shared_signs.h"

namespace tandem::logs {

Causes crashCauses() {
    const Sign pythonCrash = sign("fatal exception: access violation|python error: segmentation fault");
    const Sign firstHipCall = sign("in is_available|in _lazy_init|in device_count",
                                   R"(torch[\\/]+(?:cuda|accelerator)[\\/]+__init__\.py\W+line \d+ in )");
    // Other threads' stacks may come first.
    const Sign crashedStack = sign("(most recent call first)", R"((?:Stack|Current thread).{0,80}\(most)");
    const Sign status =
        sign("c0000005|c0000409|c000001d|c00000fd|c0000374|c0000094|3221225477|3221226505|3221225501|"
             "3221225725|3221226356|3221225620|-1073741819|-1073740791|-1073741795|-1073741571|"
             "-1073740940|-1073741676|1844674407263581|18446744072635809797",
             R"((?<![\w.])(?:(?:0x)?(?:f{8})?c0000\w{3}|322122\d{4}|107374\d{4}|1844674407\d{10})(?!\w))",
             R"(\d ?(?:bytes|B\b)|size|total|free)");
    const Sign crash =
        sign("unhandled exception caught in c10|windows fatal exception|exception: access violation|segmentation fault|"
             "segmentation violation|illegal instruction|sigsegv|exit code 139|exit status 139|exited with code 139",
             "", "fatal exception: code|HSA_STATUS");
    const Condition isInMatrixLibrary = after(
        sign("hipblaslt.dll|rocblas.dll|hipblas.dll", R"(blas\w*\.dll(?:!|\(0x|\+0x|\W{1,3}\w{1,12}\W{1,3}\d))"), 4);

    return {
        {.kind = &kinds::hipStartCrashLog,
         .proofs = {{firstHipCall, {before(crashedStack, 1), before(pythonCrash, 300)}},
                    {firstHipCall, {before(pythonCrash, 1)}}},
         .isGeneral = true},

        {.kind = &kinds::torchSeesNoGpuLog,
         .proofs = {{sign("torch is not able to use gpu|does not support the current version of torch/cuda|"
                          "torch reports gpu not available|unsloth cannot find any torch accelerator")}},
         .isGeneral = true},

        {.kind = &kinds::nativeCrashLogMatrices, .proofs = {{status, {isInMatrixLibrary}}}, .isGeneral = true},
        {.kind = &kinds::nativeCrashLog,
         .proofs = {{status, {isNoProbe()}}, {crash, {isNoProbe()}}, {status, {no(ollamaEndsOnGpu())}}},
         .isGeneral = true},
    };
}

} // namespace tandem::logs
