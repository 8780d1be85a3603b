#include "core/host/findings.h"
#include "core/host/host.h"
#include "core/host/linux/health.h"
#include "core/host/linux/sysfs.h"

#include <QDir>
#include <QStandardPaths>

namespace tandem {
namespace {

const QString sysRoot = QStringLiteral("/sys");

Finding refusal() {
    return Finding::fail(kinds::needsWindows);
}

/// Linux has no Windows environment. It lists and tests its GPUs, and lends its Python to a sandbox.
class LinuxHost : public Host {
public:
    using Host::Host;

    bool isWindowsPc() const override { return false; }

    QString dataFolder() const override {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tandem";
    }

    Devices devices() const override { return {.adapters = sysfs::adapters(sysRoot)}; }

    QList<GpuUsage> usage(const QList<Adapter> &adapters, const Task &) const override {
        QList<GpuUsage> found;
        for (const Adapter &adapter : adapters)
            found += sysfs::usage(sysRoot, adapter.pci);
        return found;
    }

    std::optional<int> linkWeight(const QString &from, const QString &to) const override {
        return sysfs::linkWeight(sysRoot, from, to);
    }

    QStringList systemRuntimes() const override {
        QStringList folders{"/opt/rocm/lib", "/usr/lib/x86_64-linux-gnu", "/usr/lib64"};
        for (const QFileInfo &release : QDir("/opt").entryInfoList({"rocm-*"}, QDir::Dirs, QDir::Name | QDir::Reversed))
            folders += release.filePath() + "/lib";
        if (qEnvironmentVariableIsSet("ROCM_PATH"))
            folders.prepend(qEnvironmentVariable("ROCM_PATH") + "/lib");
        QStringList runtimes;
        for (const QString &folder : std::as_const(folders)) {
            for (const QFileInfo &file :
                 QDir(folder).entryInfoList({"libamdhip64.so*"}, QDir::Files, QDir::Name | QDir::Reversed))
                runtimes += file.canonicalFilePath();
        }
        runtimes.removeDuplicates();
        return runtimes;
    }

    SystemInfo system(const Task &) const override { return {}; }

    Health health() const override { return sysfs::readHealth({}); }

    QStringList pythonCandidates() const override {
        QStringList candidates;
        for (const QString &folder : qEnvironmentVariable("PATH").split(u':', Qt::SkipEmptyParts))
            candidates += QStandardPaths::findExecutable("python3", {folder});
        candidates.removeAll(QString());
        return candidates;
    }

    ShellEnvironment builtInVariables() const override { return {}; }

    // Linux stores none, so the user's are those that Tandem was started with.
    Result<Variables> readVariables(Scope scope) const override {
        Variables variables;
        const QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
        for (const QString &name : scope == Scope::User ? own.keys() : QStringList())
            variables.set(name, StoredValue{.text = own.value(name)});
        return variables;
    }

    Result<> writeVariable(Scope, const QString &, const MaybeValue &) override { return refusal(); }
    Result<int> elevate(const QByteArray &) override { return refusal(); }
    bool isOpenToUsers(const QString &) const override { return true; }
    bool hasOpenParent(const QString &) const override { return true; }
    Result<QString> folderSecurity(const QString &) const override { return refusal(); }
    Result<> setFolderSecurity(const QString &, const QString &) override { return refusal(); }
};

} // namespace

std::unique_ptr<Host> realHost(const QString &programFolder) {
    return std::make_unique<LinuxHost>(programFolder);
}

} // namespace tandem
