#pragma once

#include "core/gpu/listing/listed_gpu.h"

#include <functional>
#include <vector>

namespace tandem::listing {

/// A way in which llama.cpp, Ollama and others print a whole GPU on one line.
struct OneLineForm {
    const char *words; ///< The line has one of these, which bars divide.
    std::function<std::optional<ListedGpu>(const QString &line)> read;
};

/// The more exact forms come first.
[[nodiscard]] const std::vector<OneLineForm> &oneLineForms();

} // namespace tandem::listing
