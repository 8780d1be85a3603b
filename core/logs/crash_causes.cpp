// Kinds of failure whose root the text does not show.
#include "core/logs/findings.h"
#include "core/logs/shared_signs.h"

namespace tandem::logs {

namespace {

// Other threads' stacks may come first.
const Sign &crashedStack() {
    static const Sign made = sign("stack (most recent|current thread 0x");
    return made;
}

} // namespace

Causes crashCauses() {
    const Sign pythonCrash = sign("fatal exception: access violation|python error: segmentation fault");
    const Sign torchFrame = sign("__init__.py", R"(torch[\\/]+(?:cuda|accelerator)[\\/]+__init__)");
    const Condition callsHip = after(sign("is_available|_lazy_init|device_count"), 1);
    const Condition isInnermost = no(before(sign(R"(.py")"), 2, [](const MatchContext &context) {
        return context.other.line < context.line.line &&
               context.window.between(crashedStack(), context.other.line, context.line.line).empty();
    }));
    const Sign status =
        sign("c0000005|c0000409|c000001d|c00000fd|c0000374|c0000094|3221225477|3221226505|3221225501|"
             "3221225725|3221226356|3221225620|-1073741819|-1073740791|-1073741795|-1073741571|"
             "-1073740940|-1073741676|1844674407263581|18446744072635809797",
             R"((?<![\w.])(?:(?:0x)?(?:f{8})?c0000\w{3}|322122\d{4}|107374\d{4}|1844674407\d{10})(?!\w))",
             R"(\d{10} ?(?:bytes|B\b)|(?:size|total|free|used|available)\W{1,4}322\d{7})");
    const Sign crash =
        sign("unhandled exception caught in c10|windows fatal exception|exception: access violation|segmentation fault|"
             "segmentation violation|illegal instruction|sigsegv|status=11/segv|exit code 139|exit status 139|exited "
             "with code 139",
             "", "fatal exception: code|HSA_STATUS");
    const Condition isInMatrixLibrary = after(
        sign("hipblaslt.dll|rocblas.dll|hipblas.dll", R"(blas\w*\.dll(?:!|\(0x|\+0x|\W{1,3}\w{1,12}\W{1,3}\d))"), 4);

    return {
        {.kind = &kinds::hipStartCrashLog,
         .proofs = {{torchFrame, {callsHip, isInnermost, before(crashedStack(), 3), before(pythonCrash, 300)}},
                    {torchFrame, {callsHip, isInnermost, before(pythonCrash, 2)}}},
         .isGeneral = true},

        {.kind = &kinds::torchSeesNoGpuLog,
         .proofs = {{sign("torch is not able to use gpu|does not support the current version of torch/cuda|"
                          "torch reports gpu not available|unsloth cannot find any torch accelerator")},
                    {shared().bareFalse, {before(shared().askedForGpu, 1)}}},
         .isGeneral = true},

        {.kind = &kinds::nativeCrashLogMatrices, .proofs = {{status, {isInMatrixLibrary}}}, .isGeneral = true},
        {.kind = &kinds::nativeCrashLog,
         .proofs = {{status, {isNoProbe()}},
                    {crash,
                     {isNoProbe(),
                      no(after(sign("prompt executed|to see the gui|eval time =|running on local url"), 2000))}},
                    {status, {no(ollamaEndsOnGpu())}}},
         .isGeneral = true},
    };
}

} // namespace tandem::logs
