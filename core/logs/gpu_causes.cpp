// Which GPU, and which architecture.
#include "core/logs/findings.h"
#include "core/logs/gpu_checks.h"
#include "core/logs/shared_signs.h"

namespace tandem::logs {
namespace {

const Sign &seenByOllama() {
    static const Sign made = sign("t fully initialize|amdgpu is not supported|dropping integrated gpu|"
                                  "dropping rocm device|radeon igpu detected|amd driver is too old");
    return made;
}

// A server's log holds many starts, and each names its mask anew.
bool sawGpuSinceMask(const MatchContext &context) {
    return context.window.between(shared().mask, context.other.line, context.line.line).empty();
}

bool isNotTheDriversRuntime(const MatchContext &context) {
    return !context.other.text().contains(u"System32", Qt::CaseInsensitive);
}

// 10.3.0 stands for gfx1030.
bool targetIsNotTheOverride(const MatchContext &context) {
    static const QRegularExpression value(R"(HSA_OVERRIDE_GFX_VERSION\W{1,6}(\d+)\.(\d+)\.(\d+))");
    const QRegularExpressionMatch match = value.match(context.line.text());
    const auto digit = [&](int group) { return QString::number(match.captured(group).toInt(), 16); };
    const QString printed = context.other.gpu ? context.other.gpu->arch : listing::archIn(context.other.text());
    return !printed.isEmpty() && printed != "gfx" + match.captured(1) + digit(2) + digit(3);
}

// A row of rocm-smi's table starts with the GPU's number, and ends with the use of its memory and its load.
bool rowIs(const MatchContext &context, bool named, bool busy) {
    static const QRegularExpression oneIndex(R"(_VISIBLE_DEVICES ?= ?["']?(\d+)(?![\d,]))");
    static const QRegularExpression row(R"((?:^|\s)(\d+) .* (\d+)% (\d+)%\W*$)");
    const QString index = captured(oneIndex, context.line);
    const QRegularExpressionMatch match = row.match(context.other.text());
    return !index.isEmpty() && match.hasMatch() && (match.captured(1) == index) == named &&
           (match.captured(2).toInt() + match.captured(3).toInt() > 5) == busy;
}

} // namespace

Causes gpuCauses() {
    const Sign noKernel = sign(
        "invalid device function|hiperrorinvaliddevicefunction|device kernel image is invalid|hiperrorinvalidimage|"
        "invalid kernel file|hiperrorinvalidkernelfile|no kernel image is available|hiperrornobinaryforgpu|"
        "no compatible code objects found|unable to find code object for all|hsa_status_error_invalid_isa");
    const Sign noBlasKernels = sign("tensilelibrary", R"((?:cannot (?:read|find|open)|could not load|failed to load))"
                                                      ".{0,400}TensileLibrary");
    const Sign crash = sign("c0000005|access violation|-1073741819|3221225477");
    const Sign inHipRuntime = sign("amdhip64", "", "HIP Library Path|Found HIP runtime");
    const Sign maskWithoutFirst = sign("hip_visible_devices|cuda_visible_devices", R"(_DEVICES ?= ?["']?[1-9](?!,))");
    const Sign overridden =
        sign("hsa_override_gfx_version", R"(HSA_OVERRIDE_GFX_VERSION[ "'\\\]:=]{1,6}(?:\d+\.\d|gfx\d))",
             R"(\btry\b|\bconsider\b|\bfor example\b|\be\.g\.)");
    const Sign noGpu = sign("no cuda gpus are available|is_available|available: false|device count: 0|device_count|"
                            "found 0 rocm devices|not able to use gpu|no gpu found",
                            R"(No CUDA GPUs|(?:is_available(?:\(\))?|(?:CUDA|ROCm|GPU) available)\W{1,4}False|)"
                            R"(device.count(?:\(\))?(?::| ?=| ->) ?0\b|found 0 ROCm|not able to use GPU|no GPU found)",
                            R"((?:distributed|backends\.\w+|mps|xpu|mtia|nccl)\.(?:is_available|device_count))");
    const Sign noDevicesListed = sign("(none)", R"(\(none\)\W*$)");
    const Sign rocmTorch = sign("+rocm");
    const Sign smiRow = sign("mhz", R"(Mhz .*% \d+%\W*$)");
    const Condition masked = before(shared().mask, 300);
    const Condition doesNotFallBack = no(after(sign("falling back to tensile"), 12, [](const MatchContext &context) {
        return context.line.text().contains(u"blaslt", Qt::CaseInsensitive);
    }));
    const char *deeperThanNoDevice =
        "gpu-hidden-by-env|driver-mismatch|hip-dll-shadowed|gpu-dll-missing|vc-runtime-missing|app-control-block|"
        "torch-not-rocm|arch-not-in-build|blas-kernels-missing|gfx-override-mixed|ollama-igpu-dropped|venv-moved|"
        "path-has-spaces|wsl-adapter-unsupported";
    const Condition leavesNoGpu = no(ollamaEndsOnGpu());

    return {
        {&kinds::igpuPickedLog,
         Status::Fail,
         {{noKernel, {isNoProbe(), where(failedOnIgpu), no(before(maskWithoutFirst, 15))}},
          {noBlasKernels, {isNoProbe(), where(failedOnIgpu)}},
          {sign("rocm error:|hip error:|cuda error:"),
           {nearest(after(shared().currentDevice, 3, currentDeviceIsIgpu))}},
          {crash, {around(inHipRuntime, 12), where(failedOnIgpu), no(before(maskWithoutFirst, 15))}},
          {crash, {around(inHipRuntime, 12), where(displayIgpuIsFirst), no(before(maskWithoutFirst, 15))}}},
         "gfx-override-mixed",
         &kinds::igpuPickedLogGpus},

        {&kinds::archNotInBuildLog,
         Status::Fail,
         {{noKernel, {isNoProbe()}},
          {noKernel, {leavesNoGpu}},
          {sign("amdgpu is not supported|amdgpu too old|is not supported by", "amdgpu"), {leavesNoGpu}}},
         "gfx-override-mixed",
         &kinds::archNotInBuildLogGpus},

        {&kinds::blasKernelsMissingLog,
         Status::Fail,
         {{noBlasKernels, {isNoProbe(), doesNotFallBack}},
          {noBlasKernels, {leavesNoGpu, doesNotFallBack}},
          {sign("no rocblas support for gfx target"), {leavesNoGpu}}},
         "",
         &kinds::blasKernelsMissingLogGpus},
        {&kinds::blasKernelsMissingLogSuspected,
         Status::Fail,
         {{sign("hipblas_status_invalid_value"), {around(sign("hipblasltmatmulalgogetheuristic"), 2)}}}},
        {&kinds::blasKernelsMissingLogFellBack, Status::Warn, {{noBlasKernels, {leavesNoGpu}}}},

        {&kinds::hipblasltGemmFailsLog,
         Status::Fail,
         {{sign("rocm error: invalid argument"),
           {before(sign("mul_mat failed|mul_mat_id failed"), 3),
            nearest(after(shared().currentDevice, 3, currentDeviceIsRdna4)), no(around(shared().linuxPaths, 6)),
            no(around(sign("for linux x86|core dumped"), 400))}}}},

        {&kinds::wslAdapterUnsupportedLog,
         Status::Fail,
         {{sign("rocr: unsupported gpu")},
          {sign("wsl/libhsakmt|librocdxg/src"), {after(sign("assertion"), 4)}},
          {sign("hsa_status_error_out_of_resources"),
           {before(sign("wsl environment detected|sources/wsl/"), 6), before(sign("hsa api call failure"), 2)}}}},

        {&kinds::gfxOverrideMixedLog,
         Status::Fail,
         {{overridden, {where(gpusAreRelabelled)}},
          {sign("echo $hsa_override_gfx_version|printenv hsa_override_gfx_version"), {where(gpusAreRelabelled)}},
          {listedGpu(), {where(nameContradictsTarget)}},
          // Older Ollama reads the targets from the kernel, which an override does not reach.
          {overridden, {around(sign("amd_linux.go"), 100), where(gpusAreUnlike)}}}},

        {&kinds::gfxOverrideIgnoredOnWindowsLog,
         Status::Warn,
         {{overridden,
           {around(listedGpu(), 400, targetIsNotTheOverride), around(shared().windows, 400),
            no(around(sign("amd_linux.go"), 400))}},
          {overridden,
           {after(sign("gpu arch|gcnarchname|is not supported by", "gfx"), 400, targetIsNotTheOverride),
            around(shared().windows, 400), no(around(sign("amd_linux.go"), 400))}}},
         "gfx-override-mixed",
         &kinds::gfxOverrideIgnoredOnWindowsLogGpus},

        {&kinds::gpuHiddenByEnvLog,
         Status::Fail,
         {{shared().noDevice, {masked, leavesNoGpu}},
          {shared().ollamaOnCpu, {masked, no(before(seenByOllama(), 40, sawGpuSinceMask))}},
          {noGpu, {masked}},
          {shared().bareFalse, {before(shared().askedForGpu, 3), masked}},
          {noDevicesListed, {before(sign("available devices:"), 1), masked}},
          {sign("hip_visible_devices contains more devices than")}},
         "torch-not-rocm"},

        {&kinds::deviceOrderDiffersLog,
         Status::Warn,
         {{listedGpu(), {where(isNumberedOtherwise)}},
          {shared().mask,
           {after(smiRow, 60, [](const MatchContext &context) { return rowIs(context, true, false); }),
            after(smiRow, 60, [](const MatchContext &context) { return rowIs(context, false, true); })}}}},

        {&kinds::noHipDeviceLogOwnRuntime,
         Status::Fail,
         {{shared().noDevice, {leavesNoGpu, nearest(before(sign("hip library path:"), 20, isNotTheDriversRuntime))}}},
         deeperThanNoDevice},
        {&kinds::noHipDeviceLog,
         Status::Fail,
         {{shared().noDevice, {leavesNoGpu}},
          {noGpu, {before(rocmTorch, 10)}},
          {shared().bareFalse, {before(shared().askedForGpu, 3), around(rocmTorch, 10)}}},
         deeperThanNoDevice,
         &kinds::noHipDeviceLogGpus},
    };
}

} // namespace tandem::logs
