#include "core/machine/settings.h"

#include "core/base/stored_json.h"
#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"
#include "core/host/host.h"
#include "core/machine/findings.h"
#include "core/machine/report_json.h"
#include "core/plan/journal.h"
#include "core/python/roots.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tandem {
namespace {

constexpr int formatVersion = 1;
constexpr std::pair<Goal, const char *> goalNames[] = {
    {Goal::Chat, "chat"}, {Goal::Images, "images"}, {Goal::Develop, "develop"}};

QString fileOf(const Host &host) {
    return QDir::toNativeSeparators(host.dataFolder() + "/settings.json");
}

std::invalid_argument misspelt(const char *key, const QString &value, const char *allowed) {
    return std::invalid_argument(QStringLiteral(R"("%1" is "%2", and not %3)").arg(key, value, allowed).toStdString());
}

GpuIdentity identityOf(const Json &json) {
    const QString pci = textOf(json, "pci").trimmed();
    if (!pci.isEmpty() && parsePciAddress(pci).isEmpty())
        throw misspelt("pci", pci, "an address such as 0000:03:00.0");
    return {textOf(json, "hardwareId").trimmed().toUpper(), parsePciAddress(pci)};
}

std::optional<Layout> layoutIn(const Json &json, const char *key) {
    const QString value = textOf(json, key).trimmed();
    const std::optional<Layout> layout = layoutFromId(value.toLower());
    if (!layout && !value.isEmpty())
        throw misspelt(key, value, "split or unified");
    return layout;
}

// For settings that do not name it. The helper's scripts name the card's ROCm, and a split needs both kinds of GPU.
std::optional<Layout> layoutInEvidence(const Host &host, const Settings &settings) {
    std::optional<Layout> layout;
    const Result<Journal> journal = Journal::open(host);
    for (const JournalEntry &entry : journal ? journal->entries() : QList<JournalEntry>()) {
        for (const Change &change : entry.changes) {
            if (const auto *file = std::get_if<FileChange>(&change); file && file->path.endsWith("\\activate-dgpu.ps1"))
                layout =
                    file->after.value_or(QByteArray()).contains("_rocm_sdk_devel") ? Layout::Unified : Layout::Split;
        }
    }
    const auto count = [&](GpuKind kind) { return std::ranges::count(settings.knownGpus, kind, &KnownGpu::kind); };
    const bool hadOneKind = (count(GpuKind::Integrated) == 0) != (count(GpuKind::Discrete) == 0);
    return !layout && hadOneKind ? Layout::Unified : layout;
}

} // namespace

Json toJson(const Settings &settings) {
    Json json{{"version", formatVersion},
              {"root", settings.root},
              {"layout", settings.layout ? Json(layoutId(*settings.layout)) : Json()},
              {"helperFolder", textOrNull(settings.helperFolder)},
              {"ticks", Json::array()},
              {"knownGpus", Json::array()}};
    if (settings.declinesTorch)
        json["declinesTorch"] = true;
    if (settings.layoutAtSetUp)
        json["layoutAtSetUp"] = layoutId(*settings.layoutAtSetUp);
    if (settings.rewireHeldBack)
        json["rewireHeldBack"] = true;
    if (settings.goals)
        json["goals"] = goalIds(settings.goals);
    for (const GpuTick &tick : settings.ticks)
        json["ticks"].push_back({{"hardwareId", tick.gpu.hardwareId}, {"pci", tick.gpu.pci}, {"chosen", tick.chosen}});
    for (const KnownGpu &known : settings.knownGpus) {
        json["knownGpus"].push_back({{"hardwareId", known.gpu.hardwareId},
                                     {"pci", known.gpu.pci},
                                     {"name", known.name},
                                     {"kind", kindId(known.kind)}});
    }
    return json;
}

QString layoutId(Layout layout) {
    return layout == Layout::Split ? QStringLiteral("split") : QStringLiteral("unified");
}

std::optional<Layout> layoutFromId(const QString &id) {
    for (const Layout layout : {Layout::Split, Layout::Unified}) {
        if (id == layoutId(layout))
            return layout;
    }
    return std::nullopt;
}

QStringList goalIds(Goals goals) {
    QStringList ids;
    for (const auto &[goal, id] : goalNames) {
        if (goals.testFlag(goal))
            ids += id;
    }
    return ids;
}

