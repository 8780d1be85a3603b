#include "core/sandbox/profile.h"

#include "core/base/findings.h"
#include "core/gpu/gpu.h"
#include "core/sandbox/ollama/ollama_profile.h"

#include <QRegularExpression>

namespace tandem::sandbox {
namespace {

PciLink linkOf(const Json &gpu) {
    const Json link = gpu.value("link", Json::object());
    const int generation = link.value("generation", 0);
    const int width = link.value("width", 0);
    return {generation, width, link.value("maxGeneration", generation), link.value("maxWidth", width)};
}

GpuUsage usageOf(const Json &gpu) {
    GpuUsage usage;
    if (gpu.contains("usedMiB"))
        usage = {gpu.at("usedMiB").get<int>() * mebibyte, 0};
    if (gpu.contains("loadPercent"))
        usage.loadPercent = gpu.at("loadPercent").get<int>();
    return usage;
}

Adapter adapterOf(const Json &gpu, const Json &driver) {
    const Json docked = gpu.value("docked", Json(false));
    Adapter adapter{.name = gpu.value("adapterName", gpu.at("name").get<QString>()),
                    .vendor = gpu.value("vendor", QString("1002")).toUpper(),
                    .device = gpu.at("deviceId").get<QString>().toUpper(),
                    .subsystem = textOf(gpu, "subsystem"),
                    .revision = textOf(gpu, "revision"),
                    .pci = gpu.at("pci").get<QString>(),
                    .luid = textOf(gpu, "luid"),
                    .memory = gpu.value("dedicatedMiB", gpu.value("memoryMiB", 0)) * mebibyte,
                    .problemCode = gpu.value("problemCode", 0),
                    .docked = docked.is_null() ? std::nullopt : std::optional(docked.get<bool>()),
                    .link = linkOf(gpu),
                    .largestBar = gpu.value("barMiB", 0) * mebibyte,
                    .systemIndex = gpu.value("systemIndex", -1)};
    if (parsePciAddress(adapter.pci) != adapter.pci || adapter.pci.isEmpty())
        throw std::invalid_argument("a PCI address is written like 0000:c5:00.0, not " + adapter.pci.toStdString());
    if (adapter.isAmd()) {
        adapter.driverVersion = textOf(driver, "version");
        adapter.adrenalinVersion = textOf(driver, "adrenalin");
    }
    return adapter;
}

SystemInfo systemOf(const Json &json) {
    const qsizetype appControl = QStringList{"off", "on", "evaluating"}.indexOf(textOf(json, "smartAppControl"));
    if (appControl < 0)
        throw std::invalid_argument("smartAppControl is off, on or evaluating");
    return {.windowsBuild = json.at("windowsBuild"),
            .vcRuntimeVersion = textOf(json, "vcRuntime"),
            .msvcVersion = textOf(json, "msvc"),
            .windowsSdkVersion = textOf(json, "windowsSdk"),
            .longPaths = json.at("longPaths"),
            .appControl = static_cast<SystemInfo::AppControl>(appControl),
            .msvcFolder = R"(C:\BuildTools\VC\Tools\MSVC\)" + textOf(json, "msvc"),
            .windowsSdkFolder = R"(C:\Program Files (x86)\Windows Kits\10)"};
}

} // namespace

Result<QString> readProfileText(const QString &nativePath) {
    Result<QString> text = readTextFile(nativePath, Unicode::Required);
    if (!text || QStringView(*text).trimmed().startsWith(u'{'))
        return text;
    static const QRegularExpression block(R"(^<details>.*+\s++(`{3,}+)json *\n(.*+)\n\1 *$)",
                                          QRegularExpression::MultilineOption);
    const QString markdown = splitLines(*text).join(u'\n');
    if (const QRegularExpressionMatch match = block.match(markdown); match.hasMatch())
        return match.captured(2);
    return Finding::fail(kinds::fileInvalid, {nativePath},
                         "it is neither a JSON object nor a Markdown report with its last part, the profile");
}

Json withDefaults(const Json &document) {
    const bool isReport = document.is_object() && document.contains("schema");
    if (isReport && (document.at("schema") != 1 || !document.contains("machine")))
        throw std::invalid_argument("this is not a report that \"tandem-cli report\" of this version can have saved");
    const Json &profile = isReport ? document.at("machine") : document;
    if (!profile.is_object() || !profile.contains("gpus"))
        throw std::invalid_argument("a profile is an object with a \"gpus\" list");
    Json merged = Json::parse(readFile(":/sandbox/base.json")->toStdString());
    merged.merge_patch(profile);
    return merged;
}

Profile parseProfile(const Json &json) {
    Profile profile{.system = systemOf(json),
                    .programs = json.value("programs", QStringList()),
                    .hasPython = json.at("python"),
                    .freeBytes = static_cast<qint64>(json.at("freeGiB").get<double>() * 1024) * mebibyte,
                    .testMebibytes = json.value("testMiB", 8),
                    .faults = json.value("faults", QStringList()),
                    .releases = standInReleases(json),
                    .details = parseDetails(json)};
    for (const Json &gpu : json.at("gpus").get_ref<const Json::array_t &>()) {
        const Adapter adapter = adapterOf(gpu, gpu.value("driver", json.value("driver", Json::object())));
        if (profile.usage.contains(adapter.pci))
            throw std::invalid_argument("two GPUs are at " + adapter.pci.toStdString());
        if (!gpu.value("faults", QStringList()).contains("hidden-from-system"))
            profile.devices.adapters += adapter;
        profile.usage.insert(adapter.pci, usageOf(gpu));
    }
    if (profile.testMebibytes < 1 || profile.testMebibytes > 1024)
        throw std::invalid_argument("testMiB is a number from 1 to 1024");
    for (const Json &dock : json.value("docks", Json::array_t()))
        profile.devices.docks += Dock{dock.at("name").get<QString>(), dock.value("audioOnly", false)};
    for (const Json &sdk : json.value("sdks", Json::array_t()))
        profile.sdkVersions += sdk.at("version").get<QString>();
    if (json.contains("ollama"))
        std::ignore = parseOllamaProfile(json);
    return profile;
}

} // namespace tandem::sandbox
