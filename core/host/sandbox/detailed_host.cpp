#include "core/host/sandbox/detailed_host.h"

#include "core/base/win_path.h"
#include "core/host/native.h"
#include "core/host/sandbox/archives.h"
#include "core/host/sandbox/cached_json.h"
#include "core/host/sandbox/details.h"
#include "core/host/sandbox/python_stand_in.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tandem::sandbox {
namespace {

using End = ProcessResult::End;

ProcessResult answer(const Task &task, const QStringList &lines, End end = End::Exited, int exitCode = 0) {
    for (const QString &line : lines)
        task.print(line);
    return {.end = end, .exitCode = exitCode, .output = lines, .tail = lines};
}

ProcessResult blocked(const QString &program) {
    return {.tail = {program + ": An Application Control policy has blocked this file (simulated)"},
            .blockedProgram = program};
}

ProcessResult failAsProbe(const PretendRuntime &runtime, const QString &nativeEvidence, const Task &task) {
    const auto event = [](const Json &json) { return QStringList{QString::fromUtf8(dumpJson(json)).trimmed()}; };
    if (const auto error = probeErrorOf(runtime.fault)) {
        const QString message = runtime.evidence.isEmpty() ? "simulated fault" : runtime.evidence;
        return answer(
            task, event({{"event", "error"}, {"stage", error->first}, {"code", error->second}, {"message", message}}),
            End::Exited, 1);
    }
    if (runtime.fault == u"hip-dll-shadowed")
        return answer(task, event({{"event", "runtime"}, {"path", nativeEvidence}}));
    const End end = runtime.fault == u"probe-hung"      ? End::Hung
                    : runtime.fault == u"probe-missing" ? End::NotStarted
                                                        : End::Crashed;
    return answer(task, {runtime.evidence}, end, 1);
}

ProcessResult answerAsPython(const PretendPython &python, const Task &task) {
    if (python.version.isEmpty())
        return answer(task, {"Python was not found"}, End::Exited, 9009);
    const QStringList words{"python", python.version, python.fitsWheels ? native::platform().wheelTag : "win32",
                            python.makesVenvs ? "True" : "False"};
    return answer(task, {words.join(u' ')});
}

const QString mendedMark = QStringLiteral("tandem-simulated-mending.txt");

bool installsTorch(const Command &command) {
    return command.arguments.contains("install") && !command.arguments.contains("--dry-run") &&
           !command.arguments.filter(QRegularExpression(R"(^torch(\[|==))")).isEmpty();
}

bool isInBrokenVenv(const QString &nativeProgram) {
    const Result<QByteArray> config = readFile(QFileInfo(nativeProgram).absolutePath() + "/../pyvenv.cfg");
    return config && config->contains(brokenVenvLine);
}

} // namespace

DetailedHost::DetailedHost(const QString &nativeFolder, const QString &programFolder)
    : SandboxHost(nativeFolder, programFolder), m_profileFile(QFileInfo(nativeFolder + "/pc.json").absoluteFilePath()),
      m_isWindows(details().health.system == SystemKind::Windows) {}

Result<Details> DetailedHost::readDetails() const {
    return readCachedJson<parseDetails>(m_profileFile);
}

// readVariables() reports details that cannot be read.
Details DetailedHost::details() const {
    const Result<Details> read = readDetails();
    return read ? *read : Details();
}

QString DetailedHost::nativePath(const QString &path) const {
    return SandboxHost::nativePath(!m_isWindows && path.startsWith(u'/') ? "C:" + path : path);
}

QString DetailedHost::windowsPath(const QString &nativePath) const {
    const QString path = SandboxHost::windowsPath(nativePath);
    return !m_isWindows && winpath::hasDrive(path) ? path.mid(2).replace(u'\\', u'/') : path;
}

Health DetailedHost::health() const {
    return details().health;
}

LibraryFacts DetailedHost::library(const QString &path) const {
    return details().libraries.value(winpath::key(path));
}

QStringList DetailedHost::pythonCandidates() const {
    const std::optional<QList<PretendPython>> pythons = details().pythons;
    if (!pythons)
        return SandboxHost::pythonCandidates();
    QStringList paths;
    for (const PretendPython &python : *pythons)
        paths += python.path;
    return paths;
}

