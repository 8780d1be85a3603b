#include "core/machine/ollama_facts.h"

#include <algorithm>

namespace tandem {

const OwnedModel *OwnedResources::find(const OllamaModel &model) const {
    const auto found = std::ranges::find_if(models, [&](const OwnedModel &made) {
        const bool isAsMade = made.tuning.isEmpty() ? model.isConverted() : made.tuning == model.tuning;
        const bool isOnlyConverted = model.mayBeConverted && model.mainGpu && isAsMade &&
                                     (model.parent.isEmpty() || model.parent == made.parent);
        return made.name == model.name && (made.digest.isEmpty() || model.hasDigest(made.digest) || isOnlyConverted);
    });
    return found == models.end() ? nullptr : &*found;
}

const OwnedServer *OwnedResources::serverOn(int port) const {
    const auto found = std::ranges::find(servers, port, &OwnedServer::port);
    return found == servers.end() ? nullptr : &*found;
}

const LiveServer *OllamaFacts::liveServerOn(int port) const {
    const auto found = std::ranges::find(servers, port, &LiveServer::port);
    return found == servers.end() ? nullptr : &*found;
}

} // namespace tandem
