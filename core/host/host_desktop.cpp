#include "core/base/win_path.h"
#include "core/host/desktop.h"
#include "core/host/findings.h"
#include "core/host/host.h"
#include "core/host/http.h"
#include "core/host/native.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>
#include <QStandardPaths>

#include <algorithm>

// What a Host knows of the user's desktop, and of the other programs on it.
namespace tandem {
namespace {

constexpr std::chrono::seconds loopbackPatience{3};
constexpr qint64 largestLoopbackAnswer = qint64{1} << 20;

/// Adds the places of all the folders that hold the file. `folders` has them by their paths in lower case.
void addHolders(QSet<qsizetype> &holders, const QString &file, const QMultiHash<QString, qsizetype> &folders) {
    QString path = QDir::fromNativeSeparators(file).toLower();
    for (qsizetype slash = 0; (slash = path.lastIndexOf(u'/')) > 0;) {
        path.truncate(slash);
        for (const qsizetype place : folders.values(path))
            holders += place;
    }
}

} // namespace

Places Host::places() const {
    const auto place = [](QStandardPaths::StandardLocation location) {
        return QDir::toNativeSeparators(QStandardPaths::writableLocation(location));
    };
    return {place(QStandardPaths::ApplicationsLocation), place(QStandardPaths::DesktopLocation),
            place(QStandardPaths::DocumentsLocation), place(QStandardPaths::DownloadLocation), native::fixedDrives()};
}

QString Host::protocolCommand(const QString &scheme) const {
    return native::protocolCommand(scheme);
}

QStringList Host::uninstallCommands() const {
    return native::uninstallCommands();
}

QString Host::typedPath(const QString &typed) const {
    const QString path = QString(typed).remove(u'"').trimmed();
    const bool isRelative = !winpath::hasDrive(path) && !path.isEmpty() && !path.startsWith(u'%');
    return winpath::clean(isRelative ? windowsPath(QFileInfo(path).absoluteFilePath()) : path);
}

QProcessEnvironment Host::desktopEnvironment() const {
    const Result<QProcessEnvironment> fresh = native::freshEnvironment();
    return fresh ? *fresh : childEnvironment();
}

Result<> Host::start(const Command &command) const {
    return native::startInWindow(command, command.environmentOver(desktopEnvironment()));
}

Result<> Host::writeShortcut(const QString &nativePath, const Shortcut &shortcut) {
    QDir().mkpath(QFileInfo(nativePath).absolutePath());
    return native::saveShortcut(nativePath, shortcut);
}

QList<Processes> Host::programsUsing(const QStringList &paths) const {
    QMultiHash<QString, qsizetype> folders;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        // The folder may be a link, and a program may have come by either name.
        const QFileInfo folder(nativePath(paths[i]));
        folders.insert(folder.absoluteFilePath().toLower(), i);
        folders.insert(folder.canonicalFilePath().toLower(), i);
    }
    QList<Processes> users(paths.size());
    for (const native::RunningProcess &one : paths.isEmpty() ? Processes() : native::listProcesses()) {
        if (one.process.id == QCoreApplication::applicationPid())
            continue;
        QSet<qsizetype> used;
        addHolders(used, one.program, folders);
        for (const QString &file : native::loadedFiles(one.process))
            addHolders(used, file, folders);
        for (const qsizetype place : std::as_const(used))
            users[place] += one;
    }
    return users;
}

// A venv's python.exe only starts the real one, which need not have loaded anything from the venv.
QList<Processes> Host::programsRunningFrom(const QStringList &paths) const {
    QList<Processes> families = programsUsing(paths);
    const bool anyRuns = std::ranges::any_of(families, std::not_fn(&Processes::isEmpty));
    const Processes all = anyRuns ? native::listProcesses() : Processes();
    for (Processes &family : families) {
        for (qsizetype i = 0; i < family.size(); ++i) {
            const native::ProcessId parent = family[i].process;
            for (const native::RunningProcess &one : all) {
                const bool isChild = one.parent == parent.id && one.process.started >= parent.started;
                const bool isPython = QFileInfo(one.program).fileName().startsWith("python", Qt::CaseInsensitive);
                if (isChild && isPython &&
                    std::ranges::count(family, one.process, &native::RunningProcess::process) == 0)
                    family += one;
            }
        }
    }
    return families;
}

QList<int> Host::portsOf(const Processes &processes) const {
    QList<int> ports;
    for (const native::RunningProcess &one : processes)
        ports += native::loopbackPorts(one.process);
    return ports;
}

http::Response Host::askLoopback(int port, const QString &path, const Task &task) const {
    return http::send({.url = "http://127.0.0.1:" + QString::number(port) + path,
                       .patience = loopbackPatience,
                       .limit = largestLoopbackAnswer},
                      task);
}

QList<ProcessMemory> Host::gpuMemoryOfProcesses() const {
    return parseProcessCounters(native::processGpuMemory());
}

} // namespace tandem
