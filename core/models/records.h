#pragma once

#include "core/base/stored_json.h"
#include "core/host/host.h"

/// The files in which this feature remembers things. docs/reference/models.md lists them.
namespace tandem::models {

/// The journal's name for all that this feature does.
inline const QString modelsStep = QStringLiteral("models");
constexpr int recordVersion = 1;

/// What resources/models.json says.
[[nodiscard]] const Json &modelsTable();

/// No value if there is no such file.
template <typename Record>
Result<std::optional<Record>> readRecord(const QString &nativePath) {
    return readStoredFile<std::optional<Record>>(nativePath, recordVersion,
                                                 [](const Json &json) { return std::optional(json.get<Record>()); });
}

template <typename Record>
[[nodiscard]] QByteArray bytesOfRecord(const Record &record) {
    Json json{{"version", recordVersion}};
    json.update(Json(record));
    return dumpJson(json, 2);
}

} // namespace tandem::models
