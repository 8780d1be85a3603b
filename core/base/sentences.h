#pragma once

#include <QString>

#include <span>

namespace tandem {

/// What a finding means and what to do about it, untranslated. %1 and so on are its arguments.
struct Sentences {
    const char *id = nullptr;
    const char *message = nullptr;
    const char *fix = nullptr;
};

[[nodiscard]] std::span<const Sentences> allSentences();
/// Null for an id that the table lacks.
[[nodiscard]] const Sentences *sentencesFor(const QString &id);

} // namespace tandem
