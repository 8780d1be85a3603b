#pragma once

#include "core/host/sandbox/sandbox_host.h"

namespace tandem::sandbox {

struct Details;
struct PretendRuntime;

/// A venv whose pyvenv.cfg has this line does not run, until it is made again.
inline const QByteArray brokenVenvLine = "simulated-fault = python-is-gone\n";

/// The sandbox with its profile's details: what the system remembers, programs that fail, and Linux in Windows' place.
/// Linux's root is kept where the drive C: would be.
class DetailedHost : public SandboxHost {
public:
    DetailedHost(const QString &nativeFolder, const QString &programFolder);

    bool isWindowsPc() const override { return m_isWindows; }
    QString nativePath(const QString &path) const override;
    QString windowsPath(const QString &nativePath) const override;

    Health health() const override;
    LibraryFacts library(const QString &path) const override;
    QStringList pythonCandidates() const override;
    std::optional<qint64> freeBytes(const QString &path) const override;
    QStringList systemRuntimes() const override;
    ProxySettings systemProxy() const override;
    ShellEnvironment builtInVariables() const override;
    Result<Variables> readVariables(Scope scope) const override;

    QProcessEnvironment childEnvironment() const override;
    ProcessResult run(const Command &command, const Task &task) const override;

private:
    [[nodiscard]] Result<Details> readDetails() const;
    [[nodiscard]] Details details() const;
    [[nodiscard]] ProcessResult runProbe(Command command, const PretendRuntime &runtime, const Task &task) const;

    QString m_profileFile;
    bool m_isWindows = true;
};

} // namespace tandem::sandbox
