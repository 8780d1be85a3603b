#pragma once

#include "core/base/json_form.h"
#include "core/env/environment.h"
#include "core/gpu/probe_events.h"
#include "core/host/health.h"

/// The part of Machine that only the doctor looks at.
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
TANDEM_JSON_FORM(RocmFolder, scope, variable, stored, folder, exists, hasDrive)

/// A line of a pip.ini that says where packages come from.
struct PipSetting {
    QString file;
    QString name;
    QString value;
};
TANDEM_JSON_FORM(PipSetting, file, name, value)

/// The architectures that a stack's rocBLAS has kernel files for.
struct BlasKernels {
    QString folder;
    QStringList archs;
};
TANDEM_JSON_FORM(BlasKernels, folder, archs)

/// What came of sending data between the GPUs.
struct Exchange {
    QString runtime;
    QList<GpuPair> pairs;
    std::optional<Finding> failure;
};
TANDEM_JSON_FORM(Exchange, runtime, pairs, failure)

struct Clues {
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
};
TANDEM_JSON_FORM(Clues, health, usedBytes, exchange, runtimeCopies, libraryVersions, missingImports, blas, rocmFolders,
                 hipcc, lostPython, torchDistributed, torchError, pipSettings, systemProxy, scratchSpace, indexAnswer)

} // namespace tandem
