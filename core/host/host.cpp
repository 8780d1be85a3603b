#include "core/host/host.h"
#include "core/host/files.h"

#include "core/base/secrets.h"
#include "core/host/findings.h"
#include "core/host/health.h"
#include "core/host/http.h"
#include "core/host/native.h"
#include "core/host/processes.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStorageInfo>
#include <QThread>
#include <QUrl>

namespace tandem {
namespace {

constexpr int replaceAttempts = 20;
constexpr int movePathAttempts = 200;
constexpr unsigned long replacePauseMilliseconds = 50;

Finding writeFailure(const QString &path, const QFileDevice &file) {
    return Finding::fail(kinds::writeFailed, {path, file.errorString()});
}

} // namespace

QString Host::windowsPath(const QString &nativePath) const {
    return QDir::toNativeSeparators(nativePath);
}

QString Host::ownProgram(const QString &name) const {
    return QDir::toNativeSeparators(m_programFolder + u'/' + name + native::platform().programSuffix);
}

QStringList Host::cliCommand() const {
    return {ownProgram("tandem-cli")};
}

Health Host::health() const {
    return {};
}

LibraryFacts Host::library(const QString & /*path*/) const {
    return {};
}

std::optional<qint64> Host::freeBytes(const QString &path) const {
    QFileInfo folder(nativePath(path));
    while (!folder.exists() && folder.absolutePath() != folder.absoluteFilePath())
        folder = QFileInfo(folder.absolutePath());
    const QStorageInfo storage(folder.absoluteFilePath());
    return folder.exists() && storage.isReady() ? std::optional(storage.bytesAvailable()) : std::nullopt;
}

QString Host::proxyFor(const QString &url) const {
    const QUrl address(url);
    if (address.isLocalFile() || http::isLoopback(address.host()) || http::hasProxyVariable(address.scheme()))
        return {};
    return systemProxyFor(url).manualProxyFor(url);
}

QProcessEnvironment Host::childEnvironment() const {
    return QProcessEnvironment::systemEnvironment();
}

ProcessResult Host::run(const Command &command, const Task &task) const {
    // What outlives Tandem must not keep the stale or activated shell that Tandem was started from.
    return runProcess(
        command, command.sparesChildren || command.isFromDesktop ? desktopEnvironment() : childEnvironment(), task);
}

ProcessResult runAloud(const Host &host, const Command &command, const Task &task) {
    task.print("> " + command.toString());
    Task discreet = task;
    discreet.onLine = [&task](const QString &line) { task.print(withoutCredentials(line)); };
    return host.run(command, discreet);
}

std::optional<Finding> stoppedFromOutside(const ProcessResult &result) {
    if (result.end == ProcessResult::End::Cancelled)
        return Finding::cancelled();
    if (!result.blockedProgram.isEmpty())
        return Finding::fail(kinds::appControlBlockState, {QFileInfo(result.blockedProgram).fileName()},
                             result.evidence());
    return std::nullopt;
}

Result<StoredEnvironment> Host::readEnvironment() const {
    Result<StoredEnvironment> environment = readMachineEnvironment();
    if (!environment)
        return environment;
    const Result<Variables> user = readVariables(Scope::User);
    if (!user)
        return user.error();
    environment->user = *user;
    return environment;
}

Result<StoredEnvironment> Host::readMachineEnvironment() const {
    const Result<Variables> machine = readVariables(Scope::Machine);
    if (!machine)
        return machine.error();
    return StoredEnvironment{.builtIn = builtInVariables(), .machine = *machine};
}

Result<> Host::writeFile(const QString &nativePath, const QByteArray &content, bool executable) {
    QDir().mkpath(QFileInfo(nativePath).absolutePath());
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(nativePath);
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            return writeFailure(windowsPath(nativePath), file);
        // Where programs go by their suffix there is nothing to set.
        if (executable && native::platform().programSuffix.isEmpty())
            file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        if (file.commit())
            return {};
        // Windows will not replace a file while another program, such as a virus scanner, is reading it.
        if (file.error() != QFileDevice::RenameError || attempt == replaceAttempts)
            return writeFailure(windowsPath(nativePath), file);
        QThread::msleep(replacePauseMilliseconds);
    }
}

Result<> Host::appendFile(const QString &nativePath, qint64 offset, const QByteArray &content) {
    QDir().mkpath(QFileInfo(nativePath).absolutePath());
    QFile file(nativePath);
    if (!file.open(QIODevice::ReadWrite) || !file.resize(offset) || !file.seek(offset) ||
        file.write(content) != content.size() || !native::flushToDisk(file))
        return writeFailure(windowsPath(nativePath), file);
    return {};
}

Result<> Host::removeFile(const QString &nativePath) {
    QFile file(nativePath);
    // For a shortcut, Qt says whether what it leads to exists.
    if (isOnDisk(nativePath) && !file.remove())
        return writeFailure(windowsPath(nativePath), file);
    return {};
}

Result<> Host::movePath(const QString &nativeFrom, const QString &nativeTo) {
    QDir().mkpath(QFileInfo(nativeTo).absolutePath());
    for (int attempt = 1;; ++attempt) {
        const std::optional<native::RenameFailure> failure = native::renamePath(nativeFrom, nativeTo);
        if (!failure)
            return {};
        if (!failure->mayBeInUse)
            return Finding::fail(kinds::writeFailed, {windowsPath(nativeTo), failure->reason});
        if (attempt == movePathAttempts)
            return Finding::fail(kinds::fileInUse, {windowsPath(nativeFrom)}, failure->reason);
        QThread::msleep(replacePauseMilliseconds);
    }
}

} // namespace tandem
