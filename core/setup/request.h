#pragma once

#include "core/machine/settings.h"
#include "core/validation/check_selection.h"

namespace tandem {

inline const QString newestRocm = QStringLiteral("newest");

/// What one run of set-up, or of the doctor, is asked for. Only `settings` outlives the run.
struct SetupRequest {
    Settings settings;
    QString index;  ///< A URL, or one of indexNames(). Empty tries AMD's stable indexes.
    QString python; ///< Empty takes the best one found.
    Scope scope = Scope::User;
    bool adoptKit = true;
    bool forcesRewire = false;      ///< Even where that displaces an older SDK.
    std::optional<QString> listing; ///< hipInfo's text, standing in for detection.
    CheckSelection selection;
    QString rocmVersion; ///< Or newestRocm. Empty keeps the installed one, or takes the newest that the driver allows.
    QStringList passedOver; ///< Versions of ROCm that are chosen only if there is no other.
    bool torch = false;
    bool triton = false;
    QString into; ///< Another app's venv, to install PyTorch there instead.
    /// What `rocm-sdk test` gave in the install that has just ended, so that Validate need not run it again.
    std::optional<Finding> freshRocmTest;
};

} // namespace tandem
