#include "core/env/environment_json.h"

namespace tandem {
namespace {

const QStringList typeIds{"string", "expand", "other"};

} // namespace

Json toJson(const MaybeValue &value) {
    return value ? Json{{"type", typeIds[static_cast<int>(value->type)]}, {"value", value->text}} : Json();
}

MaybeValue valueFromJson(const Json &json) {
    if (json.is_null())
        return std::nullopt;
    const qsizetype type = typeIds.indexOf(json.at("type").get<QString>());
    if (type < 0 || static_cast<StoredValue::Type>(type) == StoredValue::Type::Other)
        return StoredValue{StoredValue::Type::Other, {}};
    return StoredValue{static_cast<StoredValue::Type>(type), json.at("value").get<QString>()};
}

Variables variablesFromJson(const Json &json) {
    Variables variables;
    for (const auto &[name, value] : json.get_ref<const Json::object_t &>())
        variables.set(QString::fromStdString(name), valueFromJson(value));
    return variables;
}

Scope scopeFromJson(const Json &json) {
    if (json != "user" && json != "machine")
        throw std::invalid_argument("a scope is user or machine, not " + json.dump());
    return json == "user" ? Scope::User : Scope::Machine;
}

} // namespace tandem
