#pragma once

#include "core/host/host.h"
#include "core/models/models_host.h"
#include "core/ollama/ollama_host.h"

#include <atomic>
#include <mutex>

namespace tandem::sandbox {

struct PretendRuntime;
struct Profile;

/// Where the pretend PC's Python seems to be. Running it runs a real one.
inline const QString pythonFolder = QStringLiteral(R"(C:\Program Files\Python3)");

[[nodiscard]] QString pretendPython();

/// A venv whose pyvenv.cfg has this line does not run, until it is made again.
inline const QByteArray brokenVenvLine = "simulated-fault = python-is-gone\n";

/// A pretend PC, kept in one folder. It reads its files afresh for every question, so they may be edited.
/// Where its profile puts Linux in Windows' place, the root is kept where the drive C: would be.
class SandboxHost : public Host, public OllamaProvider, public models::ModelsHost {
public:
    SandboxHost(const QString &nativeFolder, const QString &programFolder);

    bool isSimulated() const override { return true; }
    bool isWindowsPc() const override { return m_isWindows; }
    Findings caveats() const override;

    QString nativePath(const QString &given) const override;
    QString windowsPath(const QString &nativePath) const override;
    QString nativeUrl(const QString &url) const override;
    RemoteFile nativeFile(const RemoteFile &file) const override;
    QString dataFolder() const override { return m_folder + "/data"; }
    QStringList cliCommand() const override;

    Devices devices() const override;
    SystemInfo system(const Task &task) const override;
    Health health() const override;
    LibraryFacts library(const QString &path) const override;
    QStringList systemRuntimes() const override;
    QStringList pythonCandidates() const override;
    std::optional<qint64> freeBytes(const QString &path) const override;
    QList<GpuUsage> usage(const QList<Adapter> &adapters, const Task &task) const override;
    int testMebibytes() const override;

    ProxySettings systemProxy() const override;

    QProcessEnvironment childEnvironment() const override;
    ProcessResult run(const Command &command, const Task &task) const override;
    std::unique_ptr<OllamaHost> ollama() const override;

    qint64 sizeOfModelFile(const QString &nativePath) const override;
    qint64 memoryForModels() const override;
    Result<RemoteFile> engineArchive(const RemoteFile &file, models::Backend backend) const override;
    QString givenEngine() const override;
    std::optional<QList<RemoteFile>> playedRepository(const QString &endpoint, const QString &name) const override;

    Places places() const override;
    QString protocolCommand(const QString &scheme) const override;
    QStringList uninstallCommands() const override;
    QProcessEnvironment desktopEnvironment() const override;
    Result<> start(const Command &command) const override;
    QList<Processes> programsRunningFrom(const QStringList &paths) const override;
    QList<int> portsOf(const Processes &processes) const override;
    http::Response askLoopback(int port, const QString &path, const Task &task) const override;
    QList<ProcessMemory> gpuMemoryOfProcesses() const override;

    ShellEnvironment builtInVariables() const override;
    Result<Variables> readVariables(Scope scope) const override;
    Result<> writeVariable(Scope scope, const QString &name, const MaybeValue &value) override;
    Result<> writeFile(const QString &nativePath, const QByteArray &content, bool executable) override;
    Result<> removeFile(const QString &nativePath) override;
    Result<> movePath(const QString &nativeFrom, const QString &nativeTo) override;

    Result<int> elevate(const QByteArray &request) override;
    bool isOpenToUsers(const QString &path) const override;
    bool hasOpenParent(const QString &path) const override;
    Result<QString> folderSecurity(const QString &path) const override;
    Result<> setFolderSecurity(const QString &path, const QString &sddl) override;

protected:
    /// Does what Python and pip would, for a PC that has neither.
    [[nodiscard]] ProcessResult runWithoutPython(const Command &command, const Task &task) const;

private:
    [[nodiscard]] Result<Profile> readProfile() const;
    [[nodiscard]] Profile profile() const;
    /// The native path of a usable Python on the real PC; empty if there is none.
    [[nodiscard]] const QString &realPython() const;
    [[nodiscard]] QStringList lockedFolders() const;
    [[nodiscard]] bool isLocked(const QString &path) const;
    Result<> checkWritable(const QString &nativePath) const;

    [[nodiscard]] QString pathOnWindows(const QString &nativePath) const;
    [[nodiscard]] ProcessResult runProbe(Command command, const PretendRuntime &runtime, const Task &task) const;
    /// What the profile makes of a command; no value if it leaves that to the program.
    [[nodiscard]] std::optional<ProcessResult> runAsProfileSays(const Command &command, const Task &task) const;

    QString m_folder;
    bool m_isWindows = true;
    std::atomic<bool> m_elevated = false;
    mutable std::once_flag m_pythonSought;
    mutable QString m_realPython;
};

} // namespace tandem::sandbox
