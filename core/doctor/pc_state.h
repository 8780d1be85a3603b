#pragma once

#include "core/gpu/probe_events.h"
#include "core/host/health.h"
#include "core/machine/arrangement.h"
#include "core/machine/machine.h"
#include "core/machine/visibility.h"
#include "core/ollama/state.h"

namespace tandem {

/// A variable, or an entry of Path, that names a folder of some ROCm.
struct RocmFolder {
    Scope scope = Scope::User;
    QString variable;
    QString stored; ///< As it is written there.
    QString folder;
    bool exists = false;
    bool hasDrive = true; ///< False where the drive may only be unplugged.
};

/// A line of a pip.ini that says where packages come from.
struct PipSetting {
    QString file;
    QString name;
    QString value;
};

/// The architectures that a stack's rocBLAS has kernel files for.
struct BlasKernels {
    QString folder;
    QStringList archs;
};

/// What came of sending data between the GPUs.
struct Exchange {
    QString runtime;
    QList<GpuPair> pairs;
    std::optional<Finding> failure;
};

/// All that a diagnosis is made from. Its rules are pure functions of this.
struct PcState {
    bool simulated = false;
    Settings settings;
    Machine machine;
    Arrangement arrangement;
    Health health;
    QMap<QString, qint64> usedBytes; ///< Of each GPU's own memory, by PCI address.
    std::optional<Exchange> exchange;

    QStringList runtimeCopies;                 ///< The amdhip64 files that Windows finds by name, in its order.
    QMap<QString, QString> libraryVersions;    ///< By winpath::key().
    QMap<QString, QStringList> missingImports; ///< By the path of the DLL that needs them.
    QMap<QString, BlasKernels> blas;           ///< By the stack's runtime. Absent without such files.
    QList<RocmFolder> rocmFolders;
    QString hipcc; ///< The one that a new shell starts.

    QString lostPython; ///< The Python that the venv's launchers name, if it is not there.
    std::optional<bool> torchDistributed;
    QString torchError;

    QList<PipSetting> pipSettings;
    QString systemProxy;                ///< For the package index.
    QMap<QString, qint64> scratchSpace; ///< Free bytes on the drives of TEMP and pip's cache.
    std::optional<Finding> indexAnswer; ///< The index is asked only while there is something to fetch.

    OllamaState ollama;

    [[nodiscard]] bool isWindows() const { return health.system == SystemKind::Windows; }
    [[nodiscard]] ProgramView view() const { return {machine, isWindows()}; }
    /// Whether the venv lacks some of ROCm for the chosen GPUs.
    [[nodiscard]] bool needsPackages() const;
};

/// Surveys the PC, changing nothing. It blocks for some seconds.
Result<PcState> examine(const Host &host, const Settings &settings, const Task &task);
/// The part of examine() that only reads files. `state` holds the machine already.
void examineFiles(const Host &host, PcState &state);

/// Whether a folder's name says that it belongs to some ROCm.
[[nodiscard]] bool looksLikeRocm(const QString &folder);

} // namespace tandem
