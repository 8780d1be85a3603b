#pragma once

#include "core/gpu/gpu.h"

#include <QByteArray>

namespace tandem::listing {

/// Who numbered a GPU. Each has an order of its own.
enum class Tool {
    None,
    HipInfo,
    RocmInfo,
    ClInfo,
    AmdSmi,
    RocmSmi,
    VulkanInfo,
    LlamaHip,
    LlamaVulkan,
    OllamaHip,
    OllamaOther,
    Windows,
    CollectEnv,
    Script, ///< PyTorch, or somebody's own print-out. Good enough to explain a failure, but not to set a PC up.
};

/// A GPU of any maker, as one tool printed it once.
struct ListedGpu {
    enum class Role { Listed, Used, Skipped };

    Tool tool = Tool::None;
    Role role = Role::Listed;
    QString key; ///< The tool's own number or id for it.
    QString name;
    QString arch;     ///< As printed, which an override can falsify.
    QString deviceId; ///< Upper-case hex.
    QString pci;
    QString uuid;
    std::optional<bool> isAmd;
    std::optional<bool> integrated; ///< As printed.
    qint64 memory = 0;
    qint64 freeMemory = 0; ///< Only where it is printed before anything is loaded.
    qint64 line = 0;
    QByteArray source; ///< The line that names it.

    /// identify() fills these, and settles `isAmd`.
    QString modelArch; ///< By its PCI id or its name.
    std::optional<GpuKind> kind;

    [[nodiscard]] QString bestArch() const { return arch.isEmpty() ? modelArch : arch; }
    [[nodiscard]] bool isIntegrated() const { return kind == GpuKind::Integrated; }
    /// Its number, or -1.
    [[nodiscard]] int index() const;
};

/// Works out what the tool left unsaid, from the catalogue.
void identify(ListedGpu &gpu);
/// Whether nothing that is known of the two tells them apart.
[[nodiscard]] bool mayBeSame(const ListedGpu &one, const ListedGpu &other);

/// The first gfx target in `text`, without its features; empty if there is none.
[[nodiscard]] QString archIn(const QString &text);
/// The first PCI address in `text`, in full form.
[[nodiscard]] QString pciIn(const QString &text);
/// A size such as "23.98 GB" or "512.0 MiB", whose units all count in 1024s; zero for anything else.
[[nodiscard]] qint64 bytesIn(const QString &text);

} // namespace tandem::listing
