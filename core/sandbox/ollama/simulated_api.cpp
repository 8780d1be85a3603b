#include "core/sandbox/ollama/simulated_api.h"
#include "core/models/records.h"

#include "core/ollama/survey.h"

#include <QVersionNumber>

namespace tandem::sandbox {
namespace {

constexpr int notFound = 404;
constexpr qint64 tinyBytes = 269440;

SimulatedAnswer answer(const Json &json) {
    return {.body = dumpJson(json)};
}

SimulatedAnswer failure(int status, const QString &message) {
    return {status, dumpJson({{"error", message}})};
}

// `store` maps a name to the model that was created under it, or to null for one that was deleted.
QList<OllamaModel> modelsOf(const OllamaProfile &profile, const Json &store) {
    QList<OllamaModel> models = profile.models;
    models.removeIf([&](const OllamaModel &model) { return store.contains(model.name.toStdString()); });
    for (const Json &model : store) {
        if (!model.is_null())
            models += modelFromProfile(model);
    }
    return models;
}

Json show(const OllamaModel &model) {
    const std::string family = model.isSerial && model.generates ? "qwen35" : "llama";
    QStringList parameters;
    if (model.mainGpu)
        parameters += "main_gpu                       " + QString::number(*model.mainGpu);
    if (model.ownContext > 0)
        parameters += "num_ctx                        " + QString::number(model.ownContext);
    return {{"modelfile", R"(FROM C:\Users\Demo\.ollama\models\blobs\)" + model.weights + u'\n'},
            {"parameters", parameters.join(u'\n')},
            {"details", {{"parent_model", model.parent}}},
            {"capabilities", Json::array({model.generates ? "completion" : "embedding"})},
            // One layer with one head, as wide as gives the profile's cost of a token.
            {"model_info",
             {{"general.architecture", family},
              {family + ".block_count", 1},
              {family + ".attention.head_count", 1},
              {family + ".attention.head_count_kv", 1},
              {family + ".embedding_length", model.bytesPerToken / 4},
              {family + ".context_length", model.trainedContext}}}};
}

// Making a token reads all the weights once, so the speed follows from the memory's bandwidth.
double secondsPerToken(const OllamaModel &model, const Json &entry, const OllamaProfile &profile) {
    constexpr double cpu = 60e9;
    constexpr double integrated = 210e9;
    constexpr double discrete = 700e9;
    const auto gpu = std::ranges::find(profile.gpus, textOf(entry, "pci"), &OllamaGpu::pci);
    const double share = entry.at("size_vram").get<double>() / std::max(entry.at("size").get<double>(), 1.0);
    const double bandwidth = gpu != profile.gpus.end() && gpu->integrated ? integrated : discrete;
    return 0.002 + static_cast<double>(model.size) * (share / bandwidth + (1 - share) / cpu);
}

SimulatedAnswer generate(const Json &request, const OllamaModel &model, const OllamaProfile &profile,
                         SimulatedServer &server) {
    if (request.value("keep_alive", Json()) == 0) {
        server.unload(model.weights);
        return answer({{"done", true}, {"done_reason", "unload"}});
    }
    if (profile.faults.contains("load-stalls"))
        return {.delayMilliseconds = -1};
    const Json options = request.value("options", Json::object());
    const Json entry =
        server.load(model, options.contains("main_gpu") ? options.at("main_gpu").get<int>() : model.mainGpu);
    if (entry.contains("error"))
        return {500, dumpJson(entry)};
    if (!request.contains("prompt"))
        return answer({{"done", true}, {"done_reason", "load"}});

    // Given a raw prompt, every simulated model goes round the alphabet from the letter after "a".
    const int count = options.value("num_predict", 1);
    const double seconds = secondsPerToken(model, entry, profile);
    SimulatedAnswer stream{.delayMilliseconds = std::min(qRound(20 + 1000 * seconds), 300)};
    const bool isRaw = request.value("raw", false);
    if (!isRaw)
        stream.body +=
            dumpJson({{"response", "Hello! This answer is simulated: no model is running."}, {"done", false}});
    for (int i = 1; isRaw && i <= count; ++i) {
        const QChar letter(profile.faults.contains("wrong-answer") ? 'x' : 'a' + i % 26);
        stream.body += dumpJson({{"response", QString(letter)}, {"done", false}});
    }
    stream.body +=
        profile.faults.contains("stream-error")
            ? failure(0, "the model runner has stopped (simulated)").body
            : dumpJson({{"done", true}, {"eval_count", count}, {"eval_duration", qRound64(count * seconds * 1e9)}});
    return stream;
}

// From 0.40, using a model has it converted. That writes new weights, and forgets its parent. The older form stays
// listed until a later use retires it.
void convert(const OllamaModel &model, Json &store) {
    const bool hasOlderForm = model.mayBeConverted;
    Json &stored = store[model.name.toStdString()];
    if (hasOlderForm) {
        stored = toProfile(model);
        stored["converted"] = true;
        stored["weights"] = "converted " + model.weights;
        stored["olderDigest"] = model.digest;
        // A second name keeps the converted form, whatever becomes of the first.
        OllamaModel shadow = modelFromProfile(stored);
        shadow.name = "llamacpp:" + shadow.digest;
        store[shadow.name.toStdString()] = toProfile(shadow);
    } else {
        stored["olderDigest"] = nullptr;
    }
}

Json tags(const QList<OllamaModel> &models, const Json &store) {
    Json listed = Json::array();
    for (const OllamaModel &model : models) {
        const auto row = [&](const QString &name, const QString &digest) {
            listed.push_back({{"name", name}, {"digest", digest}, {"size", model.size}});
        };
        if (const QString older = textOf(store.value(model.name.toStdString(), Json::object()), "olderDigest");
            !older.isEmpty())
            row(model.name, older);
        row(model.name, model.digest);
    }
    std::ranges::sort(listed.get_ref<Json::array_t &>(), {}, [](const Json &row) { return textOf(row, "digest"); });
    return {{"models", listed}};
}

SimulatedAnswer create(const Json &request, const OllamaProfile &profile, Json &store) {
    const QList<OllamaModel> models = modelsOf(profile, store);
    const OllamaModel *parent = ollama::findModel(models, textOf(request, "from"));
    if (!parent && !request.contains("files"))
        return failure(notFound, "model '" + textOf(request, "from") + "' not found");
    const QByteArray begun = dumpJson({{"status", "writing manifest"}});
    if (profile.faults.contains("stream-error"))
        return {.body = begun + failure(0, "there is not enough space on the disk (simulated)").body};
    OllamaModel model =
        parent ? *parent : OllamaModel{.weights = request.at("files").front().get<QString>(), .size = tinyBytes};
    model.name = textOf(request, "model");
    if (parent) {
        model.mainGpu = request.at("parameters").at("main_gpu").get<int>();
        model.ownContext = request.at("parameters").value("num_ctx", parent->ownContext);
    }
    Json &stored = store[model.name.toStdString()] = toProfile(model);
    if (parent)
        stored["parent"] = parent->name;
    return {.body = begun + dumpJson({{"status", "success"}})};
}

// Its library has the models that Tandem suggests, and no others. An error comes under status 200.
SimulatedAnswer pull(const QString &name, const OllamaProfile &profile, Json &store) {
    const QByteArray begun = dumpJson({{"status", "pulling manifest"}});
    for (const Json &one : models::modelsTable().at("suggestions")) {
        if (textOf(one, "ollama") != name)
            continue;
        if (profile.faults.contains("stream-error"))
            return {.body = begun + failure(0, "write blob-partial: There is not enough space on the disk.").body};
        store[name.toStdString()] = toProfile({.name = name, .weights = name, .size = one.at("bytes").get<qint64>()});
        return {.body = begun + dumpJson({{"status", "pulling"}, {"total", one.at("bytes")}}) +
                        dumpJson({{"status", "success"}})};
    }
    return {.body = begun + failure(0, "pull model manifest: file does not exist").body};
}

} // namespace

SimulatedAnswer answerCall(const QString &path, const QByteArray &body, const OllamaProfile &profile,
                           SimulatedServer &server, Json &store) {
    if (profile.faults.contains("not-answering"))
        return {.delayMilliseconds = -1};
    if (path == u"/api/version")
        return answer({{"version", profile.version}});
    if (profile.faults.contains("not-json"))
        return {.body = "<html>This is not JSON.</html>"};
    if (path == u"/api/ps")
        return answer({{"models", server.loaded()}});
    if (path.startsWith("/api/blobs/"))
        return {.status = 201};
    const QList<OllamaModel> models = modelsOf(profile, store);
    if (path == u"/api/tags")
        return answer(tags(models, store));

    const Json request = Json::parse(body.toStdString());
    if (path == u"/api/create")
        return create(request, profile, store);
    if (path == u"/api/pull")
        return pull(textOf(request, "model"), profile, store);
    const OllamaModel *model = ollama::findModel(models, textOf(request, "model"));
    if (!model)
        return failure(notFound, "model '" + textOf(request, "model") + "' not found");
    if (path == u"/api/delete") {
        store[model->name.toStdString()] = nullptr;
        return {};
    }
    if (path == u"/api/show")
        return answer(show(*model));
    // Only once it is unloaded, since the simulated server knows a loaded model by its weights.
    const bool isUnload = request.value("keep_alive", Json()) == 0;
    if (isUnload && model->size > tinyBytes && QVersionNumber::fromString(profile.version) >= QVersionNumber(0, 40))
        convert(*model, store);
    return generate(request, *model, profile, server);
}

} // namespace tandem::sandbox
