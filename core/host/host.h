#pragma once

#include "core/base/remote_file.h"
#include "core/base/result.h"
#include "core/env/environment.h"
#include "core/host/gpu_counters.h"
#include "core/host/process.h"
#include "core/host/processes.h"
#include "core/host/proxy.h"
#include "core/host/shortcut.h"
#include "core/host/system.h"

#include <QByteArray>

#include <memory>

namespace tandem {

struct Health;
struct LibraryFacts;
namespace http {
struct Response;
}

using Processes = QList<native::RunningProcess>;

/// The user's own folders, wherever Windows or OneDrive has put them.
struct Places {
    QString startMenu;
    QString desktop;
    QString documents;
    QString downloads;
    QStringList drives; ///< The roots of those that are built in.
};

/// The seam to the operating system: this PC, or a sandbox that pretends to be one.
///
/// A `path` is a Windows path, as core and the user know it. A `nativePath` is what Qt and child processes can open.
/// The const functions may be called from several threads at once.
class Host {
public:
    /// `programFolder` holds tandem-probe and tandem-cli.
    explicit Host(QString programFolder) : m_programFolder(std::move(programFolder)) {}
    virtual ~Host() = default;
    Q_DISABLE_COPY_MOVE(Host)

    [[nodiscard]] virtual bool isSimulated() const { return false; }
    /// False where there is no Windows environment to read or change.
    [[nodiscard]] virtual bool isWindowsPc() const { return true; }
    /// What this Host does differently from a real PC, where that bears on a result.
    [[nodiscard]] virtual Findings caveats() const { return {}; }

    // Paths

    [[nodiscard]] virtual QString nativePath(const QString &path) const { return path; }
    [[nodiscard]] virtual QString windowsPath(const QString &nativePath) const;
    /// A path as the user typed or pasted it, made absolute and clean.
    [[nodiscard]] QString typedPath(const QString &typed) const;
    [[nodiscard]] virtual QString nativeUrl(const QString &url) const { return url; }
    /// What to download for this file. A sandbox has a stand-in for one that is out of its reach.
    [[nodiscard]] virtual RemoteFile nativeFile(const RemoteFile &file) const { return file; }
    /// The native folder of the journal, the settings and the log. It outlives the install folder.
    [[nodiscard]] virtual QString dataFolder() const = 0;
    [[nodiscard]] const QString &programFolder() const { return m_programFolder; }
    /// The native path of one of Tandem's own programs.
    [[nodiscard]] QString ownProgram(const QString &name) const;
    /// How a script starts tandem-cli on this PC.
    [[nodiscard]] virtual QStringList cliCommand() const;

    // What is on the PC

    [[nodiscard]] virtual Devices devices() const = 0;
    [[nodiscard]] virtual SystemInfo system(const Task &task) const = 0;
    /// It reads the system's log, which can take a second.
    [[nodiscard]] virtual Health health() const;
    [[nodiscard]] virtual LibraryFacts library(const QString &path) const;
    /// Programs that may be a Python. Only running one tells.
    [[nodiscard]] virtual QStringList pythonCandidates() const = 0;
    [[nodiscard]] virtual std::optional<qint64> freeBytes(const QString &path) const;
    /// One for each adapter. It may take a second.
    [[nodiscard]] virtual QList<GpuUsage> usage(const QList<Adapter> &adapters, const Task &task) const = 0;
    /// The cost that the system gives the way between two GPUs. Only Linux has one.
    [[nodiscard]] virtual std::optional<int> linkWeight(const QString & /*from*/, const QString & /*to*/) const {
        return {};
    }
    /// The HIP runtimes that belong to a PC without a Windows environment, the preferred one first.
    [[nodiscard]] virtual QStringList systemRuntimes() const { return {}; }
    /// The largest block that a GPU is tested with: well above the largest cache.
    [[nodiscard]] virtual int testMebibytes() const { return 256; }

    // The network

    [[nodiscard]] virtual ProxySettings systemProxy() const { return {}; }
    /// The proxy that the system's settings give for a URL; empty for none, and where a proxy variable overrules them.
    [[nodiscard]] QString proxyFor(const QString &url) const;

    // Processes

    [[nodiscard]] virtual QProcessEnvironment childEnvironment() const;
    [[nodiscard]] virtual ProcessResult run(const Command &command, const Task &task) const;

    // The desktop

