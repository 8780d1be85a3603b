#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QStringList>

#include <functional>

namespace tandem {

class Host;

/// What Tandem remembers about releases, in updates.json.
struct UpdateNotes {
    bool asksDaily = true;
    QDateTime lastAsked;
    QString offered;    ///< The newer release that fitted this PC then.
    QStringList failed; ///< Releases that an update had to take back.

    /// `offered`, unless it has been installed or has failed since.
    [[nodiscard]] QString offerOver(const QString &installed) const;
};

Result<UpdateNotes> readUpdateNotes(const Host &host);
/// Reads, edits and saves them. A file that cannot be read is left as it is.
Result<> editUpdateNotes(Host &host, const std::function<void(UpdateNotes &)> &edit);

} // namespace tandem
