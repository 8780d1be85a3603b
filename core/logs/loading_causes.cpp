// The driver, DLLs, the compiler, and the folders that they stumble over.
#include "core/logs/shared_signs.h"

#include "core/logs/findings.h"

namespace tandem::logs {
namespace {

// Windows translates the sentence around a missing DLL's name. These are its words in the languages with Latin
// letters; in the others, the bare name is followed by their own script, or by the question marks that it became.
QByteArray missing(const QByteArray &dll) {
    const QByteArray words = "(?:not.found|missing|not (?:be )?(?:found|find|load)|(?:failed|unable) to load|"
                             "cannot (?:find|load)|nicht gefunden|fehlt|introuvable|manque|no se encontr|falta|"
                             "encontrad|non .{1,3} stato trovato|manca|nie (?:z|od)naleziono|brak|niet gevonden|"
                             "ontbreekt|bulunamad|nenalezen|nebyl nalezen)";
    const QByteArray name = "(?:" + dll + R"()[\w.]{0,20}\.dll)";
    return name + ".{0,60}" + words + '|' + words + ".{0,200}" + name + R"(|(?<![\\/\w]))" + name +
           R"([ .,]{0,2}(?:[^\x00-\x7f]|\?)(?:[^\x00-\x7f]|[?( ]|[@-~]\x{fffd}))";
}

// The launcher prints the Python that it wants, and then itself.
bool pythonIsElsewhere(const MatchContext &context) {
    static const QRegularExpression paths(R"re(using '\W*([A-Za-z]:[^"]*)\\[^"\\]*"+ "+([^"]*)\\[^"\\]*")re");
    const QRegularExpressionMatch match = paths.match(context.line.text().replace("\\\\", "\\"));
    const auto root = [&](int group) { return match.captured(group).toLower().remove("\\scripts"); };
    return !match.hasMatch() || root(1) != root(2);
}

// The shell looked for a path that the other line shows to go on after a space.
bool quotesItsPathWhole(const MatchContext &context) {
    static const QRegularExpression cut(R"((/[^ :]+): not found)");
    return context.other.text().contains(
        QRegularExpression(QRegularExpression::escape(captured(cut, context.line)) + R"( \w[^ ]*/)"));
}

