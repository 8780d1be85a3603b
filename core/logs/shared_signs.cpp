#include "core/logs/shared_signs.h"

namespace tandem::logs {
namespace {

constexpr int longestSearch = 300;

bool isBareFalse(const Line &line) {
    return line.bytes.size() <= 7 && line.bytes.find("False") != std::string_view::npos;
}

bool namesNoGpu(const MatchContext &context) {
    const QString text = context.other.text();
    return text.contains(u"library=cpu") || !text.contains(u"library=");
}

} // namespace

const SharedSigns &shared() {
    static const SharedSigns signs{
        .windows = sign(R"(c:\|d:\|e:\|f:\|g:\|h:\|\users\|\site-packages|\programs\|c:/|.dll|.exe|_windows.go|)"
                        "microsoft windows|on win32|winerror|$env:|setx |set hsa_"),
        .linuxPaths = sign("/home/|/usr/lib/|/usr/local/|/opt/|/root/|/bin/activate|/lib/python3|on linux|_linux.go"),
        .amd = sign("radeon|rocm|amd gpu|amdgpu|gfx1|gfx9|hip sdk|hipinfo|hip: none|hip version|version.hip"),
        .noDevice = sign("no rocm-capable device|hip api error = 0100|hiperrornodevice|no hip gpus are available|"
                         "no wddm adapters found|hip_error_no_device|possibly no supported gpu devices|"
                         "possibly no gpu devices|unable to open /dev/kfd|any compatible wddm adapters|rocm: no "
                         "agent|no rocm agent"),
        // Ollama also logs the masks that it makes for its own runners.
        .mask = sign("_visible_devices|gpu_device_ordinal",
                     R"((?:(?:HIP|ROCR|CUDA)_VISIBLE_DEVICES|GPU_DEVICE_ORDINAL))"
                     R"((?:["'\\\]]* ?[:=] ?| to | )["'\\]*(?:-?\d+(?![\w.])|GPU-))",
                     R"(extra_envs|msg=\W*subprocess|\benvironment=\W*\[|\btry\b|\bconsider\b)"),
        .askedForGpu = sign("torch.cuda.is_available()"),
        .bareFalse = testedSign("false", isBareFalse),
        .currentDevice = sign("current device:"),
        .ollamaOnCpu = sign("inference compute|no compatible gpus were discovered|no gpu detected",
                            R"(library=cpu|no compatible GPUs|msg=\W*no GPU detected)"),
        .ollamaResult = sign("inference compute|no compatible gpus were discovered|no gpu detected"),
    };
    return signs;
}

Condition isNoProbe() {
    static const Sign probeFailed = sign("t fully initialize|failure during gpu discovery");
    return no(after(probeFailed, 40));
}

Condition ollamaEndsOnCpu() {
    return nearest(after(shared().ollamaResult, longestSearch, namesNoGpu));
}

Condition ollamaEndsOnGpu() {
    return nearest(
        after(shared().ollamaResult, longestSearch, [](const MatchContext &context) { return !namesNoGpu(context); }));
}

QString captured(const QRegularExpression &pattern, const Hit &hit) {
    return pattern.match(hit.text()).captured(1);
}

} // namespace tandem::logs
