#include "core/packages/installer.h"

#include "core/packages/python.h"
#include "core/packages/version.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace tandem {
namespace {

struct Installer {
    Q_DECLARE_TR_FUNCTIONS(Installer)
};

// Unpacking the devel package takes minutes on a slow disk, but not this long.
constexpr std::chrono::minutes toolTimeout{45};

Findings failure(const ProcessResult &result, const char *id, QList<Argument> arguments = {}) {
    if (result.end == ProcessResult::End::Cancelled)
        return {Finding::cancelled()};
    return {Finding::fail(id, std::move(arguments), result.evidence())};
}

// Turns pip's "Progress 1 of 2" lines into progress, and passes the others on.
Task pipTask(const Task &task) {
    Task pip = task;
    pip.onLine = [&task](const QString &line) {
        static const QRegularExpression progress(R"(^Progress (\d+) of (\d+)$)");
        const QRegularExpressionMatch match = progress.match(line);
        const qint64 done = match.captured(1).toLongLong();
        const qint64 total = match.captured(2).toLongLong();
        if (!match.hasMatch())
            task.print(line);
        if (total > 0) {
            task.report(Installer::tr("Downloading: %1 of %2").arg(formatBytes(done), formatBytes(total)),
                        static_cast<int>(done * 1000 / total));
        } else if (line.startsWith("Installing collected packages")) {
            task.report(Installer::tr("Unpacking the packages; this can take several minutes"));
        }
    };
    return pip;
}

} // namespace

QStringList missingPackages(const Venv &venv, const QStringList &archs) {
    QStringList missing;
    for (const char *package : {"rocm", "rocm-sdk-core", "rocm-sdk-devel"}) {
        if (venv.rocmVersion().isEmpty() || venv.packages.value(package) != venv.rocmVersion())
            missing += package;
    }
    for (const QString &arch : archs) {
        const QString device = "rocm-sdk-device-" + arch;
        if (!venv.hasKernelsFor(arch))
            missing += venv.packages.value(device, "-") == venv.rocmVersion() ? "rocm-sdk-libraries" : device;
    }
    missing.removeDuplicates();
    return missing;
}

Findings perform(const CreateVenv &action, Host &host, const Task &task) {
    task.report(Installer::tr("Creating the Python environment"));
    const QString folder = host.nativePath(action.venv);
    // The mark tells a venv that Tandem made from one that it found, and which is therefore not its to remove.
    if (QDir(folder).isEmpty()) {
        if (const Result<> marked = host.writeFile(folder + "/made-by-tandem", {}, false); !marked)
            return {marked.error()};
    }
    Command command = pythonCommand(host.nativePath(action.python), {"-I", "-X", "utf8", "-m", "venv", folder});
    command.timeout = toolTimeout;
    const ProcessResult result = runAloud(host, command, task);
    return result.succeeded() ? Findings() : failure(result, "venv-not-created", {action.venv});
}

Findings perform(const InstallRocm &action, Host &host, const Task &task) {
    task.report(Installer::tr("Installing ROCm %1").arg(action.version));
    const Venv before = readVenv(host, action.venv);
    const bool reportsProgress = !isOlderVersion(before.packages.value("pip"), "24.1");
    // -I would drop the variables that make pip's output prompt and UTF-8, so the options say it again.
    const Command pip = venvCommand(host, before, "python",
                                    {"-I", "-X", "utf8", "-u", "-m", "pip", "install", "--no-input",
                                     "--disable-pip-version-check", "--progress-bar", reportsProgress ? "raw" : "off",
                                     "--index-url", host.nativeUrl(action.index), action.requirement()});
    const ProcessResult result = runAloud(host, pip, pipTask(task));
    if (!result.succeeded())
        return failure(result, "pip-failed");

    // pip only warns about an extra that does not exist, and still reports success.
    const Venv after = readVenv(host, action.venv);
    QStringList missing = missingPackages(after, action.archs);
    if (missing.isEmpty() && after.rocmVersion() != action.version)
        missing += "rocm==" + action.version;
    return missing.isEmpty() ? Findings() : failure(result, "packages-missing", {missing.join(", ")});
}

Finding runRocmSdk(const Host &host, const Venv &venv, const QString &word, const Task &task) {
    Command command = venvCommand(host, venv, "rocm-sdk", {word});
    command.timeout = toolTimeout;
    const ProcessResult result = runAloud(host, command, task);
    if (!result.succeeded() || (word == u"version" && result.lastLine() != venv.rocmVersion()))
        return failure(result, "rocm-sdk-failed", {word}).first();
    return Finding::pass("rocm-sdk-passed", {word}, result.lastLine());
}

Finding judgeTargets(const Finding &answer, const QString &arch) {
    static const QRegularExpression separator("[;:]");
    const bool isMissing = answer.status == Status::Pass && !answer.evidence.split(separator).contains(arch);
    return isMissing ? Finding::fail("arch-not-in-build", {arch}, answer.evidence) : answer;
}

Findings perform(const TestRocm &action, Host &host, const Task &task) {
    const Venv venv = readVenv(host, action.venv);
    const std::pair<QString, QString> checks[] = {
        {"init", Installer::tr("Unpacking ROCm's compiler and headers; this can take several minutes")},
        {"version", Installer::tr("Checking ROCm's version")},
        {"targets", Installer::tr("Checking which GPUs this release knows")},
        {"test", Installer::tr("Running ROCm's own tests")}};
    Findings findings;
    for (const auto &[check, phase] : checks) {
        task.report(phase);
        Finding finding = runRocmSdk(host, venv, check, task);
        for (const QString &arch : check == u"targets" ? action.archs : QStringList())
            finding = judgeTargets(finding, arch);
        findings += finding;
        if (finding.status != Status::Pass)
            return findings;
    }
    if (const Result<> marked = markTested(host, venv); !marked)
        findings += marked.error();
    return findings;
}

} // namespace tandem
