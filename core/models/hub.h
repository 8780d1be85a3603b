#pragma once

#include "core/base/remote_file.h"
#include "core/host/host.h"

/// Hugging Face, or a mirror of it.
namespace tandem::models {

struct Hub {
    QString endpoint;
    QString token; ///< Empty for a mirror, which is never given the user's.

    [[nodiscard]] QList<QByteArray> headers() const;
};

/// As Hugging Face's own tools find them: HF_ENDPOINT, and HF_TOKEN or the file that their sign-in leaves.
[[nodiscard]] Hub hubOf(const Host &host, const ShellEnvironment &variables);

struct HubModel {
    QString repository;
    Hub hub;                 ///< Without a token that was refused.
    QString folderName;      ///< One that no other model of the hub has.
    QList<RemoteFile> files; ///< The parts of one model, in their order.
};

/// `name` is OWNER/REPOSITORY, optionally with :QUANTISATION or :FILE after it, or the address of such a page. It
/// blocks.
Result<HubModel> findOnHub(const Host &host, const Hub &hub, const QString &name, const Task &task);

} // namespace tandem::models
