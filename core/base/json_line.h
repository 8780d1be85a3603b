#pragma once

#include <optional>
#include <string>

/// Logs that were saved inside JSON: by Docker a line at a time, and by notebooks and web APIs as one string.
namespace tandem {

/// Whether a line that starts so can be one.
[[nodiscard]] bool mayBeJsonLine(std::string_view start);

/// The text that it holds; no value if it is an ordinary line, or JSON with no text of several lines in it.
[[nodiscard]] std::optional<std::string> textInJsonLine(std::string_view line);

} // namespace tandem
