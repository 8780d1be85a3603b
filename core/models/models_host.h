#pragma once

#include "core/base/remote_file.h"
#include "core/host/host.h"

namespace tandem::models {

enum class Backend { Vulkan, Rocm };

/// What this feature asks of the PC beyond a Host. This class is the real PC's; the sandbox overrides it.
class ModelsHost {
public:
    ModelsHost() = default;
    virtual ~ModelsHost() = default;
    Q_DISABLE_COPY_MOVE(ModelsHost)

    [[nodiscard]] virtual qint64 sizeOfModelFile(const QString &nativePath) const;
    /// The system memory that a model could take now.
    [[nodiscard]] virtual qint64 memoryForModels() const;
    /// What to download for a build of llama.cpp.
    virtual Result<RemoteFile> engineArchive(const RemoteFile &published, Backend /*backend*/) const {
        return published;
    }
    /// The native folder of a llama.cpp that is used in place of Tandem's own builds; empty if there is none.
    [[nodiscard]] virtual QString givenEngine() const { return {}; }
    /// The files of a repository, where no server is to be asked for them.
    [[nodiscard]] virtual std::optional<QList<RemoteFile>> playedRepository(const QString & /*endpoint*/,
                                                                            const QString & /*name*/) const {
        return {};
    }
};

[[nodiscard]] const ModelsHost &modelsHostOf(const Host &host);

} // namespace tandem::models
