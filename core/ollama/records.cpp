#include "core/ollama/records.h"

#include "core/base/stored_json.h"
#include "core/base/win_path.h"
#include "core/host/host.h"
#include "core/launch/sign_in.h"

namespace tandem::ollama {
namespace {

constexpr int formatVersion = 1;

QString ownedFile(const Host &host) {
    return host.dataFolder() + "/ollama-made.json";
}

Pins pinsFromJson(const Json &json) {
    Pins pins;
    for (const Json &pin : json.at("pins")) {
        pins += Pin{pin.at("model").get<QString>(),
                    {textOf(pin, "hardwareId"), pin.at("pci").get<QString>()},
                    textOf(pin, "derived"),
                    pin.value("port", 0)};
        if (pin.contains("context"))
            pins.last().context = pin.at("context").get<int>();
        if (pins.last().derived.isEmpty() == (pins.last().port <= 0))
            throw std::invalid_argument("a pin has either a derived model or a port");
    }
    return pins;
}

} // namespace

QList<JournalEntry> entriesInForce(const QList<JournalEntry> &entries) {
    QList<JournalEntry> own = entries;
    own.removeIf([](const JournalEntry &entry) { return entry.step != ollamaStep || !entry.canBeUndone(); });
    return own;
}

bool isSwitchedOn(const Host &host) {
    const Result<Journal> journal = Journal::open(host);
    return journal && !entriesInForce(journal->entries()).isEmpty();
}

QString pinsFile(const ShellEnvironment &builtIn) {
    return winpath::join(builtIn.value("LOCALAPPDATA"), R"(Tandem\ollama-pins.json)");
}

Result<PinsRecord> readPins(const Host &host) {
    return readStoredFile<PinsRecord>(
        host.nativePath(pinsFile(host.builtInVariables())), formatVersion,
        [](const Json &json) { return PinsRecord{pinsFromJson(json), json.value("startAtSignIn", true)}; });
}

std::optional<Pins> pinsAfterUndoing(const Host &host, const QList<JournalEntry> &entries) {
    for (const JournalEntry &entry : entries) {
        for (const Change &change : entry.changes) {
            const auto *file = std::get_if<FileChange>(&change);
            if (!file || !winpath::same(file->path, pinsFile(host.builtInVariables())))
                continue;
            try {
                return pinsFromJson(parseJson(QString::fromUtf8(file->before.value_or(QByteArray()))));
            } catch (const std::exception &) {
                return Pins();
            }
        }
    }
    return std::nullopt;
}

WriteFile writePins(const Machine &machine, const PinsRecord &record) {
    Json listed = Json::array();
    for (const Pin &pin : record.pins) {
        listed.push_back({{"model", pin.model},
                          {"hardwareId", pin.gpu.hardwareId},
                          {"pci", pin.gpu.pci},
                          {"derived", textOrNull(pin.derived)},
                          {"port", pin.port}});
        if (pin.context)
            listed.back()["context"] = *pin.context;
    }
    Json json{{"version", formatVersion}, {"pins", listed}};
    if (!record.wantsSignIn)
        json["startAtSignIn"] = false;
    return {pinsFile(machine.environment.builtIn), dumpJson(json, 2)};
}

WriteFile resumeScript(const Machine &machine) {
    return signInScript(machine, "Ollama", {"ollama", "resume"});
}

Result<OwnedResources> readOwned(const Host &host) {
    return readStoredFile<OwnedResources>(ownedFile(host), formatVersion, [](const Json &json) {
        OwnedResources owned;
        for (const Json &model : json.at("models")) {
            owned.models += OwnedModel{model.at("name").get<QString>(), textOf(model, "digest"),
                                       textOf(model, "parent"), textOf(model, "parentDigest"), textOf(model, "tuning")};
        }
        for (const Json &server : json.at("servers")) {
            owned.servers += OwnedServer{server.at("port").get<int>(),
                                         {server.at("process").get<qint64>(), server.at("started").get<qint64>()},
                                         textOf(server, "variables")};
        }
        return owned;
    });
}

Result<> saveOwned(Host &host, const OwnedResources &owned) {
    if (owned.isEmpty())
        return host.removeFile(ownedFile(host));
    Json json{{"version", formatVersion}, {"models", Json::array()}, {"servers", Json::array()}};
    for (const OwnedModel &model : owned.models) {
        json["models"].push_back({{"name", model.name},
                                  {"digest", model.digest},
                                  {"parent", model.parent},
                                  {"parentDigest", model.parentDigest},
                                  {"tuning", model.tuning}});
    }
    for (const OwnedServer &server : owned.servers) {
        json["servers"].push_back({{"port", server.port},
                                   {"process", server.process.id},
                                   {"started", server.process.started},
                                   {"variables", server.variables}});
    }
    return host.writeFile(ownedFile(host), dumpJson(json, 2), false);
}

} // namespace tandem::ollama
