#include "core/machine/preferences.h"

#include "core/base/json.h"
#include "core/base/language.h"
#include "core/base/log.h"
#include "core/host/host.h"
#include "core/machine/findings.h"

#include <QDir>

namespace tandem {
namespace {

QString preferencesFileOf(const Host &host) {
    return QDir::toNativeSeparators(host.dataFolder() + "/preferences.json");
}

Result<Preferences> readPreferences(const Host &host) {
    if (!QFile::exists(preferencesFileOf(host)))
        return Preferences();
    return readJsonFile(preferencesFileOf(host), [](const Json &json) -> Result<Preferences> {
        return Preferences{languageCode(textOf(json, "language").trimmed()).value_or(QString()),
                           textOf(json, "theme").trimmed().toLower(), json.value("step", 0)};
    });
}

void logTrouble(const Finding &trouble) {
    logLine(trouble.message() + u' ' + trouble.evidence);
}

} // namespace

Preferences loadPreferences(const Host &host) {
    const Result<Preferences> stored = readPreferences(host);
    if (!stored)
        logTrouble(stored.error());
    return stored ? *stored : Preferences();
}

Findings checkPreferences(const Host &host) {
    const QString path = preferencesFileOf(host);
    const Result<Findings> found = readJsonFile(path, [&](const Json &json) -> Result<Findings> {
        Findings findings;
        const auto check = [&](const char *key, const QStringList &allowed) {
            const QString value = textOf(json, key).trimmed();
            if (!value.isEmpty() && !allowed.contains(QString(value).replace(u'_', u'-'), Qt::CaseInsensitive))
                findings += Finding::warn(kinds::preferenceUnknown, {path, QString(key), value, allowed.join(", ")});
        };
        check("language", languageCodes());
        check("theme", {"light", "dark"});
        return findings;
    });
    return found ? *found : Findings();
}

Result<> savePreferences(Host &host, const Preferences &preferences) {
    if (const Result<Preferences> stored = readPreferences(host); preferences == (stored ? *stored : Preferences()))
        return {};
    const Json json{{"version", 1},
                    {"language", textOrNull(preferences.language)},
                    {"theme", textOrNull(preferences.theme)},
                    {"step", preferences.step}};
    return host.writeFile(preferencesFileOf(host), dumpJson(json, 2), false);
}

void editPreferences(Host &host, const std::function<void(Preferences &)> &edit) {
    Preferences preferences = loadPreferences(host);
    edit(preferences);
    if (const Result<> saved = savePreferences(host, preferences); !saved)
        logTrouble(saved.error());
}

QString chooseLanguage(const QString &asked, const Preferences &preferences) {
    return languageCode(asked).value_or(preferences.language.isEmpty() ? systemLanguage() : preferences.language);
}

} // namespace tandem
