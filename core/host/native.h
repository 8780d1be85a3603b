#pragma once

#include "core/base/result.h"
#include "core/host/process.h"
#include "core/host/system.h"

#include <memory>

class QFile;
class QProcess;

/// The few things that Qt does not do portably. windows/native.cpp and linux/native.cpp each implement all of it.
namespace tandem::native {

[[nodiscard]] const Platform &platform();
/// The site-packages folder of the venv at `nativeVenv`, relative to it and with backslashes.
[[nodiscard]] QString sitePackages(const QString &nativeVenv);

[[nodiscard]] bool flushToDisk(QFile &file);
/// Whether the write that has just failed on this thread found the disk full.
[[nodiscard]] bool foundDiskFull();

struct RenameFailure {
    QString reason;
    bool mayBeInUse = false; ///< Windows renames no folder while a file in it is open.
};

/// Unlike Qt's, it never falls back on copying, which could be cut off half way.
[[nodiscard]] std::optional<RenameFailure> renamePath(const QString &nativeFrom, const QString &nativeTo);

/// The system memory that programs could take now; zero if unknown.
[[nodiscard]] qint64 freeMemory();

/// Something that the system holds for as long as this object lives, and takes back if the process dies.
class Guard {
public:
    virtual ~Guard() = default;
};

/// A process and its descendants, which all end with this object.
class ProcessTree : public Guard {
public:
    /// Lets them run on instead.
    virtual void spare() = 0;
};

/// An exclusive lock on a file; null while another process holds it.
Result<std::shared_ptr<Guard>> lockFile(const QString &nativePath);
/// Keeps the PC from going to sleep. Let go of it on the same thread.
[[nodiscard]] std::unique_ptr<Guard> stayAwake();
[[nodiscard]] std::unique_ptr<ProcessTree> startProcessTree(QProcess &process);

/// Starts a program that outlives Tandem. On Windows it gets a console of its own; elsewhere its output is dropped.
Result<> startInWindow(const Command &command, const QProcessEnvironment &environment);
/// Opens a terminal window that outlives Tandem.
Result<> openTerminal(const QProcessEnvironment &environment);

} // namespace tandem::native
