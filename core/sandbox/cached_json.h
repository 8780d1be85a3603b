#pragma once

#include "core/base/json.h"

#include <mutex>
#include <optional>

namespace tandem::sandbox {

/// As readJsonFile(), for a file that is asked about far more often than it changes. It is read every time, so an
/// edit shows at once, but the text that was parsed last is not parsed again. `parse` must depend on nothing else.
template <auto parse>
auto readCachedJson(const QString &nativePath) -> Result<decltype(parse(Json()))> {
    static std::mutex mutex;
    static QString lastText;
    static std::optional<decltype(parse(Json()))> lastValue;

    const Result<QString> text = readTextFile(nativePath, Unicode::Required);
    if (!text)
        return text.error();
    const std::lock_guard lock(mutex);
    if (lastValue && *text == lastText)
        return *lastValue;
    return readJsonText(*text, nativePath, [&](const Json &json) {
        const auto value = parse(json);
        lastText = *text;
        lastValue = value;
        return Result(value);
    });
}

} // namespace tandem::sandbox
