#pragma once

#include "core/host/pci_link.h"

#include <QList>
#include <QString>

#include <optional>

namespace tandem {

/// A display adapter as the operating system lists it, working or not.
struct Adapter {
    QString name;
    QString vendor; ///< This and the next three are upper-case hex, as in a hardware id.
    QString device;
    QString subsystem;
    QString revision;
    QString pci;  ///< dddd:bb:dd.f, or empty.
    QString luid; ///< Sixteen hex digits, or empty. It lasts until the next boot, so it is never stored.
    qint64 memory = 0;
    int problemCode = 0;
    QString driverVersion; ///< Empty unless the GPU maker's own driver is installed.
    QString adrenalinVersion;
    std::optional<bool> docked; ///< Behind a USB4 tunnel; not every Windows says.
    PciLink link;
    QList<PciNode> chain;  ///< What `link` was worked out from: the GPU, then its parent, and so on.
    qint64 largestBar = 0; ///< The largest window that the CPU has on its memory; zero if unknown.
    int systemIndex = -1;  ///< Its place in DirectX's list, or on Linux in the order of addresses.

    [[nodiscard]] bool isAmd() const { return vendor == u"1002"; }
};

/// What a GPU is doing, as far as the system says.
struct GpuUsage {
    std::optional<qint64> dedicatedBytes;
    std::optional<qint64> sharedBytes;
    std::optional<int> loadPercent;
};

/// A sign that a GPU enclosure is attached.
struct Dock {
    QString name;
    bool showsAudioOnly = false; ///< A Radeon's sound function is there without its GPU.
};

struct Devices {
    QList<Adapter> adapters;
    QList<Dock> docks;
};

/// What Windows says about itself and the Microsoft parts that ROCm leans on. An empty version means "not installed".
struct SystemInfo {
    enum class AppControl { Off, Enforcing, Evaluating };
    int windowsBuild = 0;
    QString vcRuntimeVersion;
    QString msvcVersion;
    QString windowsSdkVersion;
    bool longPaths = false;
    AppControl appControl = AppControl::Off;
    QString msvcFolder;       ///< Holds `include` and `lib`.
    QString windowsSdkFolder; ///< Holds `Include` and `Lib`, with a folder in each for the version.
};

/// How Python lays things out on the platform that really runs the programs.
struct Platform {
    QString programSuffix;
    QString wheelTag;
    QString scriptsFolder;
};

} // namespace tandem
