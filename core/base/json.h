#pragma once

#include "core/base/findings.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <QStringList>
#include <nlohmann/json.hpp>

/// Lets QString stand wherever JSON has a string.
template <>
struct nlohmann::adl_serializer<QString> {
    template <typename Json>
    static void to_json(Json &json, const QString &text) {
        json = text.toStdString();
    }
    template <typename Json>
    static void from_json(const Json &json, QString &text) {
        text = QString::fromStdString(json.template get<std::string>());
    }
};

namespace tandem {

/// Keeps members in the order they were written, so that a file someone edited keeps its shape.
using Json = nlohmann::ordered_json;

[[nodiscard]] inline QByteArray dumpJson(const Json &json, int indent = -1) {
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace)) + '\n';
}

[[nodiscard]] inline Json textOrNull(const QString &text) {
    return text.isEmpty() ? Json() : Json(text);
}

/// A member that is absent or null reads as empty.
[[nodiscard]] inline QString textOf(const Json &object, const char *key) {
    const auto member = object.find(key);
    return member == object.end() || member->is_null() ? QString() : member->get<QString>();
}

/// Throws on bad syntax, and on nesting so deep that copying it would overflow the stack.
[[nodiscard]] Json parseJson(const QString &text);

/// Parses a file's text and hands it to `read`. Bad syntax and a member of the wrong shape both become a finding.
template <typename Read>
auto readJsonText(const QString &text, const QString &nativePath, Read read) -> decltype(read(Json())) {
    try {
        return read(parseJson(text));
    } catch (const std::exception &error) {
        return Finding::fail(kinds::fileInvalid, {nativePath}, QString::fromUtf8(error.what()));
    }
}

/// Reads a JSON file and hands it to `read`, as readJsonText() does.
template <typename Read>
auto readJsonFile(const QString &nativePath, Read read) -> decltype(read(Json())) {
    const Result<QString> text = readTextFile(nativePath, Unicode::Required);
    if (!text)
        return text.error();
    return readJsonText(*text, nativePath, std::move(read));
}

} // namespace tandem
