#pragma once

#include "core/host/host.h"

#include <mutex>

namespace tandem::sandbox {

struct Profile;

/// Where the pretend PC's Python seems to be. Running it runs a real one.
inline const QString pythonFolder = QStringLiteral(R"(C:\Program Files\Python3)");

/// A pretend Windows PC, kept in one folder. It reads its files afresh for every question, so they may be edited.
class SandboxHost : public Host {
public:
    SandboxHost(const QString &nativeFolder, const QString &programFolder);

    bool isSimulated() const override { return true; }
    Findings caveats() const override;

    QString nativePath(const QString &path) const override;
    QString windowsPath(const QString &nativePath) const override;
    QString nativeUrl(const QString &url) const override;
    QString dataFolder() const override { return m_folder + "/data"; }
    QStringList cliCommand() const override;

    Devices devices() const override;
    SystemInfo system(const Task &task) const override;
    QStringList pythonCandidates() const override;
    std::optional<qint64> freeBytes(const QString &path) const override;
    QList<GpuUsage> usage(const QList<Adapter> &adapters, const Task &task) const override;
    int testMebibytes() const override;

    RemoteFile privatePython() const override;

    QProcessEnvironment childEnvironment() const override;
    ProcessResult run(const Command &command, const Task &task) const override;
    std::unique_ptr<OllamaHost> ollama() const override;

    ShellEnvironment builtInVariables() const override;
    Result<Variables> readVariables(Scope scope) const override;
    Result<> writeVariable(Scope scope, const QString &name, const MaybeValue &value) override;
    Result<> writeFile(const QString &nativePath, const QByteArray &content, bool executable) override;
    Result<> removeFile(const QString &nativePath) override;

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

    QString m_folder;
    bool m_elevated = false;
    mutable std::once_flag m_pythonSought;
    mutable QString m_realPython;
};

} // namespace tandem::sandbox
