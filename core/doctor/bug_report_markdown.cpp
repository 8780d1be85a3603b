#include "core/doctor/bug_report.h"

#include "core/base/contexts.h"
#include "core/topology/tables.h"

#include <QRegularExpression>

namespace tandem {
namespace {

// One line, in which nothing is markup. An underscore inside a word is none.
QString plain(const QString &text) {
    static const QRegularExpression markup(R"([\\`*\[\]<>|~&$#@!]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9]))");
    QString line = text.simplified();
    for (qsizetype place = line.indexOf(markup); place >= 0; place = line.indexOf(markup, place + 2))
        line.insert(place, u'\\');
    return line;
}

// The fence is longer than any run of backticks inside it.
QString block(const QString &text, const QString &indent, const QString &language = {}) {
    QString fence = QStringLiteral("```");
    while (text.contains(fence))
        fence += u'`';
    return indent + (QStringList{fence + language} + splitLines(text) + QStringList{fence}).join(u'\n' + indent) +
           u'\n';
}

QString tableText(const QStringList &header, const QList<QStringList> &rows) {
    const auto lineOf = [](const QStringList &cells) {
        QString line = QStringLiteral("|");
        for (const QString &cell : cells)
            line += u' ' + plain(cell) + " |";
        return line + u'\n';
    };
    QString text = lineOf(header) + u'|' + QStringLiteral("---|").repeated(header.size()) + u'\n';
    for (const QStringList &row : rows)
        text += lineOf(row);
    return text;
}

QString findingText(const Finding &finding) {
    QString text = "- **" + statusWord(finding.status) + "** `" + finding.id + "` " + plain(finding.message()) + u'\n';
    if (finding.status == Status::Pass)
        return text;
    if (!finding.fix().isEmpty())
        text += "  " + plain(finding.fix()) + u'\n';
    return finding.evidence.isEmpty() ? text : text + block(finding.evidence, "  ");
}

} // namespace

QString markdownOf(const BugReport &report) {
    QStringList parts{"## " + DoctorText::tr("Report from Tandem %1").arg(TANDEM_VERSION) + u'\n'};
    if (report.simulated)
        parts += "**" + DoctorText::tr("This is a simulated PC. No real GPU or setting is involved.") + "**\n";
    const Finding &cause = report.verdict.cause;
    parts += "**" + plain(report.verdict.headline) + "** " + plain(cause.message()) + u'\n';
    parts += plain(DoctorText::tr("Next step: %1").arg(cause.fix())) + u'\n';

    QList<QStringList> gpus;
    for (const Gpu &gpu : report.gpus)
        gpus += QStringList{gpu.name, gpu.arch, gpu.pci, gpu.memory > 0 ? formatBytes(gpu.memory) : QString(),
                            linkText(gpu)};
    if (!gpus.isEmpty())
        parts += tableText({DoctorText::tr("GPU"), DoctorText::tr("Architecture"), DoctorText::tr("Address"),
                            DoctorText::tr("Memory"), DoctorText::tr("Link")},
                           gpus);
    const Table versions = tableOf(report.versions);
    parts += tableText(versions.header, versions.rows);

    for (const Layer &layer : report.layers) {
        QString text = "### " + layer.title + "\n\n";
        for (const Finding &finding : layer.findings)
            text += findingText(finding);
        if (!layer.findings.isEmpty())
            parts += text;
    }
    parts += "<details><summary>" + DoctorText::tr("This PC as a sandbox profile").toHtmlEscaped() + "</summary>\n";
    parts += block(QString::fromUtf8(dumpJson(report.machine)).trimmed(), {}, "json");
    parts += QStringLiteral("</details>\n");
    return parts.join(u'\n');
}

} // namespace tandem
