#include "core/ollama/client.h"
#include "core/base/contexts.h"

#include "core/ollama/findings.h"
#include "core/ollama/server_log.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QRegularExpression>

#include <array>
#include <limits>

namespace tandem::ollama {
namespace {

using namespace std::chrono_literals;
using End = http::Response::End;

constexpr int notFound = 404;
constexpr qsizetype quotedBytes = 300;

QByteArray bodyOf(const Json &json) {
    return dumpJson(json).trimmed();
}

qint64 countOf(const Json &object, const std::string &key) {
    const auto member = object.find(key);
    return member != object.end() && member->is_number() ? std::max<qint64>(member->get<qint64>(), 0) : 0;
}

// A count that may be given for each layer. `pick` chooses among those.
template <typename Pick>
qint64 layerCountOf(const Json &object, const std::string &key, Pick pick) {
    const auto member = object.find(key);
    if (member == object.end() || !member->is_array() || member->empty())
        return countOf(object, key);
    return std::max<qint64>(pick(member->get<std::vector<qint64>>()), 0);
}

// Unless it is asked for all, the server sends a list as null, or empty.
bool lacksHeadCounts(const Json &info, const std::string &family) {
    return std::ranges::any_of(std::array{".attention.head_count", ".attention.head_count_kv"}, [&](const char *key) {
        return info.contains(family + key) && info.at(family + key).empty();
    });
}

QString tuningOf(const Json &shown) {
    QStringList lines = textOf(shown, "parameters").split(u'\n');
    for (QString &line : lines)
        line = line.simplified();
    lines.sort();
    lines += textOf(shown, "modelfile").split(u'\n').filter(QRegularExpression("^(ADAPTER|MESSAGE) "));
    const QString text = (lines << textOf(shown, "system") << textOf(shown, "template")).join(u'\n');
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex());
}

// A converted model has a row for each of its forms, and one more that is named after the newer.
QList<OllamaModel> withOneRowEach(QList<OllamaModel> rows) {
    static const QRegularExpression shadow("^llamacpp:[0-9a-f]{64}$");
    std::ranges::stable_sort(rows, {}, &OllamaModel::name);
    QList<OllamaModel> models;
    for (const OllamaModel &row : std::as_const(rows)) {
        if (row.name.contains(shadow))
            continue;
        if (!models.isEmpty() && models.last().name == row.name)
            models.last().otherDigests += row.digest;
        else
            models += row;
        if (const QString name = "llamacpp:" + row.digest.section(u':', -1);
            std::ranges::binary_search(rows, name, {}, &OllamaModel::name))
            models.last().shadow = name;
    }
    return models;
}

Json::array_t modelsOf(const Json &answer) {
    const Json &models = answer.at("models");
    return models.is_null() ? Json::array_t() : models.get<Json::array_t>();
}

// The server holds every number as a float, and so writes 1048576 as 1.048576e+06.
std::optional<int> parameterOf(const QString &parameters, const QString &name) {
    const QRegularExpression line(u'^' + name + R"(\s+(\d\S*)\s*$)", QRegularExpression::MultilineOption);
    bool isNumber = false;
    const double number = line.match(parameters).captured(1).toDouble(&isNumber);
    return isNumber && number <= std::numeric_limits<int>::max() ? std::optional(static_cast<int>(number))
                                                                 : std::nullopt;
}

// The scheduler's own sum: keys and values, two bytes each, for every layer and head.
qint64 bytesPerToken(const Json &info, const std::string &family) {
    const qint64 heads = layerCountOf(info, family + ".attention.head_count", std::ranges::max);
    const qint64 headSize = heads > 0 ? countOf(info, family + ".embedding_length") / heads : 0;
    const qint64 kvHeads =
        std::max<qint64>(layerCountOf(info, family + ".attention.head_count_kv", std::ranges::min), 1);
    const double bytes = 4.0 * static_cast<double>(countOf(info, family + ".block_count")) *
                         static_cast<double>(kvHeads) * static_cast<double>(headSize);
    return bytes < 1e9 ? qRound64(bytes) : 0;
}

} // namespace

