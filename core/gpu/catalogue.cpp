#include "core/gpu/catalogue.h"

#include "core/base/json.h"

#include <QFile>
#include <QRegularExpression>

namespace tandem {
namespace {

QVersionNumber versionOf(const Json &json) {
    return QVersionNumber::fromString(json.get<QString>());
}

Catalogue::Threshold thresholdOf(const Json &json) {
    return {json.at("required"), json.at("advised")};
}

void parseDownloads(const Json &json, Catalogue &table) {
    table.nightlyIndexes = json.at("nightlyIndexes").get<QStringList>();
    table.familyIndex = json.at("familyIndex").get<QString>();
    table.familyNightlyIndex = json.at("familyNightlyIndex").get<QString>();
    table.tritonIndex = json.at("tritonIndex").get<QString>();
    for (const auto &pair : json.at("tritonForTorch").items())
        table.tritonForTorch.insert(versionOf(pair.key()), versionOf(pair.value()));
    for (const auto &set : json.at("torchSets").items()) {
        for (const char *package : {"torchvision", "torchaudio"})
            table.torchSets[versionOf(set.key())].insert(package, versionOf(set.value().at(package)));
    }
    for (const auto &need : json.at("rocmDrivers").items())
        table.rocmDrivers.insert(versionOf(need.key()),
                                 {textOf(need.value(), "driver"), textOf(need.value(), "adrenalin")});
    for (const auto &one : json.at("prerequisites").items()) {
        table.prerequisites.insert(QString::fromStdString(one.key()),
                                   {textOf(one.value(), "winget"), textOf(one.value(), "override"),
                                    textOf(one.value(), "link"), textOf(one.value(), "name")});
    }

    const auto number = [&json](const char *key, int most) {
        const int value = json.at("download").at(key);
        if (value < 1 || value > most)
            throw std::invalid_argument(std::string(key) + " is a number from 1 to " + std::to_string(most));
        return value;
    };
    table.download = {number("connections", 32), std::chrono::seconds(number("stallSeconds", 3600)),
                      number("attempts", 1000), std::chrono::milliseconds(number("firstPauseMilliseconds", 30000))};
    const Json &python = json.at("privatePython");
    table.privatePythonVersion = versionOf(python.at("version"));
    table.privatePython = {.url = textOf(python, "url"),
                           .name = "python-" + table.privatePythonVersion.toString() + ".tar.gz",
                           .sha256 = python.at("sha256").get<QString>().toLower()};
    if (table.nightlyIndexes.isEmpty() || table.privatePython.sha256.isEmpty())
        throw std::invalid_argument("\"nightlyIndexes\" or the private Python's \"sha256\" is empty");
}

Catalogue parse(const Json &json) {
    Catalogue table{.indexes = json.at("indexes").get<QStringList>(),
                    .driverLink = textOf(json.at("links"), "driver"),
                    .hipSdkLink = textOf(json.at("links"), "hipSdk"),
                    .pythonLink = textOf(json.at("links"), "python"),
                    .oldestPython = versionOf(json.at("python").at("oldest")),
                    .preferredPython = versionOf(json.at("python").at("preferred")),
                    .newestPython = versionOf(json.at("python").at("newest")),
                    .windowsBuild = thresholdOf(json.at("windowsBuild")),
                    .vcRuntime = versionOf(json.at("vcRuntime")),
                    .freeGiB = thresholdOf(json.at("freeGiB")),
                    .listTimeout = std::chrono::seconds(json.at("probeSeconds").at("list").get<int>()),
                    .kernelTimeout = std::chrono::seconds(json.at("probeSeconds").at("kernel").get<int>()),
                    .torchTimeout = std::chrono::seconds(json.at("probeSeconds").at("torch").get<int>()),
                    .searchTimeout = std::chrono::seconds(json.at("probeSeconds").at("search").get<int>()),
                    .mixedGpusFrom = textOf(json, "mixedGpusFrom"),
                    .displayOnlyArchs = json.at("displayOnlyArchs").get<QStringList>(),
                    .unsupportedArchs = json.at("unsupportedArchs").get<QStringList>(),
                    .badDrivers = json.at("badDrivers").get<QStringList>(),
                    .msvcTooNewFrom = versionOf(json.at("newMsvc").at("from")),
                    .newMsvcFitsFrom = versionOf(json.at("newMsvc").at("needsRocm"))};
    if (table.indexes.isEmpty())
        throw std::invalid_argument("\"indexes\" is empty");
    parseDownloads(json, table);
    for (const auto &sdk : json.at("hipSdkArchs").items())
        table.hipSdkArchs.insert(versionOf(sdk.key()), sdk.value().get<QStringList>());
    for (const auto &gpu : json.at("gpus").items()) {
        const Json &model = gpu.value();
        table.models.insert(QString::fromStdString(gpu.key()).toUpper(),
                            {model.at("arch").get<QString>(), kindFromId(model.at("kind").get<QString>()),
                             textOf(model, "family"), model.value("names", QStringList())});
    }
    return table;
}

Json embedded() {
    return Json::parse(readFile(":/catalogue.json")->toStdString());
}

Catalogue &current() {
    static Catalogue table = parse(embedded());
    return table;
}

// "AMD Radeon(TM) 890M Graphics" and "Radeon 890M" both become "890m".
QString bareName(const QString &name) {
    static const QRegularExpression padding(R"(\(tm\)|\b(amd|radeon|graphics)\b|[^a-z0-9])");
    return name.toLower().remove(padding);
}

} // namespace

const Catalogue::Model *Catalogue::byId(const QString &device, const QString &revision) const {
    auto model = models.constFind(device + u':' + revision);
    if (model == models.cend())
        model = models.constFind(device);
    return model == models.cend() ? nullptr : &*model;
}

const Catalogue::Model *Catalogue::byArch(const QString &arch) const {
    const auto model = std::ranges::find(models, arch, &Model::arch);
    return model == models.cend() ? nullptr : &*model;
}

QList<Catalogue::Model> Catalogue::byName(const QString &name) const {
    const QString bare = bareName(name);
    QList<Model> found;
    for (const Model &model : models) {
        if (std::ranges::find(model.names, bare, bareName) != model.names.end())
            found += model;
    }
    return found;
}

bool Catalogue::sdkSupports(const QString &sdkVersion, const QString &arch) const {
    const QStringList *archs = entryFor(hipSdkArchs, sdkVersion);
    return archs && archs->contains(arch);
}

bool Catalogue::isMsvcTooNew(const QString &msvcVersion, const QString &rocmVersion) const {
    return QVersionNumber::fromString(msvcVersion) >= msvcTooNewFrom && !rocmVersion.isEmpty() &&
           QVersionNumber::fromString(rocmVersion) < newMsvcFitsFrom;
}

const Catalogue &catalogue() {
    return current();
}

Result<> loadCatalogue(const QString &nativePath) {
    if (!QFile::exists(nativePath)) {
        current() = parse(embedded());
        return {};
    }
    return readJsonFile(nativePath, [](const Json &own) -> Result<> {
        Json merged = embedded();
        merged.merge_patch(own);
        current() = parse(merged);
        return {};
    });
}

} // namespace tandem
