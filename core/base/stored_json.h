#pragma once

#include "core/base/json.h"

#include <QFile>

/// The files that Tandem keeps for itself. Each names its format in the member "version".
namespace tandem {

/// As readJsonText(), but it refuses a format that is later than `newest`.
template <typename Value, typename Read>
Result<Value> readStoredText(const QString &text, const QString &nativePath, int newest, Read read) {
    return readJsonText(text, nativePath, [&](const Json &json) -> Result<Value> {
        if (json.at("version").get<int>() > newest)
            return Finding::fail(kinds::settingsTooNew, {nativePath});
        return read(json);
    });
}

/// The same for a file. One that is not there reads as an empty Value.
template <typename Value, typename Read>
Result<Value> readStoredFile(const QString &nativePath, int newest, Read read) {
    if (!QFile::exists(nativePath))
        return Value();
    const Result<QString> text = readTextFile(nativePath, Unicode::Required);
    if (!text)
        return text.error();
    return readStoredText<Value>(*text, nativePath, newest, std::move(read));
}

} // namespace tandem
