#include "core/topology/export.h"

#include "core/base/findings.h"
#include "core/machine/report_json.h"
#include "core/topology/findings.h"

#include <QDir>
#include <QRegularExpression>

namespace tandem {
namespace {

QString formatOf(const QString &nativePath) {
    const QString suffix = QFileInfo(nativePath).suffix().toLower();
    return suffix == u"htm" ? "html" : suffix;
}

Json pairJson(const GpuPair &pair) {
    return {{"from", pair.from},
            {"to", pair.to},
            {"canAccess", pair.canAccess},
            {"enable", pair.enableStatus},
            {"runtimeCopyRight", pair.runtimeCopy.isRight()},
            {"stagedCopyRight", pair.stagedCopy.isRight()},
            {"busyCopyRight", pair.busyCopy.isRight()},
            {"linkType", valueOrNull(pair.linkType)},
            {"hops", valueOrNull(pair.hops)},
            {"weight", valueOrNull(pair.weight)},
            {"atomics", valueOrNull(pair.atomics)}};
}

// A copy that delivered wrong bytes has no speed worth giving.
Json figureJson(const CopyFigure &figure) {
    const bool isRight = figure.result.isRight();
    return {{"from", figure.from},
            {"to", figure.to},
            {"kind", figure.kind},
            {"route", figure.route},
            {"bytes", figure.bytes},
            {"chunk", figure.chunk > 0 ? Json(figure.chunk) : Json()},
            {"right", isRight},
            {"seconds", isRight ? Json(figure.seconds) : Json()},
            {"gbPerSecond", isRight ? Json(figure.gigabytesPerSecond()) : Json()}};
}

QByteArray documentOf(const Topology &topology) {
    Json document = newDocument(topology.simulated);
    for (const Gpu &gpu : topology.gpus)
        document["gpus"].push_back(toJson(gpu));
    for (const Finding &finding : topology.findings)
        document["findings"].push_back(toJson(finding));
    document["topology"] = toJson(topology);
    return dumpJson(document, 2);
}

// A spreadsheet takes a cell that starts with one of these for a formula, quoted or not. Where its lists are split at
// semicolons, a cell starts after each of those too.
QString csvText(QString text) {
    static const QRegularExpression formula(R"((^|[;\t\r\n])(?=[\s"]*[=+\-@]))");
    return u'"' + text.replace(formula, R"(\1')").replace(u'"', R"("")") + u'"';
}

QString csvValue(const Json &value) {
    if (value.is_null())
        return {};
    return value.is_string() ? csvText(value.get<QString>()) : QString::fromStdString(value.dump());
}

} // namespace

Json toJson(const Topology &topology) {
    Json json{{"runtime", textOrNull(topology.runtime)}, {"pairs", Json::array()}, {"copies", Json::array()}};
    for (const GpuPair &pair : topology.pairs)
        json["pairs"].push_back(pairJson(pair));
    for (const CopyFigure &figure : topology.figures)
        json["copies"].push_back(figureJson(figure));
    return json;
}

QByteArray csvOf(const Topology &topology) {
    // The mark makes Excel read it as UTF-8.
    QString text = QChar(QChar::ByteOrderMark) +
                   QStringLiteral("simulated,from,from_name,to,to_name,quantity,route,bytes,value\r\n");
    const auto end = [&](const QString &pci) {
        const Gpu *gpu = gpuAt(topology.gpus, pci);
        return csvValue(textOrNull(pci)) + u',' + (gpu ? csvText(gpu->name) : QString());
    };
    const auto row = [&](const QString &from, const QString &to, const QString &quantity, const Json &value,
                         const CopyFigure *figure = nullptr) {
        text += QStringList{csvValue(topology.simulated),
                            end(from),
                            end(to),
                            csvText(quantity),
                            figure ? csvText(figure->route) : QString(),
                            figure ? QString::number(figure->bytes) : QString(),
                            csvValue(value)}
                    .join(u',') +
                "\r\n";
    };
    const auto rows = [&](const QString &from, const QString &to, const Json &object) {
        for (const auto &member : object.items()) {
            if (member.key() != "from" && member.key() != "to")
                row(from, to, QString::fromStdString(member.key()), member.value());
        }
    };
    for (const Gpu &gpu : topology.gpus)
        rows(hostEnd, gpu.pci, toJson(gpu).at("link"));
    for (const GpuPair &pair : topology.pairs)
        rows(pair.from, pair.to, pairJson(pair));
    for (const CopyFigure &figure : topology.figures) {
        const bool isLatency = figure.kind == u"latency";
        const Json value = isLatency ? figure.seconds * 1e6 : figure.gigabytesPerSecond();
        row(figure.from, figure.to, figure.kind + (isLatency ? " microseconds" : " GB/s"),
            figure.result.isRight() ? value : Json("wrong data"), &figure);
    }
    return text.toUtf8();
}

Result<> checkExportName(const QString &nativePath) {
    const QFileInfo file(nativePath);
    if (file.isDir())
        return Finding::fail(kinds::fileIsFolder, {nativePath});
    if (!QStringList{"json", "csv", "html"}.contains(formatOf(nativePath)))
        return Finding::fail(kinds::exportFormatUnknown, {nativePath});
    if (!file.absoluteDir().exists())
        return Finding::fail(kinds::folderMissing, {QDir::toNativeSeparators(file.absolutePath())});
    return {};
}

Result<> exportTopology(Host &host, const Topology &topology, const QString &nativePath) {
    if (Result<> fit = checkExportName(nativePath); !fit)
        return fit;
    const QString format = formatOf(nativePath);
    return host.writeFile(nativePath,
                          format == u"json"  ? documentOf(topology)
                          : format == u"csv" ? csvOf(topology)
                                             : htmlOf(topology),
                          false);
}

} // namespace tandem