std::optional<Goals> goalsFromIds(const QStringList &ids) {
    Goals goals;
    for (const QString &id : ids) {
        const qsizetype place = goalIds().indexOf(id.trimmed().toLower());
        if (place < 0)
            return std::nullopt;
        goals |= goalNames[place].first;
    }
    return goals;
}

void Settings::tick(const Gpu &gpu, bool chosen) {
    ticks.removeIf([&](const GpuTick &other) { return other.gpu == gpu.identity(); });
    // First, so that it outranks an older tick for the same card under another address.
    ticks.prepend({gpu.identity(), chosen});
}

QList<qsizetype> placesOfKnownGpus(const Settings &settings, const QList<Gpu> &present) {
    QList<GpuIdentity> identities;
    for (const KnownGpu &known : settings.knownGpus)
        identities += known.gpu;
    return matchGpus(identities, present);
}

QList<KnownGpu> absentGpus(const Settings &settings, const QList<Gpu> &present) {
    const QList<qsizetype> places = placesOfKnownGpus(settings, present);
    QList<KnownGpu> absent;
    for (qsizetype i = 0; i < places.size(); ++i) {
        if (places[i] < 0)
            absent += settings.knownGpus[i];
    }
    return absent;
}

void forgetAbsentGpus(Settings &settings, const QList<Gpu> &present) {
    for (const KnownGpu &absent : absentGpus(settings, present))
        settings.knownGpus.removeOne(absent);
}

Result<Settings> readSettings(const Host &host) {
    return readStoredFile<Settings>(fileOf(host), formatVersion, [](const Json &json) {
        Settings settings{.root = winpath::clean(json.at("root").get<QString>().trimmed()),
                          .layout = layoutIn(json, "layout"),
                          .layoutAtSetUp = layoutIn(json, "layoutAtSetUp"),
                          .helperFolder = textOf(json, "helperFolder"),
                          .declinesTorch = json.value("declinesTorch", false),
                          .rewireHeldBack = json.value("rewireHeldBack", false)};
        if (!winpath::hasDrive(settings.root))
            throw std::invalid_argument("\"root\" does not start with a drive");
        if (!settings.helperFolder.isEmpty() && !winpath::hasDrive(settings.helperFolder))
            throw std::invalid_argument("\"helperFolder\" does not start with a drive");
        const QStringList goals = json.value("goals", QStringList());
        const std::optional<Goals> wanted = goalsFromIds(goals);
        if (!wanted)
            throw misspelt("goals", goals.join(u','), "some of chat, images and develop");
        settings.goals = *wanted;
        for (const Json &tick : json.value("ticks", Json::array_t()))
            settings.ticks += GpuTick{identityOf(tick), tick.at("chosen")};
        for (const Json &known : json.value("knownGpus", Json::array_t()))
            settings.knownGpus += KnownGpu{identityOf(known), textOf(known, "name"),
                                           kindFromId(textOf(known, "kind").trimmed().toLower())};
        return settings;
    });
}

Result<Settings> loadSettings(const Host &host) {
    const Result<> loaded = loadCatalogue(QDir::toNativeSeparators(host.dataFolder() + "/catalogue.json"));
    Result<Settings> settings = loaded ? readSettings(host) : loaded.error();
    if (settings && !settings->layoutAtSetUp)
        settings->layoutAtSetUp = layoutInEvidence(host, *settings);
    return settings;
}

Result<> saveSettings(Host &host, const Settings &settings) {
    const Result<Settings> stored = readSettings(host);
    if (!stored)
        return stored.error();
    const Json json = toJson(settings);
    if (json == toJson(*stored))
        return {};
    const bool leavesRoot =
        !winpath::same(stored->root, settings.root) && QFileInfo::exists(host.nativePath(stored->root));
    const Result<> noted = leavesRoot ? noteRoot(host, stored->root) : Result<>();
    return noted ? host.writeFile(fileOf(host), dumpJson(json, 2), false) : noted;
}

Result<QString> checkedFolder(const Host &host, const QString &typed) {
    const QString path = host.typedPath(typed);
    if (!winpath::hasDrive(path) || winpath::parent(path).isEmpty())
        return Finding::fail(kinds::folderNotLocal, {typed});
    // A semicolon would split it in Path; Windows forbids the others, and drops a final dot or space.
    static const QRegularExpression unfit(R"([;<>:|?*\x00-\x1f]|[. ](?=\\|$))");
    if (const QRegularExpressionMatch match = unfit.match(path.mid(3)); match.hasMatch())
        return Finding::fail(kinds::folderNameUnfit, {typed, match.captured()});
    return path;
}

} // namespace tandem