    [[nodiscard]] virtual Places places() const;
    /// The command line that this user has for addresses such as SCHEME://x; empty if there is none.
    [[nodiscard]] virtual QString protocolCommand(const QString &scheme) const;
    /// The commands that uninstall the programs in Windows' list, which show where those are.
    [[nodiscard]] virtual QStringList uninstallCommands() const;
    /// That of a program which the user starts now.
    [[nodiscard]] virtual QProcessEnvironment desktopEnvironment() const;
    /// Starts a program with that environment, in a window of its own. It outlives Tandem.
    virtual Result<> start(const Command &command) const;
    virtual Result<> writeShortcut(const QString &nativePath, const Shortcut &shortcut);
    /// For each folder, the other programs that run from it, or have loaded a library from it.
    [[nodiscard]] QList<Processes> programsUsing(const QStringList &paths) const;
    /// The same, with the Pythons that those have started.
    [[nodiscard]] virtual QList<Processes> programsRunningFrom(const QStringList &paths) const;
    /// The ports on which they can be reached at 127.0.0.1.
    [[nodiscard]] virtual QList<int> portsOf(const Processes &processes) const;
    /// A GET there, with little patience.
    [[nodiscard]] virtual http::Response askLoopback(int port, const QString &path, const Task &task) const;
    [[nodiscard]] virtual QList<ProcessMemory> gpuMemoryOfProcesses() const;

    // The stored environment

    Result<StoredEnvironment> readEnvironment() const;
    /// Leaves the user's scope empty and unread, as an elevated process must.
    Result<StoredEnvironment> readMachineEnvironment() const;
    [[nodiscard]] virtual ShellEnvironment builtInVariables() const = 0;
    virtual Result<Variables> readVariables(Scope scope) const = 0;
    /// Writing the machine scope works only in an elevated process.
    virtual Result<> writeVariable(Scope scope, const QString &name, const MaybeValue &value) = 0;
    /// Tells running programs that the environment changed. It can take seconds, so keep it off the GUI thread.
    virtual void announceEnvironment() {}

    // Files. Each write is on the disk when it returns.

    /// Replaces the file in one step, or leaves it as it was.
    virtual Result<> writeFile(const QString &nativePath, const QByteArray &content, bool executable);
    /// Cuts the file to `offset` bytes and adds `content`.
    virtual Result<> appendFile(const QString &nativePath, qint64 offset, const QByteArray &content);
    virtual Result<> removeFile(const QString &nativePath);
    /// Renames a file or a folder in one step, and never copies. It makes the folders above `nativeTo`, which must not
    /// exist itself, and waits a while for a virus scanner to let go.
    virtual Result<> movePath(const QString &nativeFrom, const QString &nativeTo);

    // Administrator rights

    /// Has performElevated() carry out `request` with administrator rights, and gives its status.
    /// A declined prompt is the finding `elevation-declined`.
    virtual Result<int> elevate(const QByteArray &request) = 0;
    /// Whether someone without administrator rights can put a program in `path`, or put another folder in its place.
    [[nodiscard]] virtual bool isOpenToUsers(const QString &path) const = 0;
    /// Whether someone without administrator rights can rename or replace a folder above `path`.
    [[nodiscard]] virtual bool hasOpenParent(const QString &path) const = 0;
    /// The folder's owner and permissions, as SDDL.
    virtual Result<QString> folderSecurity(const QString &path) const = 0;
    /// Gives the folder and all in it an owner and permissions from SDDL. Elevated processes only.
    virtual Result<> setFolderSecurity(const QString &path, const QString &sddl) = 0;

protected:
    /// The settings that hold for one URL, once a PAC file has had its say.
    [[nodiscard]] virtual ProxySettings systemProxyFor(const QString & /*url*/) const { return systemProxy(); }

private:
    QString m_programFolder;
};

/// Administrators own it and may change it; users may read and run; nothing is inherited from above.
inline const QString lockedSecurity = QStringLiteral("O:BAD:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;0x1200a9;;;BU)");

/// Shows the user the command, and runs it.
[[nodiscard]] ProcessResult runAloud(const Host &host, const Command &command, const Task &task);

/// The finding for a program that was cancelled, or that a policy blocked.
[[nodiscard]] std::optional<Finding> stoppedFromOutside(const ProcessResult &result);

/// The finding for a program that did not succeed: this one, unless it was stopped from outside.
template <typename Kind>
[[nodiscard]] Finding failure(const ProcessResult &result, const Kind &kind, typename Kind::Arguments values = {}) {
    return stoppedFromOutside(result).value_or(Finding::fail(kind, std::move(values), result.evidence()));
}

/// The PC that Tandem runs on.
[[nodiscard]] std::unique_ptr<Host> realHost(const QString &programFolder);

} // namespace tandem
