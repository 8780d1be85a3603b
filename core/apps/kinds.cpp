#include "core/apps/kinds.h"

#include "core/base/json_form.h"

#include <algorithm>

namespace tandem::apps {
namespace {

QList<Kind> kindsIn(const Json &table, const char *list) {
    const auto usualPythons = table.at("usualPythons").get<QStringList>();
    QList<Kind> found;
    for (Json json : table.at(list)) {
        if (json.contains("family"))
            json.update(table.at("families").at(json.at("family").get<std::string>()));
        const auto words = [&json](const char *key) { return json.value(key, QStringList()); };
        found += Kind{.id = textOf(json, "id"),
                      .name = textOf(json, "name"),
                      .markers = words("markers"),
                      .pythons = json.value("pythons", usualPythons),
                      .zludaMarkers = words("zludaMarkers"),
                      .programs = words("programs"),
                      .scripts = words("scripts"),
                      .needsScript = json.value("needsScript", false),
                      .settings = words("settings"),
                      .folder = textOf(json, "folder"),
                      .arguments = words("arguments"),
                      .usualFlags = words("usualFlags"),
                      .rocmFlags = words("rocmFlags"),
                      .zludaFlags = words("zludaFlags"),
                      .gpuFlags = words("gpuFlags"),
                      .maskFlags = words("maskFlags"),
                      .plainAttentionFlags = words("plainAttentionFlags"),
                      .fusedAttentionFlags = words("fusedAttentionFlags"),
                      .fusedAttentionArchs = words("fusedAttentionArchs"),
                      .prefersCard = json.value("prefersCard", false),
                      .endpoint = textOf(json, "endpoint"),
                      .path = words("path"),
                      .ownVariables = json.value("ownVariables", QMap<QString, QString>()),
                      .forcedVariables = json.value("forcedVariables", QMap<QString, QString>()),
                      .miopenSwitch = textOf(json, "miopenSwitch")};
    }
    return found;
}

} // namespace

const Kind &KindTable::byId(const QString &id) const {
    const auto found = std::ranges::find(kinds, id, &Kind::id);
    return found == kinds.end() ? kinds.last() : *found;
}

const KindTable &kindTable() {
    static const KindTable table = [] {
        const Json json = parseJson(*readTextFile(":/apps.json"));
        return KindTable{
            kindsIn(json, "kinds"), kindsIn(json, "others"), json.at("places").get<QStringList>(),
            QRegularExpression(textOf(json, "promisingFolders"), QRegularExpression::CaseInsensitiveOption),
            textOf(json, "comfyUiLink")};
    }();
    return table;
}

} // namespace tandem::apps
