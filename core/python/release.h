#pragma once

#include "core/base/remote_file.h"

#include <QStringList>

namespace tandem {

/// One of the large wheels, which Tandem downloads itself.
struct Wheel {
    QString package;
    QString version;
    RemoteFile file;
    bool isGuess = false; ///< Only its name suggests that pip will want it.
};

/// A version of ROCm on an index that has everything that some GPUs need.
struct Release {
    QString index;
    QString version;
    QStringList requirements; ///< As pip takes them.
    QList<Wheel> wheels;
    QStringList choices;    ///< Every version that would do, the newest first.
    bool isOffline = false; ///< The index did not answer, and the cache has it all.
};

} // namespace tandem
