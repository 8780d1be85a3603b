#pragma once

#include "core/base/finding.h"
#include "core/host/system.h"

#include <QStringList>

namespace tandem {

enum class SystemKind { Windows, Linux, Wsl };

/// How far back the system's log is searched for GPU resets, and the most that are kept.
constexpr int resetDays = 14;
constexpr int mostResets = 20;

/// What the system says about itself that only a diagnosis needs. Zero and empty mean "unknown".
struct Health {
    /// The state of /dev/kfd, or on WSL2 of /dev/dxg.
    enum class GpuDevice { Usable, Missing, Denied };

    SystemKind system = SystemKind::Windows;
    QString kernelVersion;
    QStringList userNames; ///< These two are known only so that a report can leave them out.
    QStringList hostNames;
    QList<Adapter> absentAdapters;     ///< Those that Windows remembers, and that are not attached.
    std::optional<QStringList> resets; ///< A line for each, the newest first. None if the log cannot be read.
    int tdrDelay = 0;                  ///< In seconds.
    int codePage = 0;
    qint64 memory = 0; ///< What is left to the system beside an iGPU's share.
    GpuDevice gpuDevice = GpuDevice::Usable;
    QString gccWithoutHeaders; ///< The version of the newest GCC, if its C++ library is not installed.
    /// What asking the package index gives. Only a Host that stands in for the network knows that beforehand.
    std::optional<Finding> indexAnswer;
};

/// How a profile spells SystemKind and Health::GpuDevice.
inline const QStringList systemIds{"windows", "linux", "wsl"};
inline const QStringList gpuDeviceIds{"usable", "missing", "denied"};

/// What a DLL's file says about it, read without loading it.
struct LibraryFacts {
    QString version;
    QStringList imports;
};

} // namespace tandem
