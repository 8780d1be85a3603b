#pragma once

#include "core/base/json_form.h"
#include "core/gpu/gpu.h"
#include "core/host/host.h"
#include "core/models/gguf.h"

/// The GGUF models on this PC, where they lie. Those that take a Host block.
namespace tandem::models {

struct Model {
    QString id;
    QString name;
    QString path;   ///< Of its first file.
    QString source; ///< downloaded, added, ollama, lm-studio, hugging-face, or file for one that is on no list.
    qint64 bytes = 0;
    Shape shape;
    std::optional<Finding> trouble; ///< Why it cannot be run.

    /// The tokens of context that Tandem gives it.
    [[nodiscard]] int context() const;
    /// Roughly what it takes of the GPUs' memory with that context.
    [[nodiscard]] qint64 need() const;
};

/// The first files of the models that Tandem was told of.
struct OwnModels {
    QStringList added;
    QStringList downloaded;
};
TANDEM_JSON_FORM(OwnModels, added, downloaded)

Result<OwnModels> readOwnModels(const Host &host);
Result<> writeOwnModels(Host &host, const OwnModels &own);

Result<QList<Model>> listModels(const Host &host, const Task &task);
/// `typed` is an id, the start of only one id, a name, or a file.
Result<Model> modelNamed(const Host &host, const QString &typed, const Task &task);
[[nodiscard]] Findings addModel(Host &host, const QString &typed);
/// Those of a model that is split, or else just this one.
[[nodiscard]] QStringList partsOf(const QString &firstPath);

struct Fit {
    QString place; ///< A GPU's name; empty for all of them together.
    qint64 memory = 0;
    bool fits = false;
};

/// For each GPU, and then for all together if there are several.
[[nodiscard]] QList<Fit> fitsOf(const Model &model, const QList<Gpu> &gpus);
[[nodiscard]] QString sentenceOf(const Fit &fit);
[[nodiscard]] QString sourceTitle(const QString &source);
[[nodiscard]] Json toJson(const Model &model, const QList<Gpu> &gpus);

} // namespace tandem::models
