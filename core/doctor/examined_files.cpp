#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/doctor/examination.h"
#include "core/env/path_list.h"
#include "core/gpu/catalogue.h"
#include "core/machine/programs.h"
#include "core/machine/stacks.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>

namespace tandem {
namespace {

using winpath::join;

// pip writes the interpreter's path into the last lines of a launcher.
constexpr qint64 launcherTail = 8192;

QStringList namesIn(const Host &host, const QString &folder, const QStringList &patterns, QDir::Filters kind) {
    return QDir(host.nativePath(folder)).entryList(patterns, kind, QDir::Name);
}

// Where Windows looks for a DLL that is not beside the program. A network folder can take minutes to answer.
QStringList searchFolders(const Examination &state) {
    const QString windows = state.view().variable("SystemRoot").value_or(QString());
    QStringList folders;
    for (const QString &entry : QStringList{join(windows, "System32"), windows} +
                                    PathList(state.view().variable(pathName).value_or(QString())).folders()) {
        const QString folder = winpath::clean(entry);
        if (winpath::hasDrive(folder) && !folders.contains(folder, Qt::CaseInsensitive))
            folders += folder;
    }
    return folders;
}

// Follows the imports as far as they are in the stack's own folder.
void walkImports(const Host &host, const Stack &stack, const QStringList &folders, Examination &state) {
    const QString bin = winpath::parent(stack.runtime);
    QStringList libraries{stack.runtime};
    for (const QString &name : namesIn(host, bin, {"hiprtc0*.dll", "*hipblas.dll", "rocblas.dll"}, QDir::Files))
        libraries += join(bin, name);
    for (qsizetype i = 0; i < libraries.size(); ++i) {
        const QString library = libraries[i];
        for (const QString &name : host.library(library).imports) {
            const auto holdsIt = [&](const QString &folder) {
                return QFile::exists(host.nativePath(join(folder, name)));
            };
            // API sets are no files.
            if (name.startsWith("api-ms-", Qt::CaseInsensitive) || name.startsWith("ext-ms-", Qt::CaseInsensitive))
                continue;
            if (holdsIt(bin) && stack.kind != Stack::Kind::Driver &&
                !libraries.contains(join(bin, name), Qt::CaseInsensitive))
                libraries += join(bin, name);
            else if (!holdsIt(bin) && std::ranges::none_of(folders, holdsIt))
                state.clues().missingImports[library] += name;
        }
    }
}

void examineLibraries(const Host &host, Examination &state) {
    const QStringList folders = searchFolders(state);
    for (const QString &folder : folders) {
        for (const QString &name : namesIn(host, folder, {"amdhip64*.dll"}, QDir::Files))
            state.clues().runtimeCopies += join(folder, name);
    }
    QStringList runtimes = state.clues().runtimeCopies;
    for (const Stack &stack : std::as_const(state.machine.stacks)) {
        runtimes += stack.runtime;
        walkImports(host, stack, folders, state);
    }
    for (const QString &runtime : std::as_const(runtimes))
        state.clues().libraryVersions.insert(winpath::key(runtime), host.library(runtime).version);
}

void examineBlas(const Host &host, const Stack &stack, Examination &state) {
    static const QRegularExpression kernelFile(R"(^TensileLibrary.*_(gfx[0-9a-f]+)\b)");
    const QString &site = state.machine.venv.sitePackages;
    QStringList folders;
    if (stack.kind == Stack::Kind::Venv) {
        for (const QString &name : namesIn(host, site, {"_rocm_sdk_libraries*"}, QDir::Dirs))
            folders += join(join(site, name), "bin\\rocblas");
    } else if (stack.kind != Stack::Kind::Driver) {
        folders += stack.kind == Stack::Kind::Sdk ? join(stack.root, "bin\\rocblas") : stack.root + "/rocblas";
    }
    BlasKernels kernels;
    for (const QString &folder : std::as_const(folders)) {
        for (QDirIterator files(host.nativePath(folder), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const auto match = kernelFile.match(files.nextFileInfo().fileName()); match.hasMatch()) {
                kernels.folder = folder;
                kernels.archs += match.captured(1);
            }
        }
    }
    kernels.archs.sort();
    kernels.archs.removeDuplicates();
    if (!kernels.archs.isEmpty())
        state.clues().blas.insert(stack.runtime, kernels);
}

void examineRocmFolders(const Host &host, Examination &state) {
    static const QRegularExpression namesFolder(R"(^(HIP_PATH(_\d+)?|ROCM_PATH|LLVM_PATH|HIP_DEVICE_LIB_PATH)$)");
    const StoredEnvironment &environment = state.machine.environment;
    const ShellEnvironment shell = environment.newShell();
    for (const Scope scope : {Scope::Machine, Scope::User}) {
        for (const auto &[name, value] : environment.in(scope).entries()) {
            const bool isList = isPathName(name) && state.isWindows();
            if (!isList && !name.toUpper().contains(namesFolder))
                continue;
            for (const QString &stored : isList ? PathList(value.text).folders() : QStringList{value.text}) {
                const QString text = value.type == StoredValue::Type::Expand ? expandReferences(stored, shell) : stored;
                const QString folder = state.isWindows() ? winpath::clean(text) : text;
                const bool isLocal = state.isWindows() ? winpath::hasDrive(folder) : folder.startsWith(u'/');
                // LLVM_PATH serves other compilers too.
                const bool isRocms = (!isList && name.toUpper() != u"LLVM_PATH") || looksLikeRocm(folder);
                if (isLocal && isRocms)
                    state.clues().rocmFolders +=
                        RocmFolder{scope,
                                   name,
                                   stored,
                                   folder,
                                   QFileInfo(host.nativePath(folder)).isDir(),
                                   !state.isWindows() || host.freeBytes(folder.left(3)).has_value()};
            }
        }
    }
}

QString lostPythonOf(const Host &host, const Venv &venv) {
    static const QRegularExpression interpreter(R"re((?:#!|'''exec' )"?([^"\r\n]*python[\w.]*)"?(?:\r?\n| "\$0"))re");
    for (const char *launcher : {"rocm-sdk", "pip"}) {
        QFile file(host.nativePath(venv.program(launcher)));
        if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(file.size() - launcherTail, 0)))
            continue;
        const QString python = interpreter.match(QString::fromUtf8(file.readAll().replace('\0', '\n'))).captured(1);
        if (!python.isEmpty() && !QFile::exists(python))
            return host.windowsPath(python);
    }
    return {};
}

void examinePip(const Host &host, Examination &state) {
    static const QRegularExpression setting(R"(^\s*(proxy|(?:extra[-_])?index[-_]url)\s*[=:]\s*(\S+))");
    QStringList files;
    for (const char *name : {"ProgramData", "UserProfile", "AppData"})
        files += join(state.view().variable(name).value_or(QString()), "pip\\pip.ini");
    files += {join(state.machine.venv.folder, "pip.ini"), state.view().variable("PIP_CONFIG_FILE").value_or(QString())};
    for (const QString &file : std::as_const(files)) {
        const Result<QString> text = winpath::hasDrive(file) ? readTextFile(host.nativePath(file)) : QString();
        for (const QString &line : text ? splitLines(*text) : QStringList()) {
            if (const QRegularExpressionMatch match = setting.match(line); match.hasMatch())
                state.clues().pipSettings += PipSetting{file, match.captured(1).replace(u'_', u'-'), match.captured(2)};
        }
    }
    state.clues().systemProxy = host.systemProxy().manualProxyFor(catalogue().indexes.first());
    const std::optional<QString> cache = state.view().variable("PIP_CACHE_DIR");
    for (const auto &folder : {state.view().variable("TEMP"), cache ? cache : state.view().variable("LocalAppData")}) {
        if (const auto free = folder && winpath::hasDrive(*folder) ? host.freeBytes(*folder) : std::nullopt)
            state.clues().scratchSpace.insert(folder->left(2).toUpper(), *free);
    }
}

} // namespace

void examineFiles(const Host &host, Examination &state) {
    examineRocmFolders(host, state);
    for (const Stack &stack : std::as_const(state.machine.stacks))
        examineBlas(host, stack, state);
    if (!state.isWindows())
        return;
    examineLibraries(host, state);
    ProgramListing programs;
    listPathPrograms(host, state.machine.environment, programs);
    state.clues().hipcc = resolveCommands(state.machine.environment, programs).value("hipcc");
    state.clues().lostPython = lostPythonOf(host, state.machine.venv);
    examinePip(host, state);
}

} // namespace tandem
