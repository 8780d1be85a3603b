#pragma once

#include "core/host/host.h"
#include "core/host/windows/win32.h"

#include <shellapi.h>

namespace tandem {

/// The Windows PC that Tandem runs on.
class WindowsHost : public Host {
public:
    using Host::Host;

    QString dataFolder() const override;
    Devices devices() const override;
    SystemInfo system(const Task &task) const override;
    Health health() const override;
    LibraryFacts library(const QString &path) const override;
    QStringList pythonCandidates() const override;
    QList<GpuUsage> usage(const QList<Adapter> &adapters, const Task &task) const override;
    ProxySettings systemProxy() const override;

    ShellEnvironment builtInVariables() const override;
    Result<Variables> readVariables(Scope scope) const override;
    Result<> writeVariable(Scope scope, const QString &name, const MaybeValue &value) override;
    void announceEnvironment() override;

    Result<int> elevate(const QByteArray &request) override;
    bool isOpenToUsers(const QString &path) const override;
    bool hasOpenParent(const QString &path) const override;
    Result<QString> folderSecurity(const QString &path) const override;
    Result<> setFolderSecurity(const QString &path, const QString &sddl) override;

protected:
    ProxySettings systemProxyFor(const QString &url) const override;
    /// ShellExecuteExW, which shows the administrator prompt. Gives zero or Windows' error code.
    virtual DWORD shellExecute(SHELLEXECUTEINFOW &launch);
};

} // namespace tandem
