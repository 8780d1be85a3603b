#include "core/models/library.h"
#include "core/base/contexts.h"

#include "core/apps/app_folder.h"
#include "core/base/findings.h"
#include "core/base/win_path.h"
#include "core/models/findings.h"
#include "core/models/models_host.h"
#include "core/models/records.h"
#include "core/models/stores.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tandem::models {
namespace {

constexpr int usualContext = 8192;
constexpr qint64 roomToWork = qint64{768} << 20;

const QRegularExpression &partSuffix() {
    static const QRegularExpression suffix(R"(-(\d{5})-of-(\d{5})(\.gguf)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix;
}

QString ownModelsFile(const Host &host) {
    return host.dataFolder() + "/models.json";
}

Result<> readFiles(const Host &host, Model &model) {
    const QStringList parts = partsOf(model.path);
    for (const QString &part : parts) {
        QFile file(host.nativePath(part));
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || file.isSequential())
            return Finding::fail(kinds::fileUnreadable, {part, file.errorString()});
        const qint64 size = modelsHostOf(host).sizeOfModelFile(file.fileName());
        model.bytes += size;
        if (part != parts.first()) {
            if (Result<> added = readGgufPart(file, size, part, model.shape); !added)
                return added;
            continue;
        }
        const Result<Shape> shape = readGguf(file, size, part);
        if (!shape)
            return shape.error();
        model.shape = *shape;
        if (shape->parts != parts.size())
            return Finding::fail(kinds::modelPartsMisnamed, {part, shape->parts});
    }
    if (!model.shape.hasOutput)
        model.shape.layers.last().dense += model.shape.tiedBytes;
    return {};
}

Model readModel(const Host &host, const StoredModel &stored) {
    static const QRegularExpression ending(R"((-\d{5}-of-\d{5})?\.gguf$)", QRegularExpression::CaseInsensitiveOption);
    const QString name = stored.name.isEmpty() ? winpath::fileName(stored.path).remove(ending) : stored.name;
    // A name of Ollama's outlasts its file.
    const QString hash = apps::idOf(stored.name.isEmpty() ? stored.path : stored.name).right(7);
    Model model{name.toLower().replace(QRegularExpression("[^a-z0-9.]+"), "-").left(48) + hash, name, stored.path,
                stored.source};
    if (const Result<> read = readFiles(host, model); !read)
        model.trouble = read.error();
    return model;
}

Result<Model> readTyped(const Host &host, const QString &typed) {
    const QString path = host.typedPath(typed);
    const Model model = readModel(host, {partsOf(path).first(), "file"});
    return model.trouble ? Result<Model>(*model.trouble) : model;
}

} // namespace

int Model::context() const {
    return shape.trainedContext > 0 ? std::min(shape.trainedContext, usualContext) : usualContext;
}

qint64 Model::need() const {
    return shape.bytes() - shape.inputBytes + shape.bytesPerToken * context() + roomToWork;
}

QStringList partsOf(const QString &firstPath) {
    const QRegularExpressionMatch match = partSuffix().match(firstPath);
    QStringList parts;
    for (int number = 1; number <= match.captured(2).toInt(); ++number)
        parts += firstPath.left(match.capturedStart()) + QString::asprintf("-%05d-of-", number) + match.captured(2) +
                 match.captured(3);
    return parts.isEmpty() ? QStringList{firstPath} : parts;
}

Result<OwnModels> readOwnModels(const Host &host) {
    const Result<std::optional<OwnModels>> own = readRecord<OwnModels>(ownModelsFile(host));
    return own ? Result(own->value_or(OwnModels())) : own.error();
}

Result<> writeOwnModels(Host &host, const OwnModels &own) {
    return host.writeFile(ownModelsFile(host), bytesOfRecord(own), false);
}

