#include "core/models/engine.h"

#include "core/base/win_path.h"
#include "core/fetch/archive.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/fetch/findings.h"
#include "core/host/files.h"
#include "core/host/findings.h"
#include "core/host/native.h"
#include "core/models/findings.h"
#include "core/models/records.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tandem::models {
namespace {

using namespace std::chrono_literals;

constexpr quint32 missingDllStatus = 0xC0000135;

QString buildName() {
    return textOf(modelsTable().at("llama"), "build");
}

// Ollama's installer ends every process that is called llama-server.exe.
QString ownServerName() {
    return "tandem-llama" + native::platform().programSuffix;
}

QString publishedServerName() {
    return "llama-server" + native::platform().programSuffix;
}

/// One build that this PC can use.
struct WantedBuild {
    Backend backend = Backend::Vulkan;
    QString folder;        ///< Native, as the next are.
    QStringList libraries; ///< The first holds the venv's HIP runtime.
};

// The ROCm build lacks the libraries for matrices, which the venv has.
QList<WantedBuild> buildsFor(const Host &host, const Machine &machine) {
    const QString start = enginesFolder(host) + u'/' + buildName();
    QList<WantedBuild> builds{{Backend::Vulkan, start + "-vulkan"}};
    const Venv &venv = machine.venv;
    if (venv.rocmVersion().isEmpty() ||
        std::ranges::none_of(machine.gpus, [&](const Gpu &gpu) { return venv.hasKernelsFor(gpu.arch); }))
        return builds;
    const QDir site(host.nativePath(venv.sitePackages));
    WantedBuild rocm{Backend::Rocm, start + "-rocm-" + venv.rocmVersion()};
    for (const QString &package : site.entryList({"_rocm_sdk_core", "_rocm_sdk_libraries*"}, QDir::Dirs))
        rocm.libraries += QDir::toNativeSeparators(site.filePath(package + "/bin"));
    return builds << rocm;
}

struct InstallEngine {
    WantedBuild build;
    RemoteFile archive;
};

OperationRecord describe(const InstallEngine &action) {
    return {"install-llama",
            {"Plan",
             QT_TRANSLATE_NOOP("Plan", "Download llama.cpp %1 (%2), and unpack it in Tandem's own folder"),
             {buildName() + " " + backendTitle(backendId(action.build.backend)), formatBytes(action.archive.size)}},
            Undo::ByUninstall};
}

// Windows looks beside the program and in System32 before Path, so the runtime that suits the venv's libraries goes
// here.
Result<> copyRuntime(const QString &from, const QString &to) {
    for (const QFileInfo &file :
         QDir(from).entryInfoList({"amdhip64*.dll", "amd_comgr*.dll", "rocm_kpack*.dll"}, QDir::Files)) {
        const QString target = to + u'/' + file.fileName();
        QFile::remove(target);
        if (QFile source(file.filePath()); !source.copy(target))
            return Finding::fail(kinds::writeFailed, {QDir::toNativeSeparators(target), source.errorString()});
    }
    return {};
}

Findings perform(const InstallEngine &action, Host &host, const Task &task) {
    const QString cache = cacheFolderOf(host, textOf(modelsTable().at("llama"), "url"));
    const QString &folder = action.build.folder;
    const QString staged = enginesFolder(host) + "/unpacking";
    Result<> done = download(host, {action.archive}, cache, task);
    done = done ? removeTree(staged, task) : done;
    done = done ? unpackArchive(cache + u'/' + action.archive.name, staged, task) : done;
    done = done && !action.build.libraries.isEmpty() ? copyRuntime(action.build.libraries.first(), staged) : done;
    done = done ? host.movePath(staged + u'/' + publishedServerName(), staged + u'/' + ownServerName()) : done;
    done = done ? removeTree(folder, task) : done;
    done = done ? host.movePath(staged, folder) : done;
    if (!done) {
        std::ignore = removeTree(staged, {});
        Finding trouble = done.error();
        // Tuning can go on with Vulkan alone.
        if (action.build.backend == Backend::Rocm && trouble.status == Status::Fail)
            trouble.status = Status::Warn;
        return {trouble};
    }
    // An earlier build that a server still runs from goes with the next one.
    for (const QFileInfo &other : entriesOf(enginesFolder(host))) {
        if (other.fileName().contains(backendId(action.build.backend)) && other != QFileInfo(folder) &&
            host.programsUsing({host.windowsPath(other.filePath())}).value(0).isEmpty())
            std::ignore = removeTree(other.filePath(), task);
    }
    return {Finding::pass(kinds::engineInstalled, {buildName(), backendTitle(backendId(action.build.backend))})};
}

Result<Engine> openEngine(Engine engine, const Host &host, const Machine &machine, const QList<GpuUsage> &usage,
                          const Task &task) {
    static const QRegularExpression option(R"((?:^|, +)(--?[a-z][\w-]*))");
    const QString title = backendTitle(backendId(engine.backend));
    const auto ask = [&](const char *word) {
        Command command = engineCommand(host, engine);
        command.arguments += word;
        command.timeout = 120s;
        return host.run(command, task.silent());
    };
    const ProcessResult help = ask("--help");
    const ProcessResult listed = help.succeeded() ? ask("--list-devices") : help;
    if (!listed.succeeded())
        return failure(listed,
                       static_cast<quint32>(listed.exitCode) == missingDllStatus ? kinds::engineLacksRuntime
                                                                                 : kinds::engineFails,
                       {title});
    for (const QString &line : help.output) {
        for (const QRegularExpressionMatch &match : option.globalMatch(line.startsWith(u'-') ? line : QString()))
            engine.options += match.captured(1);
    }
    engine.devices = devicesIn(listed.output, machine, usage);
    if (engine.devices.isEmpty())
        return Finding::fail(kinds::engineSeesNoGpu, {title}, listed.evidence());
    return engine;
}

} // namespace

