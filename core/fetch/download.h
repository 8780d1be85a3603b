#pragma once

#include "core/fetch/file_check.h"
#include "core/host/host.h"

namespace tandem {

struct DownloadOptions {
    ArchiveCheck check = ArchiveCheck::Now;
    /// Is given the name of each file as soon as it is in the folder, while the others still come.
    std::function<void(const QString &)> onArrival;
    /// For each request. A redirect to another host is not given an Authorization.
    QList<QByteArray> headers;
};

/// Brings the files into a folder, over several connections, and checks each. One that is there already is only
/// checked. Whatever has come of the others is kept for the next call, however this one ends.
Result<> download(const Host &host, const QList<RemoteFile> &files, const QString &nativeFolder, const Task &task,
                  const DownloadOptions &options = {});
/// How much of the files has yet to come, as far as their sizes are known.
[[nodiscard]] qint64 bytesToDownload(const QList<RemoteFile> &files, const QString &nativeFolder);

} // namespace tandem
