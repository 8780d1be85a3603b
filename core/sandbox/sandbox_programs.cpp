#include "core/base/text.h"
#include "core/host/native.h"
#include "core/python/python.h"
#include "core/python/winget.h"
#include "core/sandbox/archives.h"
#include "core/sandbox/profile.h"
#include "core/sandbox/python_stand_in.h"
#include "core/sandbox/sandbox_host.h"
#include "core/sandbox/stand_in_packages.h"
#include "core/sandbox/winget_stand_in.h"

#include <QDir>
#include <QRegularExpression>

// How SandboxHost runs programs.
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

ProcessResult SandboxHost::runProbe(Command command, const PretendRuntime &runtime, const Task &task) const {
    if (runtime.fault == u"app-control-block")
        return blocked(command.program);
    if (!runtime.fault.isEmpty() && (!runtime.failsInExchange || command.arguments.contains("exchange")))
        return failAsProbe(runtime, nativePath(runtime.evidence), task);
    if (runtime.lists)
        command.variables.emplaceBack("TANDEM_SIM_LISTS", "only " + runtime.lists->join(u' '));
    return Host::run(command, task);
}

std::optional<ProcessResult> SandboxHost::runAsProfileSays(const Command &command, const Task &task) const {
    const Details pc = profile().details;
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
            std::ignore = unpack({{mendedMark, pc.torchError.toUtf8()}},
                                 command.arguments.value(command.arguments.indexOf("--prefix") + 1));
        else if (const Result<QByteArray> mended = readFile(venv.filePath(mendedMark));
                 !mended || *mended != pc.torchError.toUtf8())
            return answer(task, {pc.torchError}, End::Exited, 1);
    }
    if (pc.torchDistributed && command.arguments.contains("--imports-only"))
        return answer(task, {*pc.torchDistributed ? R"({"distributed": true})" : R"({"distributed": false})"});
    return std::nullopt;
}

const QString &SandboxHost::realPython() const {
    std::call_once(m_pythonSought, [this] {
        const std::unique_ptr<Host> real = realHost(programFolder());
        for (const QString &candidate : real->pythonCandidates()) {
            if (m_realPython.isEmpty() && askPython(*real, candidate, {}).isUsable())
                m_realPython = candidate;
        }
    });
    return m_realPython;
}

QProcessEnvironment SandboxHost::childEnvironment() const {
    static const QRegularExpression realPcOnly("^(PIP_|HIP_|ROCM_|ROCR_|CUDA_VISIBLE|LLVM_PATH)");
    QProcessEnvironment environment = Host::childEnvironment();
    for (const QString &name : environment.keys()) {
        if (name.toUpper().contains(realPcOnly))
            environment.remove(name);
    }
    for (const char *name : {"TMP", "TEMP", "TMPDIR"})
        environment.insert(name, QDir::toNativeSeparators(m_folder + "/tmp"));
    environment.insert("PIP_NO_CACHE_DIR", "1");
    environment.insert("TANDEM_SIM_PC", m_folder + "/pc.json");
    if (profile().details.isDriversRuntimeBroken)
        environment.insert("TANDEM_SIM_DRIVER_BROKEN", "1");
    // On Linux the stored variables stand for Tandem's own, which its children inherit.
    const QString overrideName = QStringLiteral("HSA_OVERRIDE_GFX_VERSION");
    environment.remove(overrideName);
    const Result<Variables> own = m_isWindows ? Variables() : readVariables(Scope::User);
    if (own && own->value(overrideName))
        environment.insert(overrideName, own->text(overrideName));
    return environment;
}

ProcessResult SandboxHost::runWithoutPython(const Command &command, const Task &task) const {
    const Result<Profile> pc = readProfile();
    return pc ? runPythonStandIn(command, *pc, programFolder(), m_folder + "/tmp", task)
              : ProcessResult{.tail = {pc.error().message()}};
}

ProcessResult SandboxHost::run(const Command &command, const Task &task) const {
    if (task.isCancelled())
        return {.end = End::Cancelled};
    if (const std::optional<ProcessResult> scripted = runAsProfileSays(command, task))
        return *scripted;
    if (command.program == nativePath(wingetProgram(*this)))
        return runWingetStandIn(command, m_folder + "/pc.json", task);
    const bool isBasePython =
        command.program == nativePath(pretendPython()) || QFileInfo(command.program).dir().exists(standInPythonMark);
    if ((isBasePython && realPython().isEmpty()) || isInStandInVenv(command.program))
        return runWithoutPython(command, task);
    Command real = command;
    if (isBasePython)
        real.program = realPython();
    return Host::run(real, task);
}

} // namespace tandem::sandbox
