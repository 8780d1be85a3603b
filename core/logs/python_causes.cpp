// PyTorch, pip and uv.
#include "core/logs/shared_signs.h"

#include "core/logs/findings.h"

#include <algorithm>

namespace tandem::logs {
namespace {

constexpr const char *pythonVersion =
    R"((?|python[ =:@-]{0,2}(?:version[ :=]{1,3})?["']?3\.(\d\d?)\b|python3(\d\d?)\b|\bpy(?:\.exe)? -(?:V:)?3\.(\d\d?)|)"
    R"((?:Using cached|Downloading) \S+-cp3(\d\d?)-cp3))";

// The 12 of Python 3.12.
int minorOf(const Hit &hit) {
    static const QRegularExpression version(pythonVersion, QRegularExpression::CaseInsensitiveOption);
    return captured(version, hit).toInt();
}

bool wheelIsForThatPython(const MatchContext &context) {
    static const QRegularExpression tag(R"(-cp3(\d\d?)-)");
    return captured(tag, context.line).toInt() == minorOf(context.other);
}

// The versions for which AMD's indexes have had PyTorch all along. Others came late, or went early.
bool isServed(const MatchContext &context) {
    const bool isRadeonRelease = std::ranges::any_of(context.evidence, [](const Hit &hit) {
        return hit.bytes.contains("repo.radeon.com") && hit.bytes.contains("windows");
    });
    const int minor = minorOf(context.other);
    return !context.other.bytes.contains("32 bit") && (isRadeonRelease ? minor == 12 : minor >= 11 && minor <= 13);
}

bool isNotServed(const MatchContext &context) {
    return !isServed(context);
}

bool namesOverlongPath(const MatchContext &context) {
    constexpr qsizetype maxPath = 260;
    static const QRegularExpression path(R"('([A-Za-z]:[^']*)')");
    return captured(path, context.line).replace("\\\\", "\\").size() >= maxPath;
}

bool isTypedAtUnixPrompt(const Line &line) {
    return line.hadUnixPrompt && !line.hadWindowsPrompt;
}

bool isTypedAtWindowsPrompt(const Line &line) {
    return line.hadWindowsPrompt;
}

Causes torchCauses() {
    const Sign otherBuild = sign(
        "+cpu|+cu1", R"((?:torch(?!vision|audio|sde)[^+]{0,30}|^\W*|version\W{1,3})\b\d\.\d+\.\d[\w.]*\+(?:cpu|cu1))",
        "uninstall|found existing|satisfies|distribution|collecting|downloading|cached|pip3? install|built for|"
        "requires|from versions|with CUDA [0-9]");
    const Sign rocmBuild = sign("+rocm", R"(torch(?!vision|audio)[^+]{0,30}\+rocm|^\W*[\d.a]+\+rocm)",
                                "uninstall|found existing|requires");
    const Sign noCuda = sign("torch not compiled with cuda enabled|found no nvidia driver");
    const Sign plainInstalled = sign("successfully installed", R"( torch-\d[\d.]*(?:\+cpu|\+cu\d+)?(?![\w.+]))");
    const Sign noAttention = sign("no available kernel|no viable backend for scaled_dot_product");
    const Condition notZluda = no(around(sign("zluda|directml"), 200));
    const Condition notForNvidiaGpu =
        no(around(sign("geforce|nvidia rtx|quadro|tesla "), 60,
                  [](const MatchContext &context) { return context.line.bytes.contains("+cu1"); }));

    return {
        {&kinds::torchNotRocmLog,
         Status::Fail,
         {{noCuda, {no(around(sign("caught exception"), 0))}},
          {noCuda, {no(around(sign("directml"), 200))}},
          {otherBuild, {around(shared().amd, 60), notZluda, notForNvidiaGpu, no(after(rocmBuild, 200))}},
          {otherBuild,
           {after(sign("false|device: cpu|not able to use gpu", R"(^\W*False|available\W+False|cpu|GPU)"), 6), notZluda,
            no(after(rocmBuild, 200))}},
          {sign("torch: cpu-only version installed"), {notZluda, no(after(rocmBuild, 200))}},
          {sign("+ torch==", R"(\+ torch==[\d.]+(?:\+cpu|\+cu\d+)?\W*$)"), {before(sign("- torch==", R"(\+rocm)"), 1)}},
          {plainInstalled,
           {before(sign("uninstalling torch-|uninstalled torch-", R"(\+rocm)"), 60), no(after(rocmBuild, 200))}}},
         "",
         &kinds::torchNotRocmLogGpus},

        {&kinds::torchPackagesMismatchedLog,
         Status::Fail,
         {{sign("operator torchvision::|operator torchaudio::", "does not exist|no such operator")},
          {sign("couldn't load custom c++ ops")},
          {sign("undefined symbol|entry point", R"(libtorchaudio|_torchaudio|torchvision[\\/]+_C\.)")},
          {sign("requires torch==", R"(torch(?:vision|audio) \S+ requires torch==\S+ but you have torch \S+\+rocm)")}}},

        {&kinds::torchDistributedMissingLog,
         Status::Fail,
         {{sign(
              "torch.distributed|_distributed_c10d|_c10d_init",
              R"(module \W+torch\.distributed\W+ has no attribute|No module named \W+torch\._C\._distributed|)"
              R"(cannot import name \S+ from \W+torch\.distributed['"]|has no attribute \W+_(?:c10d_init|distributed_c10d)|)"
              R"(Error: torch\.distributed is not available)")},
          {sign("distributed package doesn't have nccl built in"), {around(shared().amd, 200)}}}},

