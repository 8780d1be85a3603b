#pragma once

#include "core/base/line_reader.h"
#include "core/gpu/gpu.h"

namespace tandem {

/// The AMD GPUs in the output of hipInfo, rocminfo, clinfo, amd-smi, vulkaninfo, llama.cpp or Ollama, in the order
/// printed and each once. The text may be cut short, quoted, or have other output and prompts around it.
/// Other text is `listing-not-recognised`; a tool's own "no device" is an empty list.
Result<QList<Gpu>> parseListing(const QString &text);

/// Reads text of any size, and keeps only the lines that parseListing() needs.
Result<QString> readListing(const TextSource &source, const Task &task = {});

} // namespace tandem