std::optional<qint64> DetailedHost::freeBytes(const QString &path) const {
    return details().drives.value(path.left(2).toUpper(), SandboxHost::freeBytes(path));
}

QStringList DetailedHost::systemRuntimes() const {
    QStringList paths;
    for (const PretendRuntime &runtime : m_isWindows ? QList<PretendRuntime>() : details().runtimes)
        paths += runtime.path;
    return paths;
}

ProxySettings DetailedHost::systemProxy() const {
    return {.servers = details().systemProxy};
}

ShellEnvironment DetailedHost::builtInVariables() const {
    ShellEnvironment variables = m_isWindows ? SandboxHost::builtInVariables() : ShellEnvironment();
    variables.insert(details().builtIn);
    return variables;
}

Result<Variables> DetailedHost::readVariables(Scope scope) const {
    const Result<Details> read = readDetails();
    return read ? SandboxHost::readVariables(scope) : read.error();
}

// On Linux the stored variables stand for Tandem's own, which its children inherit.
QProcessEnvironment DetailedHost::childEnvironment() const {
    const QString name = QStringLiteral("HSA_OVERRIDE_GFX_VERSION");
    QProcessEnvironment environment = SandboxHost::childEnvironment();
    environment.remove(name);
    if (details().isDriversRuntimeBroken)
        environment.insert("TANDEM_SIM_DRIVER_BROKEN", "1");
    const Result<Variables> own = m_isWindows ? Variables() : readVariables(Scope::User);
    if (own && own->value(name))
        environment.insert(name, own->text(name));
    return environment;
}

ProcessResult DetailedHost::runProbe(Command command, const PretendRuntime &runtime, const Task &task) const {
    if (runtime.fault == u"app-control-block")
        return blocked(command.program);
    if (!runtime.fault.isEmpty() && (!runtime.failsInExchange || command.arguments.contains("exchange")))
        return failAsProbe(runtime, nativePath(runtime.evidence), task);
    if (runtime.lists)
        command.variables.emplaceBack("TANDEM_SIM_LISTS", "only " + runtime.lists->join(u' '));
    return SandboxHost::run(command, task);
}

ProcessResult DetailedHost::run(const Command &command, const Task &task) const {
    if (task.isCancelled())
        return {.end = End::Cancelled};
    const Details pc = details();
    if (pc.blockedPrograms.contains(QFileInfo(command.program).completeBaseName(), Qt::CaseInsensitive))
        return blocked(command.program);
    for (const PretendRuntime &runtime : pc.runtimes) {
        if (command.arguments.mid(0, 2) == QStringList{"--runtime", nativePath(runtime.path)})
            return runProbe(command, runtime, task);
    }
    for (const PretendPython &python : pc.pythons.value_or(QList<PretendPython>())) {
        if (command.program == nativePath(python.path) && !isInStandInVenv(command.program))
            return command.arguments.contains("-c") ? answerAsPython(python, task) : runWithoutPython(command, task);
    }
    if (isInBrokenVenv(command.program))
        return answer(task, {"No Python at the path in pyvenv.cfg (simulated)"}, End::Exited, 103);
    const QString script =
        command.arguments.contains("-c") ? command.arguments.value(command.arguments.indexOf("-c") + 1) : QString();
    if (!pc.torchError.isEmpty() && (script.contains("torch") || installsTorch(command))) {
        // The profile's error lasts until PyTorch is installed again.
        const QDir venv(QFileInfo(command.program).absolutePath() + "/..");
        if (installsTorch(command))
            std::ignore = unpack({{mendedMark, pc.torchError.toUtf8()}}, venv.path());
        else if (const Result<QByteArray> mended = readFile(venv.filePath(mendedMark));
                 !mended || *mended != pc.torchError.toUtf8())
            return answer(task, {pc.torchError}, End::Exited, 1);
    }
    if (pc.torchDistributed && command.arguments.contains("--imports-only"))
        return answer(task, {*pc.torchDistributed ? R"({"distributed": true})" : R"({"distributed": false})"});
    return SandboxHost::run(command, task);
}

} // namespace tandem::sandbox
