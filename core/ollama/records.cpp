#include "core/ollama/records.h"

#include "core/base/win_path.h"
#include "core/host/host.h"
#include "core/ollama/variables.h"
#include "core/plan/executor.h"
#include "core/python/findings.h"

#include <QFile>

namespace tandem::ollama {
namespace {

constexpr int formatVersion = 1;

QString pinsFile(const Host &host) {
    return winpath::join(host.builtInVariables().value("LOCALAPPDATA"), R"(Tandem\ollama-pins.json)");
}

QString madeFile(const Host &host) {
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

template <typename Value, typename Read>
Result<Value> readRecord(const QString &nativePath, Read read) {
    if (!QFile::exists(nativePath))
        return Value();
    return readJsonFile(nativePath, [&](const Json &json) -> Result<Value> {
        if (json.at("version").get<int>() > formatVersion)
            return Finding::fail(kinds::settingsTooNew, {nativePath});
        return read(json);
    });
}

} // namespace

QList<JournalEntry> entriesInForce(const QList<JournalEntry> &entries) {
    QList<JournalEntry> own = entries;
    own.removeIf([](const JournalEntry &entry) {
        return entry.step != ollamaStep || entry.state == JournalEntry::State::Undone;
    });
    return own;
}

bool isSwitchedOn(const Host &host) {
    const Result<Journal> journal = Journal::open(host);
    return journal && !entriesInForce(journal->entries()).isEmpty();
}

bool hasStoredContext(const Host &host, const StoredEnvironment &environment) {
    const Result<Journal> journal = Journal::open(host);
    MaybeValue stored;
    for (const Change &change : journal ? changesOf(entriesInForce(journal->entries())) : QList<Change>()) {
        if (const auto *variable = std::get_if<VariableChange>(&change); variable && variable->name == contextName)
            stored = variable->after;
    }
    return stored && stored->text == environment.user.text(contextName);
}

Result<Pins> readPins(const Host &host) {
    if (!isSwitchedOn(host))
        return Pins();
    return readRecord<Pins>(host.nativePath(pinsFile(host)), pinsFromJson);
}

Pins pinsAfterUndoing(const Host &host, const QList<JournalEntry> &entries) {
    for (const JournalEntry &entry : entries) {
        for (const Change &change : entry.changes) {
            const auto *file = std::get_if<FileChange>(&change);
            if (!file || entry.step != ollamaStep)
                continue;
            try {
                return pinsFromJson(parseJson(QString::fromUtf8(file->before.value_or(QByteArray()))));
            } catch (const std::exception &) {
                return {};
            }
        }
    }
    const Result<Pins> unchanged = readPins(host);
    return unchanged ? *unchanged : Pins();
}

WriteFile writePins(const Host &host, const Pins &pins) {
    Json listed = Json::array();
    for (const Pin &pin : pins) {
        listed.push_back({{"model", pin.model},
                          {"hardwareId", pin.gpu.hardwareId},
                          {"pci", pin.gpu.pci},
                          {"derived", textOrNull(pin.derived)},
                          {"port", pin.port}});
        if (pin.context)
            listed.back()["context"] = *pin.context;
    }
    return {pinsFile(host), dumpJson({{"version", formatVersion}, {"pins", listed}}, 2)};
}

Result<OwnedResources> OwnedResources::read(const Host &host) {
    return readRecord<OwnedResources>(madeFile(host), [](const Json &json) {
        OwnedResources made;
        for (const Json &model : json.at("models")) {
            made.models += OwnedModel{model.at("name").get<QString>(), textOf(model, "digest"), textOf(model, "parent"),
                                      textOf(model, "parentDigest"), textOf(model, "tuning")};
        }
        for (const Json &server : json.at("servers")) {
            made.servers += OwnedServer{server.at("port").get<int>(),
                                        {server.at("process").get<qint64>(), server.at("started").get<qint64>()},
                                        textOf(server, "variables")};
        }
        return made;
    });
}

Result<> OwnedResources::save(Host &host) const {
    if (isEmpty())
        return host.removeFile(madeFile(host));
    Json json{{"version", formatVersion}, {"models", Json::array()}, {"servers", Json::array()}};
    for (const OwnedModel &model : models) {
        json["models"].push_back({{"name", model.name},
                                  {"digest", model.digest},
                                  {"parent", model.parent},
                                  {"parentDigest", model.parentDigest},
                                  {"tuning", model.tuning}});
    }
    for (const OwnedServer &server : servers) {
        json["servers"].push_back({{"port", server.port},
                                   {"process", server.process.id},
                                   {"started", server.process.started},
                                   {"variables", server.variables}});
    }
    return host.writeFile(madeFile(host), dumpJson(json, 2), false);
}

const OwnedModel *OwnedResources::find(const OllamaModel &model) const {
    const auto found = std::ranges::find_if(models, [&](const OwnedModel &made) {
        const bool isAsMade = made.tuning.isEmpty() ? model.isConverted() : made.tuning == model.tuning;
        const bool isOnlyConverted = model.mayBeConverted && model.mainGpu && isAsMade &&
                                     (model.parent.isEmpty() || model.parent == made.parent);
        return made.name == model.name && (made.digest.isEmpty() || model.hasDigest(made.digest) || isOnlyConverted);
    });
    return found == models.end() ? nullptr : &*found;
}

const OwnedServer *OwnedResources::serverOn(int port) const {
    const auto found = std::ranges::find(servers, port, &OwnedServer::port);
    return found == servers.end() ? nullptr : &*found;
}

} // namespace tandem::ollama
