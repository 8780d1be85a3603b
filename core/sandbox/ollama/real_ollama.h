#pragma once

#include "core/ollama/ollama_host.h"

namespace tandem::sandbox {

/// A real `ollama serve` on the pretend PC, whose part of the tray the sandbox plays. Its models and log are in
/// `nativeFolder`. It runs only where the stored OLLAMA_HOST names a loopback address, never on the default one.
[[nodiscard]] std::unique_ptr<OllamaHost> realOllama(const Host &host, const QString &nativeFolder,
                                                     const QString &program);
/// Whether realOllama() made it.
[[nodiscard]] bool isRealOllama(const OllamaHost &system);

} // namespace tandem::sandbox