        {&kinds::attentionKernelMissingLog,
         Status::Fail,
         {{noAttention,
           {before(sign("sdp_utils.cpp", R"(hip[\\/]+sdp_utils)"), 60),
            no(before(sign("got query dtype|requires q,k,v|to be divisible|requires attn_mask"), 60))}},
          {noAttention, {before(sign("current amd gpu|navi31 gpu"), 60)}}}},

        {&kinds::consoleEncodingLog,
         Status::Fail,
         {{sign("codec can't", R"(['"](?:gbk|gb2312|gb18030|cp\d{3,4}|charmap|mbcs|big5|shift_jis|euc_kr)\W+codec)")},
          {sign("codec can't", R"(utf-?8\W+codec)"),
           {no(before(sign("pickle|json.load|read_csv|read_text|safetensors|yaml."), 8))}}}},
    };
}

// Neither ROCm's nor PyTorch's own, and with no version that it must have exactly.
bool isOrdinaryPackage(const QString &requirement) {
    static const QRegularExpression ordinary(R"(^(?!rocm|torch|amd|triton|pytorch)[a-z][\w.-]*(?:[<>][^=]|[<>]=|;|$))",
                                             QRegularExpression::CaseInsensitiveOption);
    return requirement.contains(ordinary);
}

// Several builds of one package need the same other one.
bool needsTheSame(const MatchContext &context) {
    static const QRegularExpression needed(R"(depends on (\S+))");
    const QString one = captured(needed, context.line);
    return context.line.line != context.other.line && one == captured(needed, context.other) &&
           (one.isEmpty() || isOrdinaryPackage(one));
}

bool lacksOrdinaryPackage(const MatchContext &context) {
    static const QRegularExpression lacked(R"((?|the requirement (\S+) \(from|Because (\S+) was not found))");
    return isOrdinaryPackage(captured(lacked, context.line));
}

std::vector<Proof> lackedDependencyProofs(const Sign &amdIndex, const Condition &indexAnswered) {
    const Sign conflict = sign("resolutionimpossible|conflicting dependencies|conflict is caused by");
    const Sign dependsOn = sign("depends on", R"(\+rocm\S* depends on)");
    const Sign lacked = sign("satisfies the requirement|was not found in the package",
                             R"(\(from (?:torch|rocm).*versions: none|Because \S+ was not)");
    return {
        {dependsOn,
         {after(dependsOn, 4, needsTheSame), around(conflict, 2000),
          no(before(sign("the user requested", "==|<"), 12))}},
        {sign("distributions available for your environment"),
         {before(sign("+rocm"), 12), no(after(sign("rocm|torch", R"(^(?:rocm|torch)[\w-]*$)"), 2))}},
        {lacked, {where(lacksOrdinaryPackage), indexAnswered, before(amdIndex, 60)}},
        {lacked, {where(lacksOrdinaryPackage), indexAnswered, around(sign("+rocm", R"(\+rocm\S*(?: depends|$))"), 2)}}};
}

