#include "core/base/text.h"
#include "core/host/host.h"

#include <QDir>
#include <QStandardPaths>

namespace tandem {
namespace {

QString sysfsNumber(const QDir &device, const char *name) {
    const Result<QByteArray> text = readFile(device.filePath(name));
    return text ? QString::fromLatin1(*text).trimmed().remove("0x").toUpper() : QString();
}

Finding refusal() {
    return Finding::fail("needs-windows");
}

/// Linux has no Windows environment. It lists its GPUs, and lends its Python to a sandbox.
class LinuxHost : public Host {
public:
    using Host::Host;

    bool isWindowsPc() const override { return false; }

    QString dataFolder() const override {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tandem";
    }

    Devices devices() const override {
        Devices found;
        for (const QFileInfo &entry : QDir("/sys/bus/pci/devices").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QDir device(entry.filePath());
            const bool isDisplay = sysfsNumber(device, "class").startsWith("03");
            if (!isDisplay)
                continue;
            found.adapters +=
                Adapter{.vendor = sysfsNumber(device, "vendor"),
                        .device = sysfsNumber(device, "device"),
                        .subsystem = sysfsNumber(device, "subsystem_device") + sysfsNumber(device, "subsystem_vendor"),
                        .revision = sysfsNumber(device, "revision"),
                        .pci = entry.fileName(),
                        .memory = sysfsNumber(device, "mem_info_vram_total").toLongLong()};
        }
        return found;
    }

    SystemInfo system(const Task &) const override { return {}; }

    QStringList pythonCandidates() const override {
        QStringList candidates;
        for (const QString &folder : qEnvironmentVariable("PATH").split(u':', Qt::SkipEmptyParts))
            candidates += QStandardPaths::findExecutable("python3", {folder});
        candidates.removeAll(QString());
        return candidates;
    }

    ShellEnvironment builtInVariables() const override { return {}; }
    Result<Variables> readVariables(Scope) const override { return Variables(); }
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
