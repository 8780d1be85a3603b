#pragma once

#include "core/base/sentences.h"

/// The table of sentences, a part for each subject. Ids are a contract: add new ones, and never rename one.
/// Each sentence is kept on one line, for searching.
namespace tandem::sentences {

[[nodiscard]] std::span<const Sentences> changes();
[[nodiscard]] std::span<const Sentences> diagnosis();
[[nodiscard]] std::span<const Sentences> downloads();
[[nodiscard]] std::span<const Sentences> general();
[[nodiscard]] std::span<const Sentences> gpus();
[[nodiscard]] std::span<const Sentences> install();
[[nodiscard]] std::span<const Sentences> logs();
[[nodiscard]] std::span<const Sentences> ollama();
[[nodiscard]] std::span<const Sentences> preflight();
[[nodiscard]] std::span<const Sentences> validation();

} // namespace tandem::sentences
