#include "core/sandbox/pretend_apps.h"

#include "core/base/win_path.h"
#include "core/host/http.h"
#include "core/host/native.h"
#include "core/machine/stacks.h"
#include "core/python/torch.h"
#include "core/sandbox/installed_files.h"
#include "core/sandbox/python_stand_in.h"
#include "core/sandbox/sandbox_host.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

// The pretend PC's desktop. An app whose Python is played does not really start: running.json holds what it would say.
namespace tandem::sandbox {
namespace {

constexpr int pretendRunSeconds = 600;
// No real process has such an id, and no real port such a number.
constexpr int firstPretendId = 1 << 30;

Json runningIn(const QString &folder) {
    const Result<Json> running = readJsonFile(folder + "/running.json", [](const Json &json) { return Result(json); });
    return running && running->is_array() ? *running : Json::array();
}

} // namespace

QList<PackedFile> pretendAppFiles(const Json &profile) {
    const QByteArray note = "This stands for a file of an app on Tandem's pretend PC.\n";
    QList<PackedFile> files;
    for (const Json &app : profile.value("apps", Json::array_t())) {
        const QString top = onDrive(textOf(app, "path")) + u'/';
        const QString python = top + "python_embeded/";
        const QString site = python + native::sitePackages(QStringLiteral(":/no-venv")).replace(u'\\', u'/') + u'/';
        const QString info = "torch-" + textOf(app, "torch").remove(u'/').remove(u'\\') + ".dist-info/RECORD";
        files += {{top + "run_amd_gpu.bat",
                   ".\\python_embeded\\python.exe -s ComfyUI\\main.py --windows-standalone-build\r\n"},
                  {top + "ComfyUI/main.py", "# " + note},
                  {python + "python" + native::platform().programSuffix, note, true},
                  {python + "python312._pth", "../ComfyUI\npython312.zip\n.\nimport site\n"},
                  {python + playedPythonMark, {}},
                  {site + "torch/__init__.py", "# " + note},
                  {site + info, ("torch/__init__.py,,\n" + info + ",,\n").toUtf8()}};
    }
    return files;
}

Places SandboxHost::places() const {
    const ShellEnvironment known = builtInVariables();
    const QString home = known.value("USERPROFILE");
    Places found{winpath::join(known.value("APPDATA"), R"(Microsoft\Windows\Start Menu\Programs)"),
                 winpath::join(home, "Desktop"), winpath::join(home, "Documents"), winpath::join(home, "Downloads")};
    for (const QString &name : QDir(m_folder).entryList({"drive_?"}, QDir::Dirs))
        found.drives += name.back().toUpper() + QStringLiteral(":\\");
    return found;
}

QString SandboxHost::protocolCommand(const QString &scheme) const {
    const Result<QString> command = readJsonFile(m_folder + "/pc.json", [&scheme](const Json &pc) {
        return Result(textOf(pc.value("protocols", Json::object()), qPrintable(scheme)));
    });
    return command ? *command : QString();
}

QStringList SandboxHost::uninstallCommands() const {
    const Result<QStringList> commands = readJsonFile(
        m_folder + "/pc.json", [](const Json &pc) { return Result(pc.value("uninstallers", QStringList())); });
    return commands ? *commands : QStringList();
}

// The real Path follows the stored one, so that real programs still work.
QProcessEnvironment SandboxHost::desktopEnvironment() const {
    static const QStringList realOnes{"PATH", "PATHEXT", "COMSPEC", "TEMP", "TMP"};
    QProcessEnvironment environment = childEnvironment();
    const Result<StoredEnvironment> stored = readEnvironment();
    const ShellEnvironment shell = stored ? stored->newShell() : ShellEnvironment();
    for (const auto &[name, value] : shell.asKeyValueRange()) {
        if (!realOnes.contains(name) && !stored->builtIn.contains(name))
            environment.insert(name, value);
    }
    QStringList path = shell.value("PATH").split(u';', Qt::SkipEmptyParts);
    path.removeIf([](const QString &folder) { return winpath::isWithin(folder, pythonFolder); });
    for (QString &folder : path)
        folder = nativePath(folder);
    environment.insert("PATH", (path << environment.value("PATH")).join(QDir::listSeparator()));
    return environment;
}

Result<> SandboxHost::start(const Command &command) const {
    const QString python = QDir(command.folder).filePath("python_embeded");
    if (!QDir(python).exists(playedPythonMark))
        return Host::start(command);
    // Like ComfyUI, it takes the first GPU that its runtime shows in the environment that it was given.
    const Venv own = readVenv(*this, windowsPath(python));
    QString device = QStringLiteral("cpu");
    if (const std::optional<Stack> stack = venvStackOf(*this, own); stack && torchBuildOf(own) == TorchBuild::Rocm) {
        Command listing = command;
        listing.program = nativePath(stack->hipInfo);
        listing.arguments.clear();
        const QString name = run(listing, {}).output.filter(QRegularExpression("^Name:")).value(0).mid(5).trimmed();
        device = name.isEmpty() ? device : "cuda:0 " + name + " : native";
    }
    Json running = Json::array();
    for (const Json &other : runningIn(m_folder)) {
        if (textOf(other, "python") != own.folder)
            running.push_back(other);
    }
    running.push_back({{"python", own.folder},
                       {"torch", own.packages.value("torch")},
                       {"device", device},
                       {"since", QDateTime::currentSecsSinceEpoch()}});
    return unpack({{"running.json", dumpJson(running, 2)}}, m_folder);
}

QList<Processes> SandboxHost::programsRunningFrom(const QStringList &paths) const {
    QList<Processes> families = Host::programsRunningFrom(paths);
    int id = firstPretendId;
    for (const Json &app : runningIn(m_folder)) {
        const qsizetype place = paths.indexOf(textOf(app, "python"));
        if (place >= 0 && QDateTime::currentSecsSinceEpoch() - app.value("since", qint64{0}) < pretendRunSeconds &&
            readVenv(*this, paths[place]).packages.value("torch") == textOf(app, "torch"))
            families[place] += native::RunningProcess{.process = {id}};
        ++id;
    }
    return families;
}

QList<int> SandboxHost::portsOf(const Processes &processes) const {
    const bool isPlayed = !processes.isEmpty() && processes.last().process.id >= firstPretendId;
    return isPlayed ? QList<int>{static_cast<int>(processes.last().process.id)} : Host::portsOf(processes);
}

http::Response SandboxHost::askLoopback(int port, const QString &path, const Task &task) const {
    if (port < firstPretendId)
        return Host::askLoopback(port, path, task);
    Json running = runningIn(m_folder);
    const Json device{{"name", running[port - firstPretendId]["device"]}};
    return {
        .end = http::Response::End::Answered, .status = 200, .body = dumpJson({{"devices", Json::array({device})}})};
}

// The real PC's counters know nothing of these GPUs.
QList<ProcessMemory> SandboxHost::gpuMemoryOfProcesses() const {
    const Result<GpuCounters::Readings> readings = readJsonFile(m_folder + "/pc.json", [](const Json &pc) {
        const Json counters = pc.value("processCounters", Json::object());
        GpuCounters::Readings listed;
        for (const auto &counter : counters.items())
            listed.emplaceBack(QString::fromStdString(counter.key()), counter.value().get<double>());
        return Result(listed);
    });
    return parseProcessCounters(readings ? *readings : GpuCounters::Readings());
}

} // namespace tandem::sandbox