QString backendId(Backend backend) {
    return backend == Backend::Rocm ? QStringLiteral("rocm") : QStringLiteral("vulkan");
}

QString backendTitle(const QString &id) {
    return id == u"rocm" ? QStringLiteral("ROCm") : QStringLiteral("Vulkan");
}

QString enginesFolder(const Host &host) {
    return host.dataFolder() + "/llama";
}

Command engineCommand(const Host &host, const Engine &engine) {
    static const QRegularExpression meddles("^LLAMA_|_VISIBLE_DEVICES$|^GPU_DEVICE_ORDINAL$");
    // It also loads backends from the folder in which it starts.
    Command command{.program = engine.server,
                    .pathFront = engine.libraries,
                    .printsUtf8 = true,
                    .folder = QFileInfo(engine.server).path()};
    // A sandbox that is given a real llama.cpp runs it on the devices that it lists.
    const bool keepsDevices = !modelsHostOf(host).givenEngine().isEmpty();
    for (const QString &name : host.childEnvironment().keys() + host.desktopEnvironment().keys()) {
        if (name.toUpper().contains(meddles) && !(keepsDevices && name.startsWith(u"GGML_")))
            command.variables.emplaceBack(name, std::nullopt);
    }
    if (!engine.mask.isEmpty())
        command.variables.emplaceBack("HIP_VISIBLE_DEVICES", engine.mask);
    return command;
}

Engines openEngines(const Host &host, const Machine &machine, const Task &task) {
    QList<Engine> installed;
    Engines engines;
    if (const QString given = modelsHostOf(host).givenEngine(); !given.isEmpty())
        installed += Engine{.server = given + u'/' + publishedServerName()};
    for (const WantedBuild &build : installed.isEmpty() ? buildsFor(host, machine) : QList<WantedBuild>()) {
        const QString server = QDir::toNativeSeparators(build.folder + u'/' + ownServerName());
        const QString mask = build.backend == Backend::Rocm ? maskForRocm(machine) : QString();
        if (QFile::exists(server))
            installed += Engine{build.backend, server, build.libraries, mask};
        else
            engines.findings += Finding::fail(kinds::engineLeftOut, {backendTitle(backendId(build.backend))});
    }
    const QList<GpuUsage> usage = host.usage(machine.devices.adapters, task);
    for (const Engine &engine : std::as_const(installed)) {
        if (const Result<Engine> opened = openEngine(engine, host, machine, usage, task))
            engines.usable += *opened;
        else
            engines.findings += opened.error();
    }
    if (installed.isEmpty() || task.isCancelled())
        return {.findings = {task.isCancelled() ? Finding::cancelled() : Finding::fail(kinds::engineMissing)}};
    for (Finding &finding : engines.findings)
        finding.status = engines.usable.isEmpty() ? Status::Fail : Status::Warn;
    return engines;
}

Proposer engineProposer(const Settings &settings) {
    return {[settings](const Host &host, const Task &task) -> Proposal {
                const Result<Machine> machine = survey(host, settings, Part::Adapters, task);
                if (!machine)
                    return {.findings = {machine.error()}};
                const Json &table = modelsTable().at("llama");
                Plan plan{modelsStep};
                for (const WantedBuild &build :
                     modelsHostOf(host).givenEngine().isEmpty() ? buildsFor(host, *machine) : QList<WantedBuild>()) {
                    if (QFile::exists(build.folder + u'/' + ownServerName()))
                        continue;
                    const Json &asset = table.at(backendId(build.backend).toStdString());
                    const Result<RemoteFile> archive = modelsHostOf(host).engineArchive(
                        {textOf(table, "url") + textOf(asset, "name"), textOf(asset, "name"), textOf(asset, "sha256"),
                         asset.at("size").get<qint64>()},
                        build.backend);
                    if (!archive)
                        return {.findings = {archive.error()}};
                    plan.actions += InstallEngine{build, *archive};
                }
                return proposalOf({}, plan);
            },
            asItsActionsSay};
}

} // namespace tandem::models
