#pragma once

#include "core/ollama/ollama_host.h"
#include "core/ollama/state.h"

namespace tandem::ollama {

struct LoadedModel {
    QString name;
    qint64 size = 0;
    qint64 onGpu = 0; ///< The bytes of `size` that are in a GPU's memory.
};

struct Reply {
    QString text;
    double firstTokenSeconds = 0;
    double tokensPerSecond = 0; ///< Zero where the server gave no timings.
};

/// One server's HTTP API. Every call blocks, and every way in which it can go wrong is a finding of its own.
class Client {
public:
    Client(const OllamaHost &host, QString address, Task task)
        : m_host(&host), m_address(std::move(address)), m_task(std::move(task)) {}

    /// A load says nothing until it is done, so this is how long one may take.
    void setLoadPatience(std::chrono::seconds patience) { m_loadPatience = patience; }
    [[nodiscard]] const QString &address() const { return m_address; }

    Result<QString> version() const;
    /// The names, digests and sizes of the models that run on this PC.
    Result<QList<OllamaModel>> list() const;
    /// Fills in the rest of a listed model.
    Result<> describe(OllamaModel &model) const;
    Result<QList<LoadedModel>> loaded() const;

    Result<> load(const QString &model, const Json &options) const;
    /// It answers before the model is gone.
    Result<> unload(const QString &model) const;
    /// `request` holds the prompt and the options.
    Result<Reply> generate(const QString &model, Json request) const;

    /// Reports its progress to the task.
    Result<> pull(const QString &model) const;
    Result<> createFromFile(const QString &model, const QByteArray &gguf) const;
    /// A model that shares the weights of `parent`, and always goes to entry `mainGpu` of Ollama's list.
    /// With no `context`, it has its parent's.
    Result<> derive(const QString &model, const QString &parent, int mainGpu, int context = 0) const;
    /// One that is not there counts as removed.
    Result<> remove(const QString &model) const;

private:
    struct Call {
        QByteArray method;
        QString path;
        QByteArray body;
        std::chrono::seconds patience{30};
        bool mayBeMissing = false;
    };

    /// Hands `take` each JSON object of the answer as it arrives. `take` throws on one of the wrong shape.
    Result<> call(const Call &what, const std::function<void(const Json &)> &take) const;
    /// As call(), for an answer that must hold an object for which `take` gives true.
    Result<> expect(const Call &what, const std::function<bool(const Json &)> &take) const;
    Result<> create(const Json &request) const;

    const OllamaHost *m_host;
    QString m_address;
    Task m_task;
    std::chrono::seconds m_loadPatience{600};
};

} // namespace tandem::ollama
