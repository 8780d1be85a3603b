#include "core/launch/build.h"

#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"
#include "core/gpu/findings.h"
#include "core/gpu/probe_client.h"
#include "core/host/findings.h"
#include "core/host/native.h"
#include "core/launch/findings.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace tandem {
namespace {

using winpath::join;

constexpr std::chrono::minutes buildTimeout{30};

QString scratchPattern(const Host &host) {
    QDir().mkpath(host.dataFolder());
    return host.dataFolder() + "/build-XXXXXX";
}

Result<> writeScratch(const QTemporaryDir &folder, const QString &name, const QByteArray &content) {
    QFile file(folder.filePath(name));
    if (folder.isValid() && file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush())
        return {};
    return Finding::fail(kinds::writeFailed,
                         {file.fileName(), folder.isValid() ? file.errorString() : folder.errorString()});
}

// hipcc is never used: it fails on a path with a space, and AMD is retiring it.
Command clangCommand(const Host &host, const GpuTarget &target, const SystemInfo &system) {
    const Stack &stack = target.stack;
    const bool isSdk = stack.kind == Stack::Kind::Sdk;
    const QString bin = join(stack.root, isSdk ? "bin" : R"(lib\llvm\bin)");
    const QString suffix = native::platform().programSuffix;
    const auto option = [&](const char *name, const QString &path) { return name + host.nativePath(path); };

    Command command = commandOnGpu(host, target);
    command.program = host.nativePath(join(bin, "clang" + suffix));
    command.timeout = buildTimeout;
    command.printsUtf8 = true;
    command.pathFront += host.nativePath(join(system.msvcFolder, R"(bin\Hostx64\x64)"));
    // Without a target, clang builds for gfx906.
    command.arguments = {"--driver-mode=g++", "-O2",          "--offload-arch=" + target.gpu.arch,
                         "--hip-link",        "-fuse-ld=lld", option("--ld-path=", join(bin, "lld-link" + suffix))};
    if (!isSdk)
        command.arguments += option("--hip-device-lib-path=", join(stack.root, R"(lib\llvm\amdgcn\bitcode)"));
    // Named outright, so that it needs no developer shell; and last, because clang has wrappers for some of them.
    command.arguments +=
        {option("-idirafter", join(system.msvcFolder, "include")), option("-L", join(system.msvcFolder, R"(lib\x64)"))};
    const QString kit = system.windowsSdkVersion + u'\\';
    for (const char *part : {"ucrt", "um", "shared", "winrt"})
        command.arguments += option("-idirafter", join(system.windowsSdkFolder, "Include\\" + kit + part));
    for (const char *part : {R"(ucrt\x64)", R"(um\x64)"})
        command.arguments += option("-L", join(system.windowsSdkFolder, "Lib\\" + kit + part));
    return command;
}

// Windows looks beside a program, and then in System32, before PATH. Without the copies it would test the driver's.
Result<> copyRuntime(const Host &host, const Stack &stack, const QTemporaryDir &folder) {
    const QDir bin(host.nativePath(winpath::parent(stack.runtime)));
    for (const QString &name : bin.entryList({"amdhip64*.dll", "amd_comgr*.dll", "rocm_kpack.dll"}, QDir::Files)) {
        if (QFile file(bin.filePath(name)); !file.copy(folder.filePath(name)))
            return Finding::fail(kinds::writeFailed, {folder.filePath(name), file.errorString()});
    }
    return {};
}

} // namespace

QString programFor(const QString &source) {
    const QFileInfo file(source);
    return QDir::toNativeSeparators(file.absoluteDir().filePath(file.completeBaseName() + ".exe"));
}

Finding buildProgram(const Host &host, const GpuTarget &target, const QString &source, const QString &program,
                     const Task &task) {
    const QFileInfo file(source);
    const Result<QString> text = readTextFile(source, Unicode::Required);
    if (!text)
        return text.error();
    const SystemInfo system = host.system(task);
    if (system.msvcVersion.isEmpty() || system.windowsSdkVersion.isEmpty())
        return Finding::fail(kinds::buildNeedsMsvc);

    Command command = clangCommand(host, target, system);
    QString input = file.absoluteFilePath();
    // clang reads only UTF-8, so a file that was saved otherwise is built from a copy.
    std::optional<QTemporaryDir> scratch;
    if (const Result<QByteArray> bytes = readFile(source); !bytes || !bytes->endsWith(text->toUtf8())) {
        if (const Result<> written =
                writeScratch(scratch.emplace(scratchPattern(host)), file.fileName(), text->toUtf8());
            !written)
            return written.error();
        input = scratch->filePath(file.fileName());
        command.arguments += "-I" + QDir::toNativeSeparators(file.absolutePath());
    }
    const QString output = QDir::toNativeSeparators(QFileInfo(program).absoluteFilePath());
    command.arguments += {"-x", "hip", QDir::toNativeSeparators(input), "-o", output};

    task.report(QCoreApplication::translate("Step", "Building %1 for %2").arg(file.fileName(), target.gpu.arch));
    const ProcessResult result = runAloud(host, command, task);
    if (!result.succeeded() || !QFile::exists(output))
        return failure(result, kinds::buildFailed, {file.fileName(), target.stack.phrase()});
    return Finding::pass(kinds::programBuilt, {output, target.gpu.arch}, command.toString());
}

Finding checkBuild(const Host &host, const GpuTarget &target, const Task &task) {
    if (const QString msvc = host.system(task).msvcVersion; catalogue().isMsvcTooNew(msvc, target.stack.version))
        return Finding::skipped(kinds::msvcTooNewState, {msvc, target.stack.phrase()});
    const QTemporaryDir folder(scratchPattern(host));
    const QString name = QStringLiteral("check_program.hip");
    if (const Result<> written = writeScratch(folder, name, *readFile(":/hip/" + name)); !written)
        return written.error();
    const QString program = programFor(folder.filePath(name));
    Finding built = buildProgram(host, target, folder.filePath(name), program, task);
    if (built.is(kinds::buildNeedsMsvc))
        built.status = Status::Skipped;
    if (built.status != Status::Pass)
        return built;

    if (const Result<> copied = copyRuntime(host, target.stack, folder); !copied)
        return copied.error();

    // The build took a while, in which a dock may have changed the numbers.
    const Result<int> mask = confirmMask(host, target.stack, target.gpu, task);
    if (!mask)
        return mask.error().is(kinds::noHipDevice) ? Finding::fail(kinds::gpuLost, {target.gpu.name}) : mask.error();
    Command command = commandOnGpu(host, {target.gpu, target.stack, target.venv, *mask});
    command.program = program;
    command.timeout = catalogue().kernelTimeout;
    const ProcessResult result = runAloud(host, command, task);
    const QString expected = target.stack.deviceFor(target.gpu)->pci + ": 0 wrong";
    if (!result.succeeded() || result.lastLine().compare(expected, Qt::CaseInsensitive) != 0) {
        Finding failed = failure(result, kinds::builtProgramFailed, {target.stack.phrase()});
        // A program that was built a moment ago has no reputation, so its being blocked says nothing about the GPU.
        if (!result.blockedProgram.isEmpty())
            failed.status = Status::Warn;
        return failed;
    }
    return Finding::pass(kinds::builtProgramCorrect, {target.stack.phrase()},
                         built.evidence + u'\n' + result.evidence());
}

} // namespace tandem
