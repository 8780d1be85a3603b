#include "core/models/trials.h"

#include "core/host/native.h"
#include "core/host/processes.h"
#include "core/models/llama_server.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QThread>

#include <cmath>

namespace tandem::models {
namespace {

using namespace std::chrono_literals;

constexpr qint64 usualComputeBytes = qint64{512} << 20;
constexpr int checkedPlaces = 3;
constexpr int askedOdds = 100;
constexpr int timedRounds = 2;
constexpr int firstFreePort = 20000;
constexpr int lastFreePort = 32000;

// Each goes on in plain letters, since the server gives no odds for a part of a character.
const QStringList checkPrompts{"the old ferry left the harbour at dawn, and by noon the",
                               "to make bread you need flour, water, salt and",
                               "for each line in the file, the program counts the",
                               "when water freezes it takes more room, which is why",
                               "she opened the letter, read it twice, and then",
                               "the sum of the first ten even numbers is larger than the",
                               "on the far side of the valley stood a small",
                               "we waited at the station for an hour, but the",
                               "a good map shows the roads, the rivers and the",
                               "he put the key in his pocket and went to",
                               "if you add salt to ice, it will start to",
                               "the cat sat by the door and did not want to",
                               "in the spring the birds come back to build their",
                               "to sort a list, you look at each pair of",
                               "the shop on the corner sells fruit, milk and",
                               "when the sun goes down, the air gets cold and",
                               "i have not seen her since the day that we",
                               "one way to save money is to cook at",
                               "the boat was too big to pass under the",
                               "after the rain had stopped, the boys ran to the",
                               "a day on the moon is much longer than a"};
constexpr qsizetype promptsForDenseModel = 7;

Result<Answers> askForOdds(const ServerAccess &access, const Model &model, const Task &task) {
    Answers answers;
    for (const QString &prompt : checkPrompts.mid(0, model.shape.expertShare > 0 ? -1 : promptsForDenseModel)) {
        const auto read = [&answer = answers.emplaceBack()](const Json &reply) {
            const Json tokens = reply.value("tokens", Json::array());
            for (const Json &place : reply.value("completion_probabilities", Json::array())) {
                if (std::cmp_less(answer.size(), tokens.size()) &&
                    tokens[static_cast<size_t>(answer.size())] != place.at("id"))
                    return;
                Odds &odds = answer.emplaceBack();
                for (const Json &one : place.at("top_logprobs"))
                    odds.emplaceBack(one.at("id").get<int>(),
                                     one.at("logprob").is_number() ? one.at("logprob").get<double>() : NAN);
            }
        };
        const Json request{{"prompt", prompt},     {"n_predict", checkedPlaces}, {"temperature", 0},
                           {"n_probs", askedOdds}, {"cache_prompt", false},      {"return_tokens", true},
                           {"ignore_eos", true}};
        if (const Result<> asked = post(access, "/completion", request, read, task); !asked)
            return asked.error();
    }
    return answers;
}

// The first round compiles shaders, and is not counted.
Result<> timeModel(const ServerAccess &access, const Model &model, Trial &trial, const Task &task) {
    const auto length = static_cast<size_t>(std::clamp(model.context() / 16, 16, 512));
    Json::array_t prompt;
    Result<> asked = post(
        access, "/tokenize", {{"content", QString(checkPrompts.join(". ") + ". ").repeated(10)}},
        [&prompt](const Json &reply) { prompt = reply.at("tokens").get<Json::array_t>(); }, task);
    prompt.resize(std::min(prompt.size(), length));
    for (int round = 0; round <= timedRounds && asked; ++round) {
        const auto read = [&](const Json &reply) {
            const double share = round == 0 ? 0 : 1.0 / timedRounds;
            trial.promptRate += share * reply.at("timings").at("prompt_per_second").get<double>();
            trial.tokenRate += share * reply.at("timings").at("predicted_per_second").get<double>();
        };
        const Json request{{"prompt", prompt},
                           {"n_predict", round == 0 ? 4 : std::max<size_t>(length / 8, 24)},
                           {"temperature", 0},
                           {"cache_prompt", false},
                           {"ignore_eos", true}};
        asked = post(access, "/completion", request, read, task);
    }
    return asked;
}

Result<> questionServer(const ServerAccess &access, const Model &model, bool times, Trial &trial, const Task &task) {
    const Result<Answers> first = askForOdds(access, model, task);
    if (!first)
        return first.error();
    if (Result<> timed = times ? timeModel(access, model, trial, task) : Result<>(); !timed)
        return timed;
    const Result<Answers> second = askForOdds(access, model, task);
    if (!second)
        return second.error();
    trial.answers = *first;
    trial.answersAgain = *second;
    return {};
}

int somePort() {
    int port = 0;
    for (int tries = 0; tries < 100 && (port == 0 || !native::isPortFree(port)); ++tries)
        port = QRandomGenerator::global()->bounded(firstFreePort, lastFreePort);
    return port;
}

} // namespace

Workload workloadOf(const Host &host, const Model &model, const QList<Engine> &engines, const Task &task) {
    static const QRegularExpression row(R"(^(?:Vulkan|ROCm)\d+ \d+ (\d+) (\d+))");
    Workload workload{model.shape, model.shape.bytesPerToken * model.context(), usualComputeBytes,
                      modelsHostOf(host).memoryForModels(), engines};
    Command command = engineCommand(host, engines.first());
    command.program = QFileInfo(command.program).path() + "/llama-fit-params" + native::platform().programSuffix;
    command.arguments = modelArguments(host, model,
                                       {"-dev", engines.first().devices.first().id, "-ngl",
                                        QString::number(model.shape.layers.size()), "-fitp", "on"});
    command.timeout = 120s;
    const QRegularExpressionMatch told = row.match(host.run(command, task.silent()).output.filter(row).value(0));
    if (told.hasMatch()) {
        workload.contextBytes = told.captured(1).toLongLong() << 20;
        workload.computeBytes = told.captured(2).toLongLong() << 20;
    }
    return workload;
}

Result<Trial> runTrial(const Host &host, const Model &model, const Workload &workload, const Candidate &candidate,
                       const Task &task) {
    const Engine &engine = workload.engines[candidate.engine];
    const ServerAccess access{somePort(), newKey()};
    const Command command = serverCommand(host, engine, model, argumentsOf(candidate, workload), access);
    // Only the server's thread writes these two, and they are read once it has ended.
    QList<Landing> landed;
    ProcessResult result;
    std::stop_source stop;
    const std::unique_ptr<QThread> server(QThread::create([&] {
        result = host.run(command, {.stop = stop.get_token(),
                                    .onLine = [&](const QString &line) { noteLanding(line, engine, landed); }});
    }));
    server->start();
    auto ending = qScopeGuard([&] {
        stop.request_stop();
        server->wait();
    });
    Trial trial;
    Result<> done = awaitServer(
        access, model, [&] { return server->wait(0) ? std::optional(result.evidence()) : std::nullopt; }, task);
    done = done ? questionServer(access, model, candidate.isDefault || !candidate.layers.isEmpty(), trial, task) : done;
    stop.request_stop();
    server->wait();
    if (!done) {
        Finding trouble = done.error();
        trouble.evidence = result.end == ProcessResult::End::Cancelled ? trouble.evidence : result.evidence();
        return trouble;
    }
    trial.landed = landed;
    return trial;
}

} // namespace tandem::models
