#include "core/doctor/bug_report.h"

#include "core/base/findings.h"
#include "core/doctor/findings.h"
#include "core/doctor/replay_profile.h"
#include "core/machine/report_json.h"
#include "core/topology/findings.h"

#include <QDir>

namespace tandem {
namespace {

QString formatOf(const QString &nativePath) {
    return QFileInfo(nativePath).suffix().toLower();
}

} // namespace

BugReport bugReportOf(const Diagnosis &diagnosis) {
    Scrubber scrubber(diagnosis.state);
    BugReport report{.simulated = diagnosis.state.machine.isSimulated,
                     .gpus = diagnosis.state.machine.gpus,
                     .layers = diagnosis.layers,
                     .verdict = diagnosis.verdict,
                     .versions = diagnosis.versions,
                     .machine = replayProfileOf(diagnosis.state, scrubber)};
    for (Layer &layer : report.layers) {
        for (Finding &finding : layer.findings)
            finding = scrubber.finding(finding);
    }
    report.verdict.cause = scrubber.finding(report.verdict.cause);
    for (PartVersion &part : report.versions)
        part.version = scrubber.text(part.version);
    return report;
}

Json summaryOf(const Verdict &verdict, const QList<Layer> &layers, const QList<PartVersion> &versions) {
    Json json{{"verdict",
               {{"status", statusId(verdict.status)},
                {"layer", textOrNull(verdict.layer)},
                {"id", verdict.cause.id},
                {"headline", verdict.headline},
                {"message", verdict.cause.message()},
                {"nextStep", verdict.cause.fix()}}},
              {"layers", Json::array()},
              {"versions", Json::array()}};
    for (const Layer &layer : layers) {
        QStringList ids;
        for (const Finding &finding : layer.findings)
            ids += finding.id;
        json["layers"].push_back({{"id", layer.id}, {"status", statusId(layer.status())}, {"findings", ids}});
    }
    for (const PartVersion &part : versions)
        json["versions"].push_back(
            {{"part", part.id}, {"version", textOrNull(part.version)}, {"mismatch", textOrNull(part.mismatch)}});
    return json;
}

Json toJson(const BugReport &report) {
    Json json = newDocument(report.simulated);
    for (const Gpu &gpu : report.gpus)
        json["gpus"].push_back(toJson(gpu));
    for (const Layer &layer : report.layers) {
        for (const Finding &finding : layer.findings)
            json["findings"].push_back(toJson(finding));
    }
    json.update(summaryOf(report.verdict, report.layers, report.versions));
    json["version"] = TANDEM_VERSION;
    json["machine"] = report.machine;
    return json;
}

Result<> checkReportName(const QString &nativePath) {
    const QFileInfo file(nativePath);
    if (file.isDir())
        return Finding::fail(kinds::fileIsFolder, {nativePath});
    if (!QStringList{"json", "md"}.contains(formatOf(nativePath)))
        return Finding::fail(kinds::exportFormatUnknownReport, {nativePath});
    if (!file.absoluteDir().exists())
        return Finding::fail(kinds::folderMissing, {QDir::toNativeSeparators(file.absolutePath())});
    return {};
}

Result<> saveReport(Host &host, const BugReport &report, const QString &nativePath) {
    if (Result<> fit = checkReportName(nativePath); !fit)
        return fit;
    const bool asJson = formatOf(nativePath) == u"json";
    return host.writeFile(nativePath, asJson ? dumpJson(toJson(report), 2) : markdownOf(report).toUtf8(), false);
}

} // namespace tandem
