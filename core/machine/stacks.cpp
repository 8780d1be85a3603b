#include "core/machine/stacks.h"

#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/env/path_list.h"
#include "core/host/native.h"

#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

#include <algorithm>

namespace tandem {
namespace {

using winpath::join;

// What is built for an earlier HIP cannot use the libraries of this one.
constexpr int wheelsHipGeneration = 7;

// Without a name filter, for which Qt would compile a pattern each time and run it on all of System32.
QStringList filesIn(const Host &host, const QString &folder) {
    return QDir(host.nativePath(folder)).entryList(QDir::Files, QDir::Unsorted);
}

// Of amdhip64.dll, amdhip64_6.dll and amdhip64_7.dll, the newest sorts last.
QString newestDll(const QString &folder, QStringList names, QStringView prefix) {
    names.removeIf([prefix](const QString &name) {
        return !name.startsWith(prefix, Qt::CaseInsensitive) || !name.endsWith(u".dll", Qt::CaseInsensitive);
    });
    return names.isEmpty() ? QString() : join(folder, std::ranges::max(names));
}

Stack stackIn(const Host &host, Stack::Kind kind, const QString &root, const QString &bin) {
    const QStringList names = filesIn(host, bin);
    const QString tool = "hipInfo" + native::platform().programSuffix;
    const auto hipInfo =
        std::ranges::find_if(names, [&](const QString &name) { return name.compare(tool, Qt::CaseInsensitive) == 0; });
    return {.kind = kind,
            .root = root,
            .runtime = newestDll(bin, names, u"amdhip64"),
            .compiler = newestDll(bin, names, u"hiprtc0"),
            .hipInfo = hipInfo == names.end() ? QString() : join(bin, *hipInfo)};
}

QString sdkVersion(const Host &host, const QString &root) {
    static const QRegularExpression major(R"(HIP_VERSION_MAJOR=(\d+))");
    static const QRegularExpression minor(R"(HIP_VERSION_MINOR=(\d+))");
    const Result<QString> text = readTextFile(host.nativePath(join(root, "bin\\.hipVersion")));
    if (!text || !text->contains(major) || !text->contains(minor))
        return winpath::fileName(root);
    return major.match(*text).captured(1) + u'.' + minor.match(*text).captured(1);
}

// AMD's instructions for it set HIP_PATH too. Its clang is where the wheels have theirs, and not in bin.
bool isTheRockTarball(const Host &host, const QString &root) {
    return QFileInfo::exists(host.nativePath(join(root, R"(lib\llvm\bin)"))) &&
           !QFileInfo::exists(host.nativePath(join(root, "bin\\clang" + native::platform().programSuffix)));
}

// The SDK has no registry key. Its installer sets HIP_PATH and HIP_PATH_71, and by default uses Program Files.
QStringList sdkRoots(const Host &host, const StoredEnvironment &environment) {
    static const QRegularExpression variable(R"(^HIP_PATH(_\d+)?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression versionFolder(R"(^\d+\.\d+$)");
    QStringList roots;
    for (const Variables::Entry &entry : environment.machine.entries() + environment.user.entries()) {
        if (entry.first.contains(variable))
            roots += winpath::clean(expandReferences(entry.second.text, environment.builtIn));
    }
    const QString usual = join(environment.builtIn.value("PROGRAMFILES"), "AMD\\ROCm");
    for (const QString &name : QDir(host.nativePath(usual)).entryList(QDir::Dirs).filter(versionFolder))
        roots += join(usual, name);
    // A rewired HIP_PATH names some venv's tree.
    roots.removeIf([&](const QString &root) {
        return !winpath::hasDrive(root) || root.contains("\\_rocm_sdk_") || isTheRockTarball(host, root);
    });
    return roots;
}

// From the newest. HIP 5's have no runtime of their own.
QList<Stack> findSdks(const Host &host, const StoredEnvironment &environment) {
    QList<Stack> sdks;
    for (const QString &root : sdkRoots(host, environment)) {
        if (std::ranges::any_of(sdks, [&](const Stack &sdk) { return winpath::same(sdk.root, root); }))
            continue;
        sdks += stackIn(host, Stack::Kind::Sdk, root, join(root, "bin"));
        sdks.last().version = sdkVersion(host, root);
    }
    std::stable_sort(sdks.begin(), sdks.end(), [](const Stack &a, const Stack &b) {
        return QVersionNumber::fromString(a.version) > QVersionNumber::fromString(b.version);
    });
    return sdks;
}

QList<Stack> systemStacks(const Host &host) {
    QList<Stack> stacks;
    for (const QString &runtime : host.systemRuntimes()) {
        const QDir folder = QFileInfo(runtime).dir();
        const QStringList compilers =
            QDir(host.nativePath(folder.path())).entryList({"libhiprtc.so*"}, QDir::Files, QDir::Name);
        // An early HIP 5 has the compiler in the runtime.
        stacks += Stack{.kind = Stack::Kind::System,
                        .root = folder.path(),
                        .runtime = runtime,
                        .compiler = compilers.isEmpty() ? runtime : folder.filePath(compilers.last())};
    }
    return stacks;
}

} // namespace

std::optional<Stack> olderSdkInUse(const Host &host, const StoredEnvironment &environment) {
    const ShellEnvironment shell = environment.newShell();
    const QString named = shell.value("HIP_PATH");
    const PathList path(shell.value("PATH"));
    QList<Stack> sdks = findSdks(host, environment);
    sdks.removeIf([&](const Stack &sdk) { return filesIn(host, join(sdk.root, "bin")).isEmpty(); });
    for (const Stack &sdk : std::as_const(sdks)) {
        // Without the variable, apps take the newest that they find.
        const bool isDefault = named.isEmpty() ? sdk.root == sdks.first().root : winpath::same(named, sdk.root);
        const int major = QVersionNumber::fromString(sdk.version).majorVersion();
        if (major > 0 && major < wheelsHipGeneration && (isDefault || path.contains(join(sdk.root, "bin"))))
            return sdk;
    }
    return std::nullopt;
}

// The core package's runtime is the one that PyTorch loads.
std::optional<Stack> venvStackOf(const Host &host, const Venv &venv) {
    const QString core = join(venv.sitePackages, "_rocm_sdk_core");
    Stack own = stackIn(host, Stack::Kind::Venv, join(venv.sitePackages, "_rocm_sdk_devel"), join(core, "bin"));
    own.version = venv.rocmVersion();
    return own.runtime.isEmpty() ? std::nullopt : std::optional(own);
}

QList<Stack> findStacks(const Host &host, const StoredEnvironment &environment, const Venv &venv) {
    if (!host.isWindowsPc())
        return systemStacks(host);
    const Stack own = venvStackOf(host, venv).value_or(Stack());
    const QString system = join(environment.builtIn.value("SYSTEMROOT"), "System32");
    const Stack driver{
        .kind = Stack::Kind::Driver, .root = system, .runtime = newestDll(system, filesIn(host, system), u"amdhip64")};

    QList<Stack> stacks = QList<Stack>{own} + findSdks(host, environment) + QList<Stack>{driver};
    stacks.removeIf([](const Stack &stack) { return stack.runtime.isEmpty(); });
    return stacks;
}

bool looksLikeRocm(const QString &folder) {
    static const QRegularExpression name(R"(\\(_?rocm|therock|hip[-_ ]?sdk))",
                                         QRegularExpression::CaseInsensitiveOption);
    return winpath::clean(folder).contains(name);
}

} // namespace tandem
