#include "core/python/installer.h"

#include "core/base/contexts.h"
#include "core/base/win_path.h"
#include "core/fetch/archive.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/gpu/catalogue.h"
#include "core/host/files.h"
#include "core/python/findings.h"
#include "core/python/python.h"
#include "core/python/roots.h"
#include "core/python/test_record.h"
#include "core/python/users_files.h"

#include <QDir>
#include <QRegularExpression>

namespace tandem {
namespace {

// Unpacking the devel package takes minutes on a slow disk, but not this long.
constexpr std::chrono::minutes toolTimeout{45};

/// By the last lines of Python's unittest, which succeeds when it skips every test.
bool ranNoTest(const QString &tail) {
    static const QRegularExpression summary(R"(^Ran (?:0 tests|(\d+) tests? .*\nOK \(skipped=\1\)))",
                                            QRegularExpression::MultilineOption);
    return tail.contains(summary);
}

/// From a heading of unittest's report, such as "FAIL: testConsoleScripts (module.Class) [hipInfo]".
QString failedTestIn(const QString &line) {
    static const QRegularExpression heading(R"(^(?:FAIL|ERROR): (\w+) \([\w.]+\)( \[.*\])?)");
    const QRegularExpressionMatch match = heading.match(line);
    return match.captured(1) + match.captured(2);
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

OperationRecord describe(const FetchPython &action) {
    return {"fetch-python",
            {"Plan",
             QT_TRANSLATE_NOOP("Plan", "Download Python %1 into %2, for Tandem's use only"),
             {catalogue().privatePythonVersion.toString(), privatePythonFolder(action.root)}},
            Undo::ByUninstall};
}

Findings perform(const FetchPython &action, Host &host, const Task &task) {
    const RemoteFile archive = host.nativeFile(catalogue().privatePython);
    if (const Result<> fetched = download(host, {archive}, cacheFolder(host), task); !fetched)
        return {fetched.error()};

    if (const Result<> noted = noteRoot(host, action.root); !noted)
        return {noted.error()};
    task.report(InstallerText::tr("Unpacking Python"));
    // The archive holds one folder, python. Its mark comes first, so that what a cancel leaves is known as Tandem's.
    const QString folder = host.nativePath(privatePythonFolder(action.root));
    const QString staging = folder + "/unpacking";
    Result<> done = removeTree(folder, task, ownFolderMark);
    done = done ? host.writeFile(folder + u'/' + ownFolderMark, {}, false) : done;
    done = done ? unpackArchive(cacheFolder(host) + u'/' + archive.name, staging, task) : done;
    // The program goes last, so that a Python which answers is a whole one.
    const QString program = winpath::fileName(privatePythonProgram(action.root));
    QStringList names = QDir(staging + "/python").entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    std::ranges::stable_partition(names, [&](const QString &name) { return name != program; });
    for (const QString &name : std::as_const(names))
        done = done ? moveInto(staging + "/python/" + name, folder + u'/' + name) : done;
    done = done ? removeTree(staging, task) : done;
    if (!done)
        return {done.error()};
    const Python python = askPython(host, privatePythonProgram(action.root), task);
    if (task.isCancelled())
        return {Finding::cancelled()};
    return {python.isUsable() ? Finding::pass(kinds::pythonFound, {python.version.toString()}, python.path)
                              : Finding::fail(kinds::pythonNotWorking, {python.path}, python.evidence)};
}

OperationRecord describe(const RemoveFolder &action) {
    OperationRecord record(
        "remove-folder",
        {"Plan", QT_TRANSLATE_NOOP("Plan", "Delete %1 (%2)"), {action.path, formatBytes(action.bytes)}},
        Undo::Impossible);
    record.freesSpace = true;
    return record;
}

Findings perform(const RemoveFolder &action, Host &host, const Task &task) {
    task.report(InstallerText::tr("Deleting %1").arg(action.path));
    // Looked at again, since a file may have come after the plan was made.
    const FolderContents contents = sortContents(host, action.path, action.kind, task);
    const Bytes freed{bytesIn(action.nativePath, task) - contents.usersBytes};
    // The mark stays with the user's files, so that what a later install puts there can be removed too.
    const QStringList spared = contents.usersFiles + QStringList{QDir(action.nativePath).filePath(ownFolderMark)};
    // The records go last. Without them, what an interrupted run leaves would pass for the user's.
    Result<> removed =
        contents.records.isEmpty() ? Result<>() : removeAllBut(action.nativePath, spared + contents.records, task);
    if (contents.usersFiles.isEmpty()) {
        removed = removed ? removeTree(action.nativePath, task, ownFolderMark) : removed;
        // The install folder goes only if nothing else is in it.
        if (action.kind != RemoveFolder::Kind::Cache)
            QDir().rmdir(host.nativePath(winpath::parent(action.path)));
        return {removed ? Finding::pass(kinds::folderRemoved, {action.path, freed}) : removed.error()};
    }
    removed = removed ? removeAllBut(action.nativePath, spared, task) : removed;
    return {removed ? Finding::pass(kinds::folderRemovedPartly, {action.path, freed}) : removed.error()};
}

OperationRecord describe(const CreateVenv &action) {
    OperationRecord record("create-venv",
                           {"Plan",
                            QT_TRANSLATE_NOOP("Plan", "Create a Python environment in %1, using %2"),
                            {action.venv, action.python}},
                           Undo::ByUninstall);
    record.plainSentence = {
        "Plan", QT_TRANSLATE_NOOP("Plan", "Make a place for ROCm in %1"), {winpath::parent(action.venv)}};
    return record;
}

Findings perform(const CreateVenv &action, Host &host, const Task &task) {
    task.report(InstallerText::tr("Creating the Python environment"));
    const QString folder = host.nativePath(action.venv);
    if (const Result<> noted = noteRoot(host, winpath::parent(action.venv)); !noted)
        return {noted.error()};
    if (QDir(folder).isEmpty()) {
        if (const Result<> marked = host.writeFile(folder + u'/' + ownFolderMark, {}, false); !marked)
            return {marked.error()};
    }
    Command command = pythonCommand(host.nativePath(action.python), isolated({"-m", "venv", "--without-pip", folder}));
    command.timeout = toolTimeout;
    const ProcessResult result = runAloud(host, command, task);
    return result.succeeded() ? Findings() : Findings{failure(result, kinds::venvNotCreated, {action.venv})};
}

Finding runRocmSdk(const Host &host, const Venv &venv, const QString &word, const Task &task) {
    Command command = rocmSdkCommand(host, venv, {word});
    // hipconfig prints in Windows' code page, which AMD's tests cannot decode in UTF-8 mode.
    if (word == u"test")
        command.variables.emplaceBack("PYTHONUTF8", "0");
    command.timeout = toolTimeout;
    QStringList failedTests;
    Task reading = task;
    reading.onLine = [&](const QString &line) {
        task.print(line);
        if (const QString name = failedTestIn(line); !name.isEmpty() && !failedTests.contains(name))
            failedTests += name;
    };
    const ProcessResult result = runAloud(host, command, reading);
    if (result.succeeded() && word == u"test" && ranNoTest(result.tail.join(u'\n')))
        return Finding::skipped(kinds::rocmSdkRanNothing, {}, result.tail.join(u'\n'));
    if (result.succeeded() && (word != u"version" || result.lastLine() == venv.rocmVersion()))
        return Finding::pass(kinds::rocmSdkPassed, {word}, result.lastLine());
    if (word == u"init" || word == u"version" || result.end == ProcessResult::End::Cancelled)
        return failure(result, kinds::rocmSdkFailed, {word});
    return failedTests.isEmpty()
               ? Finding::warn(kinds::rocmSdkFailedHarmless, {word}, result.evidence())
               : Finding::warn(kinds::rocmSdkFailedTests, {failedTests.join(", ")}, result.evidence());
}

Finding judgeTargets(const Finding &answer, const QString &arch) {
    static const QRegularExpression separator("[;:]");
    const bool isMissing = answer.status == Status::Pass && !answer.evidence.split(separator).contains(arch);
    return isMissing ? Finding::warn(kinds::archNotInBuildUnlisted, {arch}, answer.evidence) : answer;
}

OperationRecord describe(const TestRocm &) {
    return {"test-rocm",
            {"Plan", QT_TRANSLATE_NOOP("Plan", "Unpack ROCm's compiler, and run ROCm's own tests")},
            Undo::ByUninstall};
}

Findings perform(const TestRocm &action, Host &host, const Task &task) {
    const Venv venv = readVenv(host, action.venv);
    const std::pair<QString, QString> checks[] = {
        {"init", InstallerText::tr("Unpacking ROCm's compiler and headers; this can take several minutes")},
        {"version", InstallerText::tr("Checking ROCm's version")},
        {"targets", InstallerText::tr("Checking which GPUs this release knows")},
        {"test", InstallerText::tr("Running ROCm's own tests")}};
    Findings findings;
    for (const auto &[check, phase] : checks) {
        task.report(phase);
        Finding finding = runRocmSdk(host, venv, check, task);
        for (const QString &arch : check == u"targets" ? action.archs : QStringList())
            finding = judgeTargets(finding, arch);
        finding.check = check == u"test" ? "rocm-test" : "";
        findings += finding;
        if (finding.status == Status::Fail || check == u"test")
            noteRocmSdkResult(host, venv, finding);
        if (outcomeOf({finding}) != Outcome::Done)
            return findings;
    }
    if (const Result<> marked = markTested(host, venv); !marked)
        findings += marked.error();
    return findings;
}

} // namespace tandem