Causes driverCauses() {
    const QByteArray gpuDlls = "amdhip64|amd_comgr|hipblas|hipfft|hiprand|hiprtc|hipsolver|hipsparse|rocblas|rocfft|"
                               "rocrand|rocsolver|rocsparse|rocm_kpack|miopen|ggml-hip|libhipblas";
    const char *vcDlls = "vcruntime140|msvcp140|libomp140|vcomp140|concrt140";
    const Sign moduleNotFound = sign("winerror 126|c0000135|-1073741515|3221225781");
    const Sign rocmWorks = sign("inference compute", "library=rocm");
    // A missing import of these is the C++ runtime's.
    const char *cpuDlls = R"(\b(?:fbgemm|c10|torch_cpu|asmjit|libiomp5md|torch_global_deps)\.dll)";

    return {
        {&kinds::driverMismatchLog,
         Status::Fail,
         {{sign("amd driver is too old"), {no(after(rocmWorks, 100))}},
          {sign("hiperrorinsufficientdriver|driver version is insufficient", "hip|rocm")}}},

        {&kinds::hipDllShadowedLogSuspected,
         Status::Fail,
         {{sign("failed to get memory info for hip device"), {no(around(sign("cpp-linux-"), 5))}}}},
        {&kinds::hipDllShadowedLog,
         Status::Warn,
         {{sign("found hip runtime:|hip library path:", R"(:.{0,20}Windows[\\/]+System32)"),
           {around(
               sign("amdhip64", R"((?:[\\/]|\d )amdhip64\w*\.dll)", R"(System32|SysWOW64|\b(?:where|dir|failed)\b)"),
               60)}},
          {sign("memgetinfo failed (invalid argument)"), {no(around(shared().linuxPaths, 20))}}}},

        {&kinds::gpuDllMissingLog,
         Status::Fail,
         {{sign("winerror 126", R"(torch[\\/]+lib[\\/]|hip|roc|amd|miopen|zluda)", cpuDlls)},
          // A narrow terminal puts the file's name on a later line.
          {sign("or one of its dependencies", R"(torch[\\/]+lib[\\/])", cpuDlls),
           {before(sign("winerror 126", "", R"(\.dll)"), 2)}},
          {sign("winerror 126", "", R"(\.dll)"), {before(sign("preload_libraries"), 10)}},
          {sign("amdhip64|amd_comgr|hipblas|hipfft|hiprand|hiprtc|hipsolver|hipsparse|rocblas|rocfft|rocrand|rocsolver|"
                "rocsparse|rocm_kpack|miopen.dll|ggml-hip",
                missing(gpuDlls), "failed to find ggml_backend|entry point"),
           {no(ollamaEndsOnGpu())}},
          // In WSL, librocdxg reports a runtime that it then does without.
          {sign("cannot open shared object",
                R"(lib(?:amd|hip|roc|hsa|rccl|miopen|aotriton|dxcore|ggml-hip)[\w-]*\.so[.\d]*\W{1,3}cannot)",
                "hsakmt_hsa_loader_init"),
           {no(ollamaEndsOnGpu())}},
          {sign("llm_engine_rocm.node", "module could not be found")},
          {sign("no compatible rocm library found"), {no(ollamaEndsOnGpu())}},
          {sign("(none)", R"(\(none\)\W*$)"),
           {before(sign("available devices:"), 1), no(before(shared().noDevice, 20)), no(before(shared().mask, 300))}}},
         "vc-runtime-missing|app-control-block|rocm-packages-mismatched"},

        {&kinds::vcRuntimeMissingLog,
         Status::Fail,
         {{sign(vcDlls, missing(vcDlls))},
          {sign(vcDlls, R"((?<![\\/\w])(?:vc|msvcp|libomp|concrt)[\w.]*\.dll)"), {around(moduleNotFound, 10)}},
          // The Application event log's faulting module, in any language.
          {sign(vcDlls, R"(faulting module.{0,20}140|140\w*\.dll\W{1,3}[^\s\d]{1,12} ?\W ?14\.\d)")},
          {sign("visual c++ redistributable is not installed"), {after(moduleNotFound, 40)}},
          {sign("c10.dll|asmjit.dll", "dependencies"), {before(sign("winerror 126"), 2)}}}},
        {&kinds::vcRuntimeMissingLogOpenMp, Status::Fail, {{sign("fbgemm.dll"), {before(sign("winerror 126"), 2)}}}},

        {&kinds::appControlBlockLog,
         Status::Fail,
         {{sign("4551", R"((?:WinError|error(?: code)?|os error|code)[ :=(]{1,3}4551\b)")},
          {sign("winerror 45|os error 45", R"((?:WinError|os error) 45(?:5[6-9]|8[0-2])\b)")},
          {sign("c0e90002|c0e90007|c0e90008|c0e90009|c0e9000a|c0e9000b|c0e9000c|c0e9000d|"
                "3236495362|-1058471934|application control policy has|device guard policy|"
                "800711c7|did not meet the enterprise signing level|part of this app has been blocked|"
                "smart app control has blocked|smart app control blocked")}}},

        {&kinds::gpuResetOrFaultLog,
         Status::Fail,
         {{sign("unspecified launch failure|hiperrorlaunchfailure|errordevicelost|devicelosterror|vk_error_device_lost|"
                "gpu hang|gpu reset begin|pal failed to finalize a command buffer|"
                "hiperrorlaunchtimeout|launch timed out and was terminated|dxgi_error_device_hung|"
                "dxgi_error_device_reset|video_tdr_failure|amdkmdag stopped responding|amdwddmg stopped responding|"
                "hw exception by gpu")},
          {sign("memory access fault by gpu|an illegal memory access was encountered|hiperrorillegaladdress"),
           {no(around(sign("hipmemcpypeer|cudamemcpypeer"), 12))}},
          {sign("ring gfx|ring comp|ring sdma|ring vcn", R"(ring \S+ timeout)")}},
         "gfx-override-mixed"},
    };
}

