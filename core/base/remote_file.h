#pragma once

#include <QString>

namespace tandem {

/// A file to download.
struct RemoteFile {
    QString url;
    QString name;    ///< A plain file name.
    QString sha256;  ///< Lower-case hex; empty if its source gives none.
    qint64 size = 0; ///< Zero if unknown.
};

} // namespace tandem
