#include "core/ollama/pull.h"

#include "core/ollama/client.h"
#include "core/ollama/findings.h"
#include "core/ollama/survey.h"

#include <QRegularExpression>

namespace tandem {
namespace {

struct PullModel {
    QString name;
    QString address;
};

OperationRecord describe(const PullModel &action) {
    return {"pull-model",
            {"Plan",
             QT_TRANSLATE_NOOP("Plan", "Have Ollama download %1, which then stays among its models"),
             {action.name}},
            Undo::Impossible};
}

Findings perform(const PullModel &action, Host &host, const Task &task) {
    const std::unique_ptr<OllamaHost> server = ollamaOf(host);
    const Result<> pulled = ollama::Client(*server, action.address, task).pull(action.name);
    if (pulled)
        return {Finding::pass(kinds::ollamaPulled, {action.name})};
    const QString said = pulled.error().evidence;
    if (said.contains(u"manifest: file does not exist"))
        return {Finding::fail(kinds::ollamaLacksModel, {action.name}, said)};
    static const QRegularExpression noRoom("no space left|not enough space");
    return {said.contains(noRoom) ? Finding::fail(kinds::diskFullOllama, {}, said) : pulled.error()};
}

} // namespace

Proposer ollamaPuller(const QString &model) {
    return {[model](const Host &host, const Task &task) -> Proposal {
                const Result<StoredEnvironment> environment = host.readEnvironment();
                if (!environment)
                    return {.findings = {environment.error()}};
                const OllamaState state = ollama::surveyServer(host, *environment, task);
                if (state.running && !state.trouble)
                    return proposalOf({}, {QStringLiteral("models"), {PullModel{model, state.address}}});
                Finding absent = judgeOllama(state, {}, *environment).first();
                absent.status = task.isCancelled() ? absent.status : Status::Fail;
                return {.findings = {absent}};
            },
            asItsActionsSay};
}

} // namespace tandem