Causes compilerCauses() {
    // cmd.exe quotes the first word of a command that it cannot find, in every language. One that
    // ends in a folder of programs is whole, and only missing.
    const Sign cutCommand = sign(R"('c:|'d:|'e:|'f:|'g:|'h:|'i:|'j:|'k:|'l:|'m:|'n:|'o:|'p:|'q:|'r:|'s:|'t:|'u:|'v:|)"
                                 R"('w:|'x:|'y:|'z:|befehl "|"c:\program")",
                                 R"((?:^|[ :])["'](?:[A-Z]:[\\/]+(?:[^ "':]*[\\/])?[^ "'.:\\/]+)["'] ?)"
                                 R"((?:is not recog|ist entweder|n'est pas rec|no se recon|non .{1,3} ricon|)"
                                 R"(n.{1,3}o .{1,3} reconh|[^\x00-\x7f]|\?))",
                                 R"([\\/](?:bin|Scripts)[\\/]+[^\\/ ]+["'])");
    const Sign hipcc = sign("hipcc|hipconfig");
    const Sign sdksOwnHipcc = sign("hipcc", R"(Program Files[\\/]+AMD[\\/]+ROCm[^ ]*hipcc)");
    const Sign rocmTool = sign("hipcc|hipconfig|offload-arch|amdgpu-arch|rocm-sdk|rocm_sdk|amdclang|hipinfo");
    const QByteArray oddFolder =
        R"([A-Z]:[\\/](?:(?!\.\w{2,12} \()[^:"'<>|]){0,260}?(?:[^\x00-\x7f]|\?|\\x[89a-f]\w)[^:"'<>|\\/]{0,80}[\\/])";

    return {
        {&kinds::cppHeadersMissingLog,
         Status::Fail,
         {{sign("file not found",
                R"(['"<](?:c(?:math|std\w+|string|limits|float|assert|time|type|errno)|type_traits|utility|limits|)"
                "algorithm|array|atomic|chrono|complex|exception|functional|initializer_list|iostream|iterator|map|"
                "memory|mutex|new|numeric|sstream|stdexcept|string|thread|tuple|vector|version|"
                R"((?:assert|corecrt|crtdbg|math|stdio|stdlib|string|vcruntime|yvals_core)\.h)['">]+ file not found)")},
          {sign("could not find standard c++ header")}}},

        {&kinds::msvcTooNewLog,
         Status::Fail,
         {{sign("cannot overload", R"(\W(?:is(?:greater|less|unordered|finite|inf|nan|normal)\w*|signbit|fpclassify))"
                                   R"(\W+cannot overload \W*_*host)"),
           {no(around(shared().linuxPaths, 3))}},
          {sign("stl1000: unexpected compiler version", "expected Clang")}}},

        {&kinds::hipPathConflictLog,
         Status::Fail,
         {{cutCommand,
           {around(sign("hip_path|rocm_path", "Program Files"), 60), around(hipcc, 60), no(around(sdksOwnHipcc, 10))}},
          {cutCommand,
           {around(sign("hip_path", R"((?:echo|env:|set) ?%?HIP_PATH\W*$)"), 60), around(hipcc, 60),
            no(around(sdksOwnHipcc, 10))}}}},

        {&kinds::venvMovedLog,
         Status::Fail,
         {{sign("unable to create process using", "launcher"), {where(pythonIsElsewhere)}},
          {sign("failed to canonicalize script path")},
          {sign("bad interpreter", R"(env\w*/bin/python[\d.]*: (?:bad interpreter: )?no such file)")}}},

        {&kinds::pathHasSpacesLog,
         Status::Fail,
         {{sign("unknown command line argument", R"(argument \W(?!-)[^']*[\\/]|Try: '[A-Z]:[^ .]* --help)")},
          {sign("not prefixed by 'amd'")},
          {cutCommand, {around(rocmTool, 10)}},
          {sign("no such file or directory", R"((?:clang|hipcc|lld)\S*: error: no such file or directory: ')"
                                             R"((?:Files[\\/]|[\w-]+[\\/][^']*(?:site-packages|AppData|ROCm)))")},
          // clang takes each half of the path for a file.
          {sign("error: no such file or directory", R"(directory: '[A-Z]:[^ '.]*')"),
           {around(sign("error: no such file or directory", R"(directory: '[\w-]+[\\/])"), 2)}},
          {sign(": not found", R"(sh: (?:\d+: )?/[^ :]+: not found)"), {around(rocmTool, 10, quotesItsPathWhole)}},
          {sign("can't open file", R"(can't open file '[A-Z]:[^ '.]*':)"), {around(rocmTool, 10)}}},
         "hip-path-conflict|venv-moved"},

        {&kinds::pathNonAsciiLog,
         Status::Fail,
         {{sign("open database", "open database.{0,20}" + oddFolder)},
          {sign("cannot open|unable to open|failed to open|could not open|error opening|failed to create",
                "(?:open|opening|create) .{0,60}" + oddFolder, "no such file|denied|another process|no space")},
          {sign("failed to open gguf file", R"(GGUF file\W*$)"),
           {after(sign(".gguf", oddFolder, "no such file|denied"), 1)}},
          {sign("read vocab from|load model:|loading model", "(?:from|model).{0,10}" + oddFolder),
           {after(sign("access violation"), 15)}},
          {sign("no mapping for the unicode character exists")}}},
    };
}

} // namespace

Causes loadingCauses() {
    Causes causes = driverCauses();
    const Causes more = compilerCauses();
    causes.insert(causes.end(), more.begin(), more.end());
    return causes;
}

} // namespace tandem::logs
