#include "core/ollama/ask.h"

#include "core/ollama/client.h"

namespace tandem {

Result<QString> askOllama(const Host &host, const QString &address, const QString &model, const QString &message,
                          const Task &task) {
    constexpr int longestAnswer = 400;
    const std::unique_ptr<OllamaHost> server = ollamaOf(host);
    const Result<ollama::Reply> reply =
        ollama::Client(*server, address, task)
            .generate(model, {{"prompt", message}, {"options", {{"num_predict", longestAnswer}}}});
    return reply ? Result(reply->text.trimmed()) : reply.error();
}

} // namespace tandem
