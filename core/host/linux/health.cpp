#include "core/host/linux/health.h"

#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSysInfo>
#include <QVersionNumber>

#include <cerrno>
#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

namespace tandem::sysfs {
namespace {

QString textIn(const QString &path) {
    const Result<QByteArray> text = readFile(path);
    return text ? QString::fromUtf8(*text).trimmed() : QString();
}

// Each record is "level,number,microseconds,flags;text". Many systems let only root read them.
std::optional<QStringList> readResets(const QString &path) {
    const int log = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (log < 0)
        return std::nullopt;
    const auto release = qScopeGuard([log] { ::close(log); });
    QByteArray records;
    char record[8192];
    while (records.size() < maxTextBytes) {
        const ssize_t size = ::read(log, record, sizeof record);
        // EPIPE says that older records were overwritten meanwhile.
        if (size == 0 || (size < 0 && errno != EPIPE))
            break;
        records.append(record, std::max<ssize_t>(size, 0));
    }
    static const QRegularExpression reset(R"(^\d+,\d+,(\d+)\d{6},[^;\n]*;(amdgpu .*GPU reset begin.*)$)",
                                          QRegularExpression::MultilineOption);
    QStringList resets;
    for (const QRegularExpressionMatch &match : reset.globalMatch(QString::fromUtf8(records)))
        resets.prepend(match.captured(1) + " s after start-up, " + match.captured(2));
    return resets.mid(0, mostResets);
}

Health::GpuDevice stateOf(const QString &device) {
    if (!QFile::exists(device))
        return Health::GpuDevice::Missing;
    return ::access(QFile::encodeName(device).constData(), R_OK | W_OK) == 0 ? Health::GpuDevice::Usable
                                                                             : Health::GpuDevice::Denied;
}

// clang takes its C++ library from the newest GCC that it finds, whether that one has the headers or not.
QString gccWithoutHeaders(const QString &root) {
    QVersionNumber newest;
    for (const QFileInfo &target : QDir(root + "/usr/lib/gcc").entryInfoList({"x86_64*linux*"}, QDir::Dirs)) {
        for (const QString &version : QDir(target.filePath()).entryList(QDir::Dirs)) {
            if (QFile::exists(target.filePath() + u'/' + version + "/crtbegin.o"))
                newest = std::max(newest, QVersionNumber::fromString(version));
        }
    }
    const QString version = newest.toString();
    return QFile::exists(root + "/usr/include/c++/" + version + "/cmath") ? QString() : version;
}

QStringList userNames() {
    QStringList names{qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME"), qEnvironmentVariable("SUDO_USER")};
    passwd entry{};
    passwd *found = nullptr;
    char room[4096];
    if (::getpwuid_r(::getuid(), &entry, room, sizeof room, &found) == 0 && found)
        names += QString::fromLocal8Bit(entry.pw_name);
    return names;
}

} // namespace

Health readHealth(const QString &root) {
    static const QRegularExpression total(R"(MemTotal:\s*(\d+) kB)");
    const QString kernel = textIn(root + "/proc/sys/kernel/osrelease");
    const bool isWsl = kernel.contains("microsoft", Qt::CaseInsensitive) || QFile::exists(root + "/dev/dxg");
    return {.system = isWsl ? SystemKind::Wsl : SystemKind::Linux,
            .kernelVersion = kernel,
            .userNames = userNames(),
            .hostNames = {QSysInfo::machineHostName()},
            // Under WSL2 it is Windows that resets a GPU.
            .resets = isWsl ? std::nullopt : readResets(root + "/dev/kmsg"),
            .memory = total.match(textIn(root + "/proc/meminfo")).captured(1).toLongLong() * 1024,
            .gpuDevice = stateOf(root + (isWsl ? "/dev/dxg" : "/dev/kfd")),
            .gccWithoutHeaders = gccWithoutHeaders(root)};
}

} // namespace tandem::sysfs