Result<> Client::call(const Call &what, const std::function<void(const Json &)> &take) const {
    const QString asked = QString::fromLatin1(what.method) + u' ' + what.path + ": ";
    std::optional<Finding> failure;
    QByteArray pending;
    const auto read = [&](const QByteArray &line, int status) {
        if (failure || line.trimmed().isEmpty() || (status == notFound && what.mayBeMissing))
            return;
        try {
            const Json json = parseJson(QString::fromUtf8(line));
            // In a stream, the error is a line under status 200.
            if (json.contains("error"))
                failure = Finding::fail(kinds::ollamaError, {textOf(json, "error").left(quotedBytes)}, asked + line);
            else
                take(json);
        } catch (const std::exception &) {
            failure =
                Finding::fail(kinds::ollamaBadReply, {m_address}, asked + QString::fromUtf8(line.left(quotedBytes)));
        }
    };

    http::Request request{.url = m_address + what.path,
                          .method = what.method,
                          .headers = {"Content-Type: application/json", "Expect:"},
                          .body = what.body,
                          .patience = what.patience};
    request.onData = [&](const http::Response &sofar, QByteArrayView piece) {
        pending += piece;
        for (qsizetype end = 0; (end = pending.indexOf('\n')) >= 0; pending.remove(0, end + 1))
            read(pending.left(end), sofar.status);
        return !failure && pending.size() <= request.limit;
    };
    const http::Response response = m_host->send(request, m_task);
    if (m_task.isCancelled())
        return Finding::cancelled();
    if (response.end == End::Answered)
        read(pending, response.status);
    if (failure)
        return *failure;
    const QString evidence = asked + response.evidence();
    if (response.end == End::Stalled)
        return Finding::fail(kinds::ollamaStalled, {m_address, static_cast<int>(what.patience.count())}, evidence);
    if (response.end == End::NotConnected || response.end == End::Broken)
        return Finding::fail(kinds::ollamaUnreachable, {m_address}, evidence);
    const bool isFine = response.status / 100 == 2 || (response.status == notFound && what.mayBeMissing);
    return response.end == End::Answered && isFine ? Result<>()
                                                   : Finding::fail(kinds::ollamaBadReply, {m_address}, evidence);
}

Result<> Client::expect(const Call &what, const std::function<bool(const Json &)> &take) const {
    bool isComplete = false;
    const Result<> called = call(what, [&](const Json &json) { isComplete = take(json) || isComplete; });
    return !called || isComplete ? called
                                 : Finding::fail(kinds::ollamaBadReply, {m_address},
                                                 what.path + ": the answer ended before it was complete");
}

Result<QString> Client::version() const {
    QString version;
    const Result<> called = expect({"GET", "/api/version", {}, 4s}, [&](const Json &json) {
        version = json.at("version").get<QString>().left(quotedBytes);
        return true;
    });
    return called ? Result(version) : called.error();
}

Result<QList<OllamaModel>> Client::list() const {
    QList<OllamaModel> models;
    const Result<> called = expect({"GET", "/api/tags"}, [&](const Json &json) {
        for (const Json &model : modelsOf(json)) {
            if (textOf(model, "remote_host").isEmpty()) {
                models += OllamaModel{.name = model.at("name").get<QString>(),
                                      .digest = textOf(model, "digest"),
                                      .size = countOf(model, "size")};
            }
        }
        return true;
    });
    return called ? Result(withOneRowEach(models)) : called.error();
}

Result<> Client::describe(OllamaModel &model) const {
    static const QStringList serialFamilies{"mllama",     "qwen3vl",        "qwen3vlmoe",     "qwen35",
                                            "qwen35moe",  "qwen3next",      "lfm2",           "lfm2moe",
                                            "nemotron_h", "nemotron_h_moe", "nemotron_h_omni"};
    bool needsLists = false;
    const auto take = [&](const Json &json) {
        static const QRegularExpression from("^FROM .*$", QRegularExpression::MultilineOption);
        const Json info = json.value("model_info", Json::object());
        const std::string family = textOf(info, "general.architecture").toStdString();
        const QString parameters = textOf(json, "parameters");
        const QStringList capabilities = json.value("capabilities", QStringList());
        model.weights = weightsIn(from.match(textOf(json, "modelfile")).captured());
        model.bytesPerToken = bytesPerToken(info, family);
        model.trainedContext = static_cast<int>(countOf(info, family + ".context_length"));
        model.ownContext = parameterOf(parameters, "num_ctx").value_or(0);
        model.mainGpu = parameterOf(parameters, "main_gpu");
        model.generates = capabilities.isEmpty() || capabilities.contains("completion");
        model.isSerial = !model.generates || serialFamilies.contains(QString::fromStdString(family));
        model.parent = textOf(json.value("details", Json::object()), "parent_model");
        model.tuning = tuningOf(json);
        needsLists = lacksHeadCounts(info, family);
        return true;
    };
    const Result<> shown = expect({"POST", "/api/show", bodyOf({{"model", model.name}})}, take);
    // That answer also holds the vocabulary, which is megabytes.
    return shown && needsLists ? expect({"POST", "/api/show", bodyOf({{"model", model.name}, {"verbose", true}})}, take)
                               : shown;
}