Causes pipCauses() {
    const Sign python = sign("python 3|python3|python-3|python=3|python: 3|python@3|python version|py -|py.exe -|-cp3",
                             pythonVersion, "requires|require a different");
    const Sign wrongWheel = sign("is not a supported wheel on this platform", R"(-cp3\d+-)");
    const Sign linuxWheel = sign("is not a supported wheel on this platform", "linux");
    const Sign noTorch = sign("satisfies the requirement torch|no matching distribution found for torch",
                              R"(from versions: none|distribution found for torch\w*(?:\[\S*\])?\W*$)");
    const Sign someVersions = sign("from versions:", R"(from versions: (?!none|0\.1\.0\)))");
    const Sign amdIndex = sign("repo.amd.com|nightlies.amd.com|repo.radeon.com|cloudfront.net/v2");
    const Sign pytorchIndex = sign("download.pytorch.org/whl/", R"(pytorch\.org/whl/(?:\w+/)?rocm)");
    const Sign unixCommand = testedSign("pip install|pip3 install", isTypedAtUnixPrompt);
    const Sign windowsCommand = testedSign("pip install|pip3 install", isTypedAtWindowsPrompt);
    const Condition indexAnswered =
        no(before(sign("connection broken by|could not fetch url|read timed out|getaddrinfo failed"), 20));
    const Condition hasNoVersions = no(before(someVersions, 2));

    // pip tries again, and tries its other indexes. Trouble that it gets past is no cause.
    const Sign pipOutcome = sign("successfully installed|error: could not|no matching distribution");
    const Condition notInstalledAnyway = no(nearest(after(pipOutcome, 300, [](const MatchContext &context) {
        return context.other.text().contains(u"Successfully installed");
    })));
    const Sign proxy = sign("proxyerror|connect to proxy|your proxy appears to only use http|proxyconnect tcp|"
                            "missing dependencies for socks support|tunnel connection failed|proxyschemeunknown|"
                            "407 proxy authentication|check_hostname requires server_hostname|unsuccessful tunnel|"
                            "tunnel error:",
                            "", R"(^(?:except|raise|from|import|class) )");
    const char *networkCauses = "proxy-misconfigured|tls-verification-failed";

    return {
        {&kinds::pythonVersionUnsupportedLog,
         Status::Fail,
         {{wrongWheel,
           {nearest(around(python, 100, [](const MatchContext &context) { return !wheelIsForThatPython(context); }))}},
          {wrongWheel, {no(around(python, 100)), no(around(linuxWheel, 0))}},
          {wrongWheel, {no(around(python, 100)), no(around(shared().windows, 30)), no(before(windowsCommand, 30))}},
          {noTorch, {hasNoVersions, indexAnswered, before(amdIndex, 30), nearest(around(python, 100, isNotServed))}},
          {noTorch,
           {hasNoVersions, indexAnswered, before(pytorchIndex, 30), around(shared().linuxPaths, 30),
            nearest(around(python, 100, isNotServed))}},
          {sign("with a matching python abi|with a matching python version|with a matching python implementation")},
          // uv wraps its sentences anywhere, but starts each hint on a new line.
          {sign("you require cpython 3|the wheel is compatible with cpython")},
          {sign("requires a different python:")}},
         networkCauses},

        {&kinds::wrongPackageIndexLog,
         Status::Fail,
         {{noTorch,
           {hasNoVersions, indexAnswered, before(pytorchIndex, 30), no(before(unixCommand, 30)),
            no(before(shared().linuxPaths, 6))}},
          {noTorch, {hasNoVersions, indexAnswered, before(amdIndex, 30), nearest(around(python, 100, isServed))}},
          {sign("satisfies the requirement rocm|no matching distribution found for rocm",
                R"((?:requirement|for) rocm(?:-sdk[\w-]*)?(?![\w-]))"),
           {hasNoVersions, indexAnswered}},
          {sign("satisfies the requirement torch", R"(requirement torch\w*==\S+\+rocm)", R"(from versions:.*\+rocm)"),
           {indexAnswered, before(pytorchIndex, 30), around(shared().windows, 30),
            no(around(shared().linuxPaths, 30))}},
          {linuxWheel, {around(shared().windows, 30)}},
          {linuxWheel, {before(windowsCommand, 30)}},
          {sign("wheels with a matching platform tag|source distribution or wheel for the current platform|"
                "hint: wheels are available for"),
           {around(shared().amd, 30)}},
          {sign("was not found in the package registry|there are no versions of rocm",
                R"(\brocm(?:-sdk[\w-]*)?(?![\w-]))")}},
         "python-version-unsupported|proxy-misconfigured|tls-verification-failed",
         &kinds::wrongPackageIndexLogGpus},

        {&kinds::indexLacksDependencyLog, Status::Fail, lackedDependencyProofs(amdIndex, indexAnswered), networkCauses},

        {&kinds::rocmPackagesMismatchedLog,
         Status::Fail,
         {{sign("_rocm_sdk_libraries_gfx"),
           {before(sign("filenotfounderror|winerror 3]|winerror 2]|linkname"), 3),
            before(sign("_devel.py|rocm-sdk init|_rocm_sdk_devel|running init"), 20)}}},
         "long-paths-disabled"},

        {&kinds::longPathsDisabledLog,
         Status::Fail,
         {{sign("windows long path support|enable-long-paths|winerror 206]|(os error 206)|filename too long|"
                "filename or extension is too long|exceeds the os max path limit")},
          {sign("[errno 2]|[winerror 3]"), {where(namesOverlongPath)}},
          {sign("missing from devel", R"(missing from devel:.*[\w.-]{100})", "/")}}},

        {&kinds::proxyMisconfiguredLog, Status::Fail, {{proxy, {notInstalledAnyway}}}},

        {&kinds::tlsVerificationFailedLog,
         Status::Fail,
         {{sign("certificate_verify_failed|certificate verify failed|invalid peer certificate|"
                "certificate signed by unknown authority|ssl certificate problem"),
           {no(around(proxy, 0)), notInstalledAnyway}}}},

        {&kinds::diskFullLog,
         Status::Fail,
         {{sign("no space left on device|[errno 28]|winerror 112]|(os error 112)|not enough space on the disk", "",
                "inotify")}}},

        {&kinds::downloadHashMismatchLog,
         Status::Fail,
         {{sign("do not match the hashes"), {after(sign("expected sha256|expected md5"), 20)}},
          {sign("do not match the hashes|hash mismatch for")},
          {sign("expected sha256"), {after(sign("got ", R"(Got [0-9a-f]{64})"), 3)}}}},
    };
}

} // namespace

Causes pythonCauses() {
    Causes causes = torchCauses();
    const Causes more = pipCauses();
    causes.insert(causes.end(), more.begin(), more.end());
    return causes;
}

} // namespace tandem::logs
