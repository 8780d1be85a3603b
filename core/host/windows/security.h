#pragma once

#include "core/base/result.h"

namespace tandem::win32 {

enum class Threat {
    Planting,       ///< Adding to or changing what is in the folder.
    Replacing,      ///< Moving the folder, or one directly in it, out of the way.
    ReplacingChild, ///< Only the latter.
};

/// Whether `sddl` lets anyone but Windows itself and its administrators do that. Unreadable SDDL does.
/// `trustedSid` names one more account to leave out.
[[nodiscard]] bool allowsUsers(const QString &sddl, Threat threat, const QString &trustedSid = {});

// These four are the Host functions of the same names.
[[nodiscard]] bool isOpenToUsers(const QString &path);
[[nodiscard]] bool hasOpenParent(const QString &path);
Result<QString> folderSecurity(const QString &path);
Result<> setFolderSecurity(const QString &path, const QString &sddl);

} // namespace tandem::win32
