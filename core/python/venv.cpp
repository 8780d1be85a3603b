#include "core/python/venv.h"
#include "core/python/aside.h"

#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"
#include "core/gpu/probe_client.h"
#include "core/host/health.h"
#include "core/host/native.h"
#include "core/python/python.h"
#include "core/python/records.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace tandem {
namespace {

using winpath::join;

constexpr std::chrono::seconds answerTimeout{120};

QString noteName(const QString &name) {
    return "tandem-" + name + ".txt";
}

QString noteFile(const Host &host, const Venv &venv, const QString &name) {
    return host.nativePath(join(venv.folder, noteName(name)));
}

QByteArray packageList(const Venv &venv, bool withTorch) {
    QByteArray list;
    for (const auto &[name, version] : venv.packages.asKeyValueRange()) {
        if (isAmdPackage(name) && (withTorch || name.startsWith("rocm")))
            list += (name + "==" + version + u'\n').toUtf8();
    }
    return list;
}

void readNotes(const Host &host, Venv &venv) {
    const auto note = [&](const QString &name) {
        const Result<QByteArray> bytes = readFile(noteFile(host, venv, name));
        return bytes ? std::optional(*bytes) : std::nullopt;
    };
    venv.tested = note("tested") == packageList(venv, false);
    venv.torchTested = note("torch-tested") == packageList(venv, true);
    venv.index = QString::fromUtf8(note("index").value_or(QByteArray())).trimmed();
    venv.unfinished = QString::fromUtf8(note("installing").value_or(QByteArray())).split(u'\n', Qt::SkipEmptyParts);
}

// Such as python_embeded, or an environment of conda's.
void readWholePython(const Host &host, Venv &venv) {
    static const QRegularExpression numbered(R"(^python(3)(\d+)\.(?:dll|_pth|zip)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression findsPackages(R"(^(import site|[^#\n]*site-packages))",
                                                  QRegularExpression::MultilineOption);
    const QDir folder(host.nativePath(venv.folder));
    const QStringList files = folder.entryList(QDir::Files, QDir::Unsorted);
    for (const QString &name : files) {
        if (const QRegularExpressionMatch match = numbered.match(name); match.hasMatch())
            venv.pythonVersion = QVersionNumber(3, match.captured(2).toInt());
        if (QStringList{"python.exe", "python" + native::platform().programSuffix}.contains(name, Qt::CaseInsensitive))
            venv.interpreter = join(venv.folder, name);
        if (name.endsWith("._pth", Qt::CaseInsensitive)) {
            const Result<QString> paths = readTextFile(folder.filePath(name));
            venv.isEmbedded = true;
            venv.ignoresPackages = paths && !paths->contains(findsPackages);
        }
    }
    // A venv's Scripts has a python.exe too, and nothing else of a Python.
    const bool isWhole = venv.isEmbedded || folder.exists("Lib") || folder.exists("lib");
    venv.exists = isWhole && (!venv.interpreter.isEmpty() || folder.exists("conda-meta"));
    if (!venv.exists)
        venv.interpreter.clear();
}

ProcessResult ask(const Host &host, Command command, const Task &task) {
    command.timeout = answerTimeout;
    return host.run(command, task.silent());
}

} // namespace

bool Venv::hasKernelsFor(const QString &arch) const {
    const Catalogue::Model *model = catalogue().byArch(arch);
    const auto has = [this](const QString &name) {
        return packages.contains(normalisedName(name)) && packages.value(normalisedName(name)) == rocmVersion();
    };
    if (has("rocm-sdk-libraries") && has("rocm-sdk-device-" + arch))
        return true;
    if (!model)
        return false;
    // Some families were first built for their cards alone, as gfx110X-dgpu was.
    const QString cardsOnly = model->family.section(u'-', 0, 0) + "-dgpu";
    return has("rocm-sdk-libraries-" + model->family) ||
           (model->kind == GpuKind::Discrete && has("rocm-sdk-libraries-" + cardsOnly));
}

QString Venv::program(const QString &name) const {
    return name == u"python" && !interpreter.isEmpty() ? interpreter
                                                       : join(scripts, name + native::platform().programSuffix);
}

QString venvFolder(const QString &root) {
    return join(root, ".venv");
}

bool isAmdPackage(const QString &name) {
    static const QRegularExpression amds("^(rocm($|-sdk-)|amd-torch|torch(vision|audio)?$)");
    return name.contains(amds);
}

QString normalisedName(const QString &package) {
    static const QRegularExpression separators("[-_.]+");
    return package.toLower().replace(separators, "-");
}

QString packageOfRecord(const QString &folderName) {
    return normalisedName(folderName.section(u'.', 0, -2).section(u'-', 0, -2));
}

// pip writes RECORD last, so a package without one is only half there. It renames with "~" what it removes.
QMap<QString, QString> packagesIn(const QString &nativeSite) {
    QMap<QString, QString> packages;
    const QDir site(nativeSite);
    for (const QString &name : site.entryList({"*.dist-info"}, QDir::Dirs)) {
        if (!name.startsWith(u'~') && site.exists(name + "/RECORD"))
            packages.insert(packageOfRecord(name), name.section(u'.', 0, -2).section(u'-', -1));
    }
    return packages;
}

Venv readVenv(const Host &host, const QString &folder) {
    Venv venv{.folder = folder,
              .scripts = join(folder, native::platform().scriptsFolder),
              .sitePackages = join(folder, native::sitePackages(host.nativePath(folder)))};
    if (const Result<QString> config = readTextFile(host.nativePath(join(folder, "pyvenv.cfg")))) {
        static const QRegularExpression home(R"(^home\s*=(.*)$)", QRegularExpression::MultilineOption);
        // uv and virtualenv write "version_info".
        static const QRegularExpression version(R"(^version(?:_info)?\s*=\s*(\d+\.\d+))",
                                                QRegularExpression::MultilineOption);
        venv.exists = true;
        venv.pythonVersion = QVersionNumber::fromString(version.match(*config).captured(1));
        venv.basePythonFolder = home.match(*config).captured(1).trimmed();
    } else {
        readWholePython(host, venv);
    }
    venv.packages = packagesIn(host.nativePath(venv.sitePackages));
    const Result<AsideState> aside = readAside(host, folder);
    venv.isTorn = aside && aside->swap;
    readNotes(host, venv);
    return venv;
}

Venv surveyVenv(const Host &host, const QString &folder, const Task &task) {
    Venv venv = readVenv(host, folder);
    if (!venv.basePythonFolder.isEmpty())
        venv.baseVcRuntime = host.library(join(host.windowsPath(venv.basePythonFolder), "msvcp140.dll")).version;
    // Asking for the root while the devel archive is still there would unpack it, and a survey changes nothing.
    const bool isPacked = isDevelPacked(host.nativePath(venv.sitePackages));
    if (!isPacked && venv.exists && !venv.rocmVersion().isEmpty()) {
        const ProcessResult root = ask(host, rocmSdkCommand(host, venv, {"path", "--root"}), task);
        if (root.succeeded() && QFileInfo(root.lastLine()).isDir())
            venv.sdkRoot = winpath::clean(host.windowsPath(root.lastLine()));
        else
            venv.trouble = root.evidence();
    }
    venv.pythonWorks = !venv.sdkRoot.isEmpty();
    if (venv.exists && !venv.pythonWorks) {
        const ProcessResult python =
            ask(host, venvCommand(host, venv, "python", isolated({"-c", "import site"})), task);
        venv.pythonWorks = python.succeeded();
        if (!venv.pythonWorks)
            venv.trouble = python.evidence();
    }
    return venv;
}

Result<> markTested(Host &host, const Venv &venv) {
    return host.writeFile(noteFile(host, venv, "tested"), packageList(venv, false), false);
}

Result<> markTorchTested(Host &host, const Venv &venv) {
    return host.writeFile(noteFile(host, venv, "torch-tested"), packageList(venv, true), false);
}

Result<> markIndex(Host &host, const QString &nativeFolder, const QString &index) {
    return host.writeFile(nativeFolder + u'/' + noteName("index"),
                          QUrl(index).toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveQuery), false);
}

Command venvCommand(const Host &host, const Venv &venv, const QString &program, QStringList arguments) {
    Command command = pythonCommand(host.nativePath(venv.program(program)), std::move(arguments));
    command.pathFront = {host.nativePath(venv.scripts)};
    command.variables += unmaskedCommand({}).variables;
    // The first four mislead ROCm's tools; the others would send packages somewhere other than the venv.
    for (const char *name :
         {"HIP_PATH", "ROCM_PATH", "LLVM_PATH", "ROCM_SDK_TARGET_FAMILY", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"})
        command.variables.emplaceBack(name, std::nullopt);
    command.variables.emplaceBack("PIP_USER", "0");
    return command;
}

Command rocmSdkCommand(const Host &host, const Venv &venv, const QStringList &arguments) {
    Command command = venvCommand(host, venv, "python", QStringList{"-m", "rocm_sdk"} + arguments);
    // Keeps the current folder's modules out. -I would too, but would also drop the variables that set the encoding.
    command.variables.emplaceBack("PYTHONSAFEPATH", "1");
    return command;
}

} // namespace tandem
