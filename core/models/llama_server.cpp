#include "core/models/llama_server.h"
#include "core/base/contexts.h"

#include "core/host/http.h"
#include "core/host/servers.h"
#include "core/models/findings.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

namespace tandem::models {
namespace {

using namespace std::chrono_literals;

constexpr int unauthorised = 401;
// A slow disk, and then the first compiling of shaders.
constexpr qint64 slowestLoadPerSecond = qint64{30} << 20;
constexpr auto leastPatienceOfLoad = 300s;

} // namespace

QString newKey() {
    std::array<quint32, 6> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words).toHex());
}

QStringList modelArguments(const Host &host, const Model &model, const QStringList &placement) {
    return QStringList{"-m", QDir::toNativeSeparators(host.nativePath(model.path)), "-c",
                       QString::number(model.context())} +
           placement;
}

Command serverCommand(const Host &host, const Engine &engine, const Model &model, const QStringList &placement,
                      const ServerAccess &access) {
    Command command = engineCommand(host, engine);
    command.arguments =
        modelArguments(host, model, placement) +
        QStringList{"--host", "127.0.0.1", "--port", QString::number(access.port), "-np", "1", "--alias", model.id};
    // The fourth level is the first that says where the weights go.
    const QStringList wanted[] = {{"--offline"},
                                  {"-lv", "4"},
                                  {"--cors-origins", "localhost"},
                                  {"--cache-ram", "1024"},
                                  {engine.options.contains("--no-ui") ? "--no-ui" : "--no-webui"}};
    for (const QStringList &option : wanted) {
        if (engine.options.contains(option.first()))
            command.arguments += option;
    }
    // On the command line, every user of the PC could read it.
    command.variables.emplaceBack("LLAMA_API_KEY", access.key);
    return command;
}

bool isAnswering(const ServerAccess &access, const Task &task) {
    return http::send({.url = access.address() + "/health", .patience = 5s}, task).status == 200;
}

bool needsKey(const ServerAccess &access, const Task &task) {
    return http::send({.url = access.address() + "/tokenize", .method = "POST", .body = "{}"}, task).status ==
           unauthorised;
}

Result<> awaitServer(const ServerAccess &access, const Model &model,
                     const std::function<std::optional<QString>()> &lastWords, const Task &task) {
    const auto look = [&]() -> std::optional<Result<>> {
        if (const std::optional<QString> words = lastWords()) {
            return words->contains(u"couldn't bind") ? Finding::fail(kinds::modelPortBusy, {access.port}, *words)
                                                     : Finding::fail(kinds::modelNotLoaded, {model.name}, *words);
        }
        return isAnswering(access, task) ? std::optional(Result<>()) : std::nullopt;
    };
    return watchStart(look, leastPatienceOfLoad + std::chrono::seconds(model.bytes / slowestLoadPerSecond),
                      Finding::fail(kinds::modelLoadStalled, {model.name}), task);
}

Result<> post(const ServerAccess &access, const QString &path, const Json &body,
              const std::function<void(const Json &)> &read, const Task &task) {
    const http::Response response = http::send(
        {.url = access.address() + path,
         .method = "POST",
         .headers = {"Content-Type: application/json", "Expect:", "Authorization: Bearer " + access.key.toLatin1()},
         .body = dumpJson(body),
         .patience = 600s},
        task);
    if (task.isCancelled())
        return Finding::cancelled();
    const Finding unfit =
        Finding::fail(kinds::modelBadReply, {access.address()},
                      path + ": " + response.evidence() + u'\n' + QString::fromUtf8(response.body.left(300)));
    try {
        if (response.status != 200 || response.end != http::Response::End::Answered)
            return unfit;
        read(parseJson(QString::fromUtf8(response.body)));
        return {};
    } catch (const std::exception &) {
        return unfit;
    }
}

void noteLanding(const QString &line, const Engine &engine, QList<Landing> &landed) {
    static const QRegularExpression buffer(R"((\S+) model buffer size = *([\d.]+) MiB)");
    // Choosing its own placement, llama.cpp first loads the model in pretence.
    if (line.contains(u" layers to GPU") && line.contains(u"offloaded "))
        landed.clear();
    const QRegularExpressionMatch match = buffer.match(line);
    const auto bytes = static_cast<qint64>(match.captured(2).toDouble() * (1 << 20));
    if (bytes == 0)
        return;
    const auto device = std::ranges::find(engine.devices, match.captured(1), &Device::id);
    const bool hasTwin =
        device != engine.devices.end() && std::ranges::count(engine.devices, device->name, &Device::name) > 1;
    const QString name = device == engine.devices.end() ? QString()
                         : hasTwin                      ? device->name + " (" + device->id + u')'
                                                        : device->name;
    if (const auto known = std::ranges::find(landed, name, &Landing::device); known != landed.end())
        known->bytes += bytes;
    else
        landed += Landing{name, bytes};
}

QString landingText(const QList<Landing> &landed, const char *between) {
    QList<Landing> ordered = landed;
    std::ranges::stable_sort(ordered, std::greater(), &Landing::bytes);
    double whole = 0;
    for (const Landing &one : landed)
        whole += static_cast<double>(one.bytes);
    QStringList parts;
    for (const Landing &one : std::as_const(ordered)) {
        //: A device, and the share of a model that it holds
        parts += ModelsText::tr("%1: %2%").arg(one.device.isEmpty() ? ModelsText::tr("Processor") : one.device,
                                               QString::number(qRound(100 * static_cast<double>(one.bytes) / whole)));
    }
    return parts.join(between);
}

} // namespace tandem::models
