#include "core/python/python.h"

#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"
#include "core/host/health.h"
#include "core/host/native.h"

#include <algorithm>

namespace tandem {
namespace {

QVersionNumber minorVersion(const Python &python) {
    return {python.version.majorVersion(), python.version.minorVersion()};
}

} // namespace

bool Python::hasOldVcRuntime() const {
    return !ownVcRuntime.isEmpty() && QVersionNumber::fromString(ownVcRuntime) < catalogue().vcRuntime;
}

bool Python::isUsable() const {
    const QVersionNumber minor = minorVersion(*this);
    return fitsWheels && makesVenvs && !hasOldVcRuntime() && minor >= catalogue().oldestPython &&
           minor <= catalogue().newestPython;
}

bool Python::isStoreStub() const {
    // Windows translates its sentence, so that alone is not enough.
    return version.isNull() && (evidence.contains("Python was not found") || evidence.contains("[exit status 9009]") ||
                                winpath::key(path).contains(R"(\MICROSOFT\WINDOWSAPPS\)"));
}

QString privatePythonProgram(const QString &root) {
    return winpath::join(privatePythonFolder(root), "python" + native::platform().programSuffix);
}

QStringList isolated(const QStringList &arguments) {
    return QStringList{"-I", "-X", "utf8"} + arguments;
}

Command pythonCommand(const QString &nativeProgram, QStringList arguments) {
    return {.program = nativeProgram,
            .arguments = std::move(arguments),
            .variables = {{"PYTHONUTF8", "1"},
                          {"PYTHONIOENCODING", "utf-8"},
                          {"PYTHONUNBUFFERED", "1"},
                          // Python's install manager would otherwise download a runtime just for being asked.
                          {"PYTHON_MANAGER_AUTOMATIC_INSTALL", "false"},
                          {"PYTHONHOME", std::nullopt},
                          {"PYTHONPATH", std::nullopt}},
            .printsUtf8 = true};
}

QString vcRuntimeBeside(const QString &python) {
    return winpath::join(winpath::parent(python), "msvcp140.dll");
}

Python askPython(const Host &host, const QString &path, const Task &task) {
    const QString question = "import sys, sysconfig, importlib.util as u; print('python', "
                             "'.'.join(map(str, sys.version_info[:3])), sysconfig.get_platform(), "
                             "bool(u.find_spec('venv') and u.find_spec('ensurepip')))";
    Command command = pythonCommand(host.nativePath(path), isolated({"-c", question}));
    command.timeout = std::chrono::seconds(60);
    const ProcessResult result = host.run(command, task.silent());
    QStringList words = result.lastLine().split(u' ');
    if (!result.succeeded() || words.size() != 4 || words[0] != u"python")
        return {.path = path, .evidence = path + ": " + result.evidence()};
    const QString vcRuntime = host.library(vcRuntimeBeside(path)).version;
    return {.path = path,
            .version = QVersionNumber::fromString(words[1]),
            .fitsWheels = words[2].replace(u'-', u'_') == native::platform().wheelTag,
            .makesVenvs = words[3] == u"True",
            .ownVcRuntime = vcRuntime,
            .evidence = path + ": " + words[1] + ", " + words[2] + (words[3] == u"True" ? "" : ", no venv module") +
                        (vcRuntime.isEmpty() ? QString() : ", msvcp140.dll " + vcRuntime)};
}

std::optional<Python> bestPython(const QList<Python> &pythons) {
    QList<Python> usable = pythons;
    usable.removeIf([](const Python &python) { return !python.isUsable(); });
    if (usable.isEmpty())
        return std::nullopt;
    return *std::ranges::min_element(usable, {}, [](const Python &python) {
        return std::abs(python.version.minorVersion() - catalogue().preferredPython.minorVersion());
    });
}

} // namespace tandem
