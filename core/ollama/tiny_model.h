#pragma once

#include <QByteArray>
#include <QString>

namespace tandem::ollama {

inline const QString tinyPrompt = QStringLiteral("a");
/// What a tiny model must answer, a token to a letter.
inline const QString tinyAnswer = QStringLiteral("bcdefghijklmnopqrstuvwxyza");

/// A GGUF file of one Llama layer that answers each letter with the next. Each seed gives other bytes, and Ollama
/// tells models apart by their bytes.
[[nodiscard]] QByteArray tinyModel(unsigned seed);

} // namespace tandem::ollama
