#pragma once

#include "core/base/json.h"

#include <QMap>
#include <QVersionNumber>

#include <optional>

/// Gives a struct a JSON form that holds these members by name. It is nlohmann's own definition of a type, as
/// templates, so that it can stand beside the struct and costs nothing where it is not used.
#define TANDEM_JSON_FORM(Type, ...)                                                                                    \
    template <typename BasicJson>                                                                                      \
    void to_json(BasicJson &nlohmann_json_j, const Type &nlohmann_json_t) {                                            \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))                                       \
    }                                                                                                                  \
    template <typename BasicJson>                                                                                      \
    void from_json(const BasicJson &nlohmann_json_j, Type &nlohmann_json_t) { /* NOLINT(bugprone-macro-parentheses) */ \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM, __VA_ARGS__))                                     \
    }

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    template <typename Json>
    static void to_json(Json &json, const std::optional<Value> &value) {
        json = value ? Json(*value) : Json();
    }
    template <typename Json>
    static void from_json(const Json &json, std::optional<Value> &value) {
        value = json.is_null() ? std::nullopt : std::optional(json.template get<Value>());
    }
};

template <typename Value>
struct nlohmann::adl_serializer<QMap<QString, Value>> {
    template <typename Json>
    static void to_json(Json &json, const QMap<QString, Value> &map) {
        json = Json::object();
        for (auto one = map.cbegin(); one != map.cend(); ++one)
            json[one.key().toStdString()] = *one;
    }
    template <typename Json>
    static void from_json(const Json &json, QMap<QString, Value> &map) {
        map.clear();
        for (const auto &member : json.items())
            map.insert(QString::fromStdString(member.key()), member.value().template get<Value>());
    }
};

template <>
struct nlohmann::adl_serializer<QByteArray> {
    template <typename Json>
    static void to_json(Json &json, const QByteArray &bytes) {
        json = bytes.toBase64().toStdString();
    }
    template <typename Json>
    static void from_json(const Json &json, QByteArray &bytes) {
        bytes = QByteArray::fromBase64(QByteArray::fromStdString(json.template get<std::string>()));
    }
};

template <>
struct nlohmann::adl_serializer<QVersionNumber> {
    template <typename Json>
    static void to_json(Json &json, const QVersionNumber &version) {
        json = version.toString();
    }
    template <typename Json>
    static void from_json(const Json &json, QVersionNumber &version) {
        version = QVersionNumber::fromString(json.template get<QString>());
    }
};

template <typename Flag>
struct nlohmann::adl_serializer<QFlags<Flag>> {
    template <typename Json>
    static void to_json(Json &json, QFlags<Flag> flags) {
        json = flags.toInt();
    }
    template <typename Json>
    static void from_json(const Json &json, QFlags<Flag> &flags) {
        flags = QFlags<Flag>::fromInt(json.template get<typename QFlags<Flag>::Int>());
    }
};
