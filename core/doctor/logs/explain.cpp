#include "core/doctor/logs/explain.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/doctor/logs/scanner.h"
#include "core/gpu/catalogue.h"

#include <algorithm>

namespace tandem {
namespace {

using logs::Cause;
using logs::Hit;
using logs::Hits;

constexpr qsizetype longestShown = 600;

// A long line is cut down to the part around the words that mattered.
QString shown(const Hit &hit) {
    const QByteArray &bytes = hit.bytes;
    const auto boundary = [&](qsizetype at) {
        while (at > 0 && at < bytes.size() && (bytes[at] & 0xc0) == 0x80)
            --at;
        return at;
    };
    const qsizetype latest = std::max<qsizetype>(bytes.size() - longestShown, 0);
    const qsizetype start = boundary(std::clamp<qsizetype>(hit.wordEnd - longestShown / 2, 0, latest));
    const qsizetype end = start == boundary(latest) ? bytes.size() : boundary(start + longestShown);
    const QString cut = QStringLiteral("…");
    // The password goes first, since a cut could leave half of one.
    const QString part = decodeText(bytes.mid(start, end - start));
    const QString whole = withoutCredentials(decodeText(bytes));
    const QString safe = whole.contains(part) || !whole.contains(u"****") ? part : whole.left(longestShown);
    return (start > 0 && safe == part ? cut : QString()) + safe + (end < bytes.size() ? cut : QString());
}

QString evidenceOf(Hits hits) {
    std::ranges::stable_sort(hits, {}, &Hit::line);
    QStringList lines;
    for (size_t i = 0; i < hits.size(); ++i) {
        if (i == 0 || hits[i].line != hits[i - 1].line)
            lines += shown(hits[i]);
    }
    return lines.join(u'\n');
}

// The GPUs by name, their targets as CMake wants them, and pip's extras for them.
QList<Argument> argumentsFor(const QList<Gpu> &gpus) {
    QStringList names;
    QStringList archs;
    for (const Gpu &gpu : gpus) {
        if (gpu.arch.isEmpty())
            continue;
        names += gpu.name + " (" + gpu.arch + u')';
        if (!catalogue().displayOnlyArchs.contains(gpu.arch) && !catalogue().unsupportedArchs.contains(gpu.arch))
            archs += gpu.arch;
    }
    names.removeDuplicates();
    archs.removeDuplicates();
    if (archs.isEmpty())
        return {};
    return {names.join(", "), archs.join(u';'), "device-" + archs.join(",device-"), catalogue().indexes.first()};
}

QString idOf(const Cause &cause) {
    return QString::fromLatin1(cause.row).section(u'/', 0, 0);
}

Findings provenCauses(logs::Scanner &scanner, const QList<Gpu> &gpus) {
    scanner.finish();
    const logs::Causes &causes = logs::allCauses();
    QStringList proven;
    for (size_t i = 0; i < causes.size(); ++i) {
        if (!scanner.evidence()[i].empty())
            proven += idOf(causes[i]);
    }
    const QList<Argument> aboutGpus = argumentsFor(gpus);
    Findings findings;
    for (size_t i = 0; i < causes.size(); ++i) {
        const Cause &cause = causes[i];
        const QStringList deeper = QString::fromLatin1(cause.givesWayTo).split(u'|');
        if (!proven.contains(idOf(cause)) ||
            std::ranges::any_of(deeper, [&](const QString &id) { return proven.contains(id); }))
            continue;
        const QString evidence = evidenceOf(scanner.evidence()[i]);
        findings += cause.rowWithGpus && !aboutGpus.isEmpty() ? Finding::fail(cause.rowWithGpus, aboutGpus, evidence)
                                                              : Finding::fail(cause.row, {}, evidence);
        findings.last().status = cause.status;
    }
    return findings;
}

} // namespace

Result<Findings> explain(const TextSource &source, const QList<Gpu> &gpus, const Task &task) {
    logs::Scanner scanner;
    logs::Scanner second;
    const Result<Wrapping> wrapping = readLines(
        source, [&](const Line &line) { scanner.read(line); }, task, [&](const Line &line) { second.read(line); });
    if (!wrapping)
        return wrapping.error();
    for (logs::Scanner *reading : {&scanner, &second}) {
        if (const Findings findings = provenCauses(*reading, gpus); !findings.isEmpty())
            return findings;
    }
    const QString errors = evidenceOf(scanner.errors().empty() ? second.errors() : scanner.errors());
    if (*wrapping == Wrapping::Doubtful)
        return Findings{Finding::skipped("log-not-recognised/wrapped", {}, errors)};
    if (errors.isEmpty() && scanner.showsSuccess())
        return Findings{Finding::pass("log-healthy")};
    return Findings{errors.isEmpty() && scanner.knowsProgram() ? Finding::skipped("log-not-recognised/no-end")
                                                               : Finding::skipped("log-not-recognised", {}, errors)};
}

} // namespace tandem
