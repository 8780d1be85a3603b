#pragma once

#include "core/base/result.h"
#include "core/env/environment.h"
#include "core/gpu/gpu.h"

namespace tandem {

class Host;

enum class Layout { Split, Unified };

/// "split" or "unified", as JSON and the command line spell it.
[[nodiscard]] QString layoutId(Layout layout);
[[nodiscard]] std::optional<Layout> layoutFromId(const QString &id);

/// What the user wants the GPUs for.
enum class Goal { Chat = 1, Images = 2, Develop = 4 };
Q_DECLARE_FLAGS(Goals, Goal)

/// Some of chat, images and develop, as JSON and the command line spell them.
[[nodiscard]] QStringList goalIds(Goals goals = {Goal::Chat, Goal::Images, Goal::Develop});
/// No value if a word is none of those.
[[nodiscard]] std::optional<Goals> goalsFromIds(const QStringList &ids);

struct GpuTick {
    GpuIdentity gpu;
    bool chosen = false;
    bool operator==(const GpuTick &) const = default;
};

/// A GPU that was there when ROCm was installed, so that its absence is noticed.
struct KnownGpu {
    GpuIdentity gpu;
    QString name;
    GpuKind kind = GpuKind::Discrete;
    bool operator==(const KnownGpu &) const = default;
};

/// The user's choices that are remembered from run to run.
struct Settings {
    QString root = QStringLiteral("C:\\rocm-sdk");
    std::optional<Layout> layout; ///< The user's choice. None keeps `layoutAtSetUp`, or follows the recommendation.
    std::optional<Layout> layoutAtSetUp; ///< It holds for as long as ROCm is installed.
    QString helperFolder;                ///< Empty leaves the choice to Tandem.
    QList<GpuTick> ticks;                ///< Only where the user overruled Tandem.
    QList<KnownGpu> knownGpus;
    bool declinesTorch = false;  ///< PyTorch was unticked in the wizard.
    bool rewireHeldBack = false; ///< Set-up went on without the rewire.
    Goals goals;                 ///< None for a PC that is set up step by step.

    /// Whether Tandem's own venv is wanted.
    [[nodiscard]] bool needsRocm() const { return !goals || goals.testFlag(Goal::Develop); }
    void tick(const Gpu &gpu, bool chosen);
};

/// For each of the known GPUs, its place in `present`, or -1.
[[nodiscard]] QList<qsizetype> placesOfKnownGpus(const Settings &settings, const QList<Gpu> &present);
[[nodiscard]] QList<KnownGpu> absentGpus(const Settings &settings, const QList<Gpu> &present);

/// Takes those out of the known GPUs.
void forgetAbsentGpus(Settings &settings, const QList<Gpu> &present);

/// The settings as they are stored.
Result<Settings> readSettings(const Host &host);

/// Reads the settings, and the user's own data tables if there are any. Call it once, before any step.
Result<Settings> loadSettings(const Host &host);
/// Writes only when a remembered value differs from the stored one.
Result<> saveSettings(Host &host, const Settings &settings);

/// Turns a folder as the user typed it into a Windows path that is fit to go on Path.
Result<QString> checkedFolder(const Host &host, const QString &typed);

} // namespace tandem
