#include "core/logs/explain.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/gpu/catalogue.h"
#include "core/logs/findings.h"
#include "core/logs/scanner.h"

#include <QSet>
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
std::optional<logs::KindWithGpus::Arguments> argumentsFor(const QList<Gpu> &gpus) {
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
        return std::nullopt;
    return logs::KindWithGpus::Arguments{names.join(", "), archs.join(u';'), "device-" + archs.join(",device-"),
                                         catalogue().indexes.first()};
}

QString idOf(const Cause &cause) {
    return cause.kind->findingId();
}

Findings provenCauses(logs::Scanner &scanner, const QList<Gpu> &gpus) {
    scanner.finish();
    const logs::Causes &causes = logs::allCauses();
    QStringList proven;
    for (size_t i = 0; i < causes.size(); ++i) {
        if (!scanner.evidence()[i].empty())
            proven += idOf(causes[i]);
    }
    const auto aboutGpus = argumentsFor(gpus);
    Findings findings;
    for (size_t i = 0; i < causes.size(); ++i) {
        const Cause &cause = causes[i];
        const QStringList deeper = QString::fromLatin1(cause.givesWayTo).split(u'|');
        if (!proven.contains(idOf(cause)) ||
            std::ranges::any_of(deeper, [&](const QString &id) { return proven.contains(id); }))
            continue;
        const QString evidence = evidenceOf(scanner.evidence()[i]);
        findings += cause.kindWithGpus && aboutGpus ? Finding::fail(*cause.kindWithGpus, *aboutGpus, evidence)
                                                    : Finding::fail(*cause.kind, {}, evidence);
        findings.last().status = cause.status;
    }
    return findings;
}

/// What one reading of a log shows.
struct Verdict {
    Findings causes;
    QString errors;
    bool showsSuccess = false;
    bool knowsProgram = false;
    Wrapping wrapping;

    [[nodiscard]] QSet<QString> ids() const {
        QSet<QString> all;
        for (const Finding &cause : causes)
            all += cause.id;
        return all;
    }
};

Result<Verdict> verdictOn(const TextSource &source, const QList<Gpu> &gpus, const Task &task) {
    logs::Scanner scanner;
    const Result<Wrapping> wrapping = readLines(source, [&](const Line &line) { scanner.read(line); }, task);
    if (!wrapping)
        return wrapping.error();
    const Findings causes = provenCauses(scanner, gpus);
    return Verdict{causes, evidenceOf(scanner.errors()), scanner.showsSuccess(), scanner.knowsProgram(), *wrapping};
}

// A short text can be wrapped without showing it, and a line that is cut may prove what the whole line does not.
void weighOtherReadings(Verdict &verdict, const QList<Gpu> &gpus) {
    const Wrapping &wrapping = verdict.wrapping;
    for (const Wrapping::Alternative &reading : wrapping.alternatives) {
        const Result<Verdict> other = verdictOn({.bytes = reading.text}, gpus, {});
        if (!other)
            continue;
        if (verdict.errors.isEmpty())
            verdict.errors = other->errors;
        const bool isBest = &reading == wrapping.alternatives.constData() && reading.isLikely;
        const bool provesMore = other->ids() != verdict.ids() && other->ids().contains(verdict.ids());
        if (isBest && (provesMore || (wrapping.isWhole && !wrapping.isWrapped && other->ids() != verdict.ids()))) {
            verdict.causes = other->causes;
            return;
        }
        verdict.wrapping.isDoubtful = wrapping.isDoubtful || (provesMore && (reading.isLikely || wrapping.isWrapped));
    }
}

} // namespace

Result<Findings> explain(const TextSource &source, const QList<Gpu> &gpus, const Task &task) {
    Result<Verdict> verdict = verdictOn(source, gpus, task);
    if (!verdict)
        return verdict.error();
    const bool hadCauses = !verdict->causes.isEmpty();
    weighOtherReadings(*verdict, gpus);
    if (!verdict->causes.isEmpty())
        return verdict->causes;
    const QString &errors = verdict->errors;
    if (verdict->wrapping.isDoubtful || hadCauses)
        return Findings{Finding::skipped(kinds::logNotRecognisedWrapped, {}, errors)};
    if (errors.isEmpty() && verdict->showsSuccess)
        return Findings{Finding::pass(kinds::logHealthy)};
    return Findings{errors.isEmpty() && verdict->knowsProgram ? Finding::skipped(kinds::logNotRecognisedNoEnd)
                                                              : Finding::skipped(kinds::logNotRecognised, {}, errors)};
}

} // namespace tandem
