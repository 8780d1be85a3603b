#include "hipbackend/os/socket.h"
#include "hipbackend/os/system.h"
#include "hipbackend/sim/standin/llama_load.h"
#include "hipbackend/sim/standin/tools.h"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace tandem::hip::sim {
namespace {

using nlohmann::json;

constexpr int mostIdleSeconds = 3600;
constexpr const char *llamaHelp = R"(-c,    --ctx-size N
-dev,  --device <dev1,dev2,..>
-ts,   --tensor-split N0,N1,N2,...
-ngl,  --gpu-layers, --n-gpu-layers N
-ot,   --override-tensor <tensor name pattern>=<buffer type>,...
-ncmoe, --n-cpu-moe N
-fit,  --fit [on|off]
-lm,   --load-mode MODE
-lv,   --verbosity, --log-verbosity N
-m,    --model FNAME
-np,   --parallel N
-a,    --alias STRING
--host HOST
--port PORT
--cors-origins ORIGINS
--offline
--ui,  --webui, --no-ui, --no-webui
)";

json completionOf(const json &request, const LlamaLoad &load) {
    json reply{{"timings", {{"prompt_per_second", load.promptRate}, {"predicted_per_second", load.tokenRate}}}};
    const size_t seed = request.at("prompt").dump().size() + (load.isWrong ? 50 : 0);
    for (size_t place = 0; request.contains("n_probs") && place < request.at("n_predict").get<size_t>(); ++place) {
        json odds;
        for (size_t rank = 0; rank < 8; ++rank)
            odds.push_back({{"id", seed + place + rank}, {"logprob", -0.5 - static_cast<double>(rank)}});
        reply["tokens"].push_back(seed + place);
        reply["completion_probabilities"].push_back({{"id", seed + place}, {"top_logprobs", odds}});
    }
    return reply;
}

std::pair<int, json> answerTo(const std::string &head, const std::string &body, const LlamaLoad &load) {
    if (head.starts_with("GET /health "))
        return {200, {{"status", "ok"}}};
    if (const auto key = os::variable("LLAMA_API_KEY");
        key && head.find("Bearer " + *key + "\r\n") == std::string::npos)
        return {401, {{"error", {{"message", "Invalid API Key"}}}}};
    if (head.starts_with("POST /tokenize "))
        return {200, {{"tokens", std::vector<int>(body.size() / 4, 1)}}};
    if (head.starts_with("POST /completion "))
        return {200, completionOf(json::parse(body), load)};
    if (head.starts_with("POST /v1/chat/completions "))
        return {
            200,
            {{"choices",
              {{{"message",
                 {{"role", "assistant"}, {"content", "Hello! This answer is simulated: no model is running."}}}}}}}};
    return {404, json::object()};
}

void serveCaller(os::Socket caller, const LlamaLoad &load) {
    const std::string lengthLabel = "Content-Length: ";
    std::string request;
    size_t bodyStart = std::string::npos;
    for (size_t whole = std::string::npos; request.size() < whole;) {
        const std::string piece = os::receive(caller);
        if (piece.empty()) {
            os::sendAndClose(caller, {});
            return;
        }
        request += piece;
        if (const size_t blank = request.find("\r\n\r\n"); blank != std::string::npos) {
            bodyStart = blank + 4;
            const size_t length = request.find(lengthLabel);
            whole = bodyStart + (length < blank ? std::stoul(request.substr(length + lengthLabel.size(), 12)) : 0);
        }
    }
    const auto [status, reply] = answerTo(request.substr(0, bodyStart), request.substr(bodyStart), load);
    const std::string body = reply.dump();
    os::sendAndClose(caller, "HTTP/1.1 " + std::to_string(status) +
                                 " \r\nConnection: close\r\nContent-Type: application/json\r\n" + lengthLabel +
                                 std::to_string(body.size()) + "\r\n\r\n" + body);
}

} // namespace

int llamaServer(const std::filesystem::path &folder, const std::vector<std::string> &arguments) {
    const Pc pc = readPc().value_or(Pc());
    const bool isRocm = std::filesystem::exists(folder / "ggml-hip.dll");
    LlamaOptions options;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const std::string &word = arguments[i];
        if (word == "--help")
            return std::fputs(llamaHelp, stdout) < 0 ? 1 : 0;
        if (word == "--list-devices") {
            std::puts("Available devices:");
            for (const LlamaDevice &one : llamaDevices(pc, isRocm)) {
                const auto size = static_cast<int>(one.gpu.memory >> 20);
                std::printf("  %s: %s (%d MiB, %d MiB free)\n", one.id.c_str(), one.gpu.name.c_str(), size, size);
            }
            return 0;
        }
        if (word.starts_with('-') && std::string_view(llamaHelp).find(word) == std::string::npos) {
            std::fprintf(stderr, "error: invalid argument: %s\n", word.c_str());
            return 1;
        }
        if (word.starts_with('-') && i + 1 < arguments.size())
            options[word] = arguments[i + 1];
    }
    const std::optional<os::Socket> listener =
        os::listenOnLoopback(options.contains("--port") ? std::stoi(options["--port"]) : 0);
    if (!listener)
        std::fputs("couldn't bind HTTP server socket\n", stderr);
    const std::optional<LlamaLoad> load = listener ? loadAsLlama(pc, isRocm, options) : std::nullopt;
    std::fflush(stderr);
    // It does not outlive its simulated PC.
    const std::filesystem::path profile = os::toPath(os::variable("TANDEM_SIM_PC").value_or(""));
    for (int idle = 0; load && idle < mostIdleSeconds && std::filesystem::exists(profile); ++idle) {
        if (const std::optional<os::Socket> caller = os::acceptCaller(*listener)) {
            serveCaller(*caller, *load);
            idle = 0;
        }
    }
    return load ? 0 : 1;
}

} // namespace tandem::hip::sim