Result<QList<LoadedModel>> Client::loaded() const {
    QList<LoadedModel> models;
    const Result<> called = expect({"GET", "/api/ps"}, [&](const Json &json) {
        for (const Json &model : modelsOf(json))
            models += LoadedModel{model.at("name").get<QString>(), countOf(model, "size"), countOf(model, "size_vram")};
        return true;
    });
    return called ? Result(models) : called.error();
}

Result<> Client::load(const QString &model, const Json &options) const {
    // The user's own keep-alive may be zero, which would unload it at once.
    const Json request{{"model", model}, {"options", options}, {"keep_alive", "15m"}};
    return expect({"POST", "/api/generate", bodyOf(request), m_loadPatience},
                  [](const Json &json) { return json.value("done", false); });
}

Result<> Client::unload(const QString &model) const {
    return call({"POST", "/api/generate", bodyOf({{"model", model}, {"keep_alive", 0}}), 4s, true},
                [](const Json &) {});
}

Result<Reply> Client::generate(const QString &model, Json request) const {
    request["model"] = model;
    Reply reply;
    QElapsedTimer clock;
    clock.start();
    const Result<> called = expect({"POST", "/api/generate", bodyOf(request), m_loadPatience}, [&](const Json &json) {
        const QString piece = textOf(json, "thinking") + textOf(json, "response");
        if (reply.text.isEmpty())
            reply.firstTokenSeconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        reply.text += piece;
        if (const qint64 nanoseconds = countOf(json, "eval_duration"); nanoseconds > 0)
            reply.tokensPerSecond =
                static_cast<double>(countOf(json, "eval_count")) * 1e9 / static_cast<double>(nanoseconds);
        return json.value("done", false);
    });
    return called ? Result(reply) : called.error();
}

// Checking a large model's hash takes minutes, in which the server says nothing.
Result<> Client::pull(const QString &model) const {
    return expect({"POST", "/api/pull", bodyOf({{"model", model}}), m_loadPatience}, [&](const Json &json) {
        const qint64 total = countOf(json, "total");
        m_task.report(OllamaText::tr("Downloading %1").arg(model),
                      total > 0 ? static_cast<int>(1000 * countOf(json, "completed") / total) : -1);
        return textOf(json, "status") == u"success";
    });
}

Result<> Client::create(const Json &request) const {
    return expect({"POST", "/api/create", bodyOf(request), 120s},
                  [](const Json &json) { return textOf(json, "status") == u"success"; });
}

Result<> Client::createFromFile(const QString &model, const QByteArray &gguf) const {
    const QString digest = "sha256:" + QCryptographicHash::hash(gguf, QCryptographicHash::Sha256).toHex();
    const Result<> sent = call({"POST", "/api/blobs/" + digest, gguf}, [](const Json &) {});
    return sent ? create({{"model", model}, {"files", {{"model.gguf", digest}}}}) : sent;
}

Result<> Client::derive(const QString &model, const QString &parent, int mainGpu, int context) const {
    Json parameters{{"main_gpu", mainGpu}};
    if (context > 0)
        parameters["num_ctx"] = context;
    return create({{"model", model}, {"from", parent}, {"parameters", parameters}});
}

Result<> Client::remove(const QString &model) const {
    return call({"DELETE", "/api/delete", bodyOf({{"model", model}}), 30s, true}, [](const Json &) {});
}

} // namespace tandem::ollama