Result<QList<Model>> listModels(const Host &host, const Task &task) {
    const Result<OwnModels> own = readOwnModels(host);
    const Result<StoredEnvironment> environment = own ? host.readEnvironment() : own.error();
    if (!environment)
        return environment.error();
    QList<StoredModel> stored;
    for (const QString &path : own->downloaded)
        stored += StoredModel{path, "downloaded"};
    for (const QString &path : own->added)
        stored += StoredModel{path, "added"};
    const qsizetype owned = stored.size();
    stored += findStoredModels(host, variablesForModels(host, *environment), task);
    QList<Model> models;
    QSet<QString> seen;
    for (qsizetype i = 0; i < stored.size() && !task.isCancelled(); ++i) {
        // Several of Ollama's names may share one file.
        const QString key = winpath::key(stored[i].path) + stored[i].name;
        if (seen.contains(key) || (i >= owned && partsOf(stored[i].path).first() != stored[i].path))
            continue;
        seen += key;
        const Model model = readModel(host, stored[i]);
        // Other programs also keep GGUFs for pictures and embeddings.
        if (i < owned || !model.trouble || model.trouble->id != kinds::modelNotForChat.findingId())
            models += model;
    }
    return task.isCancelled() ? Result<QList<Model>>(Finding::cancelled()) : models;
}

Result<Model> modelNamed(const Host &host, const QString &typed, const Task &task) {
    Result<QList<Model>> models = listModels(host, task);
    if (!models)
        return models.error();
    const QString path = partsOf(host.typedPath(typed)).first();
    for (const Model &model : std::as_const(*models)) {
        if (model.id == typed || winpath::same(model.path, path))
            return model;
    }
    if (typed.contains(u'\\') || typed.endsWith(".gguf", Qt::CaseInsensitive) || QFile::exists(host.nativePath(path)))
        return readTyped(host, typed);
    models->removeIf([&typed](const Model &model) {
        return !model.id.startsWith(typed, Qt::CaseInsensitive) && model.name.compare(typed, Qt::CaseInsensitive) != 0;
    });
    return models->size() == 1 ? Result(models->first()) : Finding::fail(kinds::modelUnknown, {typed});
}

Findings addModel(Host &host, const QString &typed) {
    const Result<Model> model = readTyped(host, typed);
    Result<OwnModels> own = model ? readOwnModels(host) : model.error();
    if (!own)
        return {own.error()};
    if (!own->added.contains(model->path, Qt::CaseInsensitive))
        own->added += model->path;
    const Result<> written = writeOwnModels(host, *own);
    return {written ? Finding::pass(kinds::modelAdded, {model->name, model->id}) : written.error()};
}

QList<Fit> fitsOf(const Model &model, const QList<Gpu> &gpus) {
    QList<Fit> fits;
    qint64 together = 0;
    for (const Gpu &gpu : gpus) {
        fits += Fit{gpu.name, gpu.memory, model.need() <= gpu.memory};
        together += gpu.memory;
    }
    if (gpus.size() > 1)
        fits += Fit{{}, together, model.need() + (gpus.size() - 1) * roomToWork <= together};
    return fits;
}

QString sentenceOf(const Fit &fit) {
    const QString size = formatBytes(fit.memory);
    if (fit.place.isEmpty())
        return (fit.fits ? ModelsText::tr("Fits all GPUs together (%1)")
                         : ModelsText::tr("Too large for all GPUs together (%1)"))
            .arg(size);
    return (fit.fits ? ModelsText::tr("Fits %1 (%2)") : ModelsText::tr("Too large for %1 (%2)")).arg(fit.place, size);
}

QString sourceTitle(const QString &source) {
    const QMap<QString, QString> titles{{"ollama", "Ollama"},
                                        {"lm-studio", "LM Studio"},
                                        {"hugging-face", "Hugging Face"},
                                        {"downloaded", ModelsText::tr("Downloaded by Tandem")}};
    return titles.value(source, ModelsText::tr("Your own file"));
}

Json toJson(const Model &model, const QList<Gpu> &gpus) {
    Json fits = Json::array();
    const QList<Fit> all = model.trouble ? QList<Fit>() : fitsOf(model, gpus);
    for (qsizetype i = 0; i < all.size(); ++i)
        fits.push_back(
            {{"gpu", i < gpus.size() ? gpus[i].pci : "all"}, {"memory", all[i].memory}, {"fits", all[i].fits}});
    return {{"id", model.id},       {"name", model.name},     {"path", model.path},
            {"bytes", model.bytes}, {"source", model.source}, {"need", model.trouble ? Json() : Json(model.need())},
            {"fits", fits}};
}

} // namespace tandem::models
