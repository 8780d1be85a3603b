#include "core/logs/explain.h"
#include "core/logs/origin_reader.h"
#include "core/logs/trouble_reader.h"
#include "core/logs/wordings.h"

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

struct ProvenCause {
    const Cause *cause;
    const Hits *evidence; ///< The proof's own line comes first.
};

QList<ProvenCause> rootCauses(const logs::Scanner &scanner) {
    QList<ProvenCause> proven;
    QStringList ids;
    for (size_t i = 0; i < logs::allCauses().size(); ++i) {
        const Cause &cause = logs::allCauses()[i];
        if (scanner.evidence()[i].empty() || ids.contains(idOf(cause)) || (cause.isGeneral && !ids.isEmpty()))
            continue;
        proven += ProvenCause{&cause, &scanner.evidence()[i]};
        ids += idOf(cause);
    }
    proven.removeIf([&ids](const ProvenCause &one) {
        return std::ranges::any_of(QString::fromLatin1(one.cause->givesWayTo).split(u'|'),
                                   [&ids](const QString &id) { return ids.contains(id); });
    });
    return proven;
}

Finding findingOf(const ProvenCause &proven, const LogOrigin &origin, const QList<Gpu> &gpus) {
    const Cause &cause = *proven.cause;
    const FindingKind<> *wording = logs::wordingFor(cause, origin);
    const auto aboutGpus = cause.kindWithGpus && !wording ? argumentsFor(gpus) : std::nullopt;
    const QString evidence = evidenceOf(*proven.evidence);
    Finding finding = aboutGpus ? Finding::fail(*cause.kindWithGpus, *aboutGpus, evidence)
                                : Finding::fail(wording ? *wording : *cause.kind, {}, evidence);
    finding.status = cause.status;
    return finding;
}

// The error that proves a root goes before any other error, and that before a proof which is no error.
QString decidingLine(const QList<ProvenCause> &causes, const logs::Trouble &trouble) {
    const auto failing =
        std::ranges::find(causes, Status::Fail, [](const ProvenCause &one) { return one.cause->status; });
    if (failing == causes.end())
        return trouble.line ? shown(*trouble.line) : QString();
    const Hit &proof = failing->evidence->front();
    const bool prefersProof = !trouble.line || (!failing->cause->isGeneral &&
                                                (logs::tellsOfFailure(proof) || !logs::tellsOfFailure(*trouble.line)));
    return shown(prefersProof ? proof : *trouble.line);
}

/// What one reading of a log shows.
struct Verdict {
    Findings causes;
    LogFailure failure;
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
    logs::OriginReader origin;
    logs::TroubleReader troubles;
    logs::Scanner scanner([&origin](const listing::ListedGpu &gpu) { origin.note(gpu); });
    const auto read = [&](const Line &line) {
        scanner.read(line);
        origin.read(line);
        troubles.read(line);
    };
    const Result<Wrapping> wrapping = readLines(source, read, task);
    if (!wrapping)
        return wrapping.error();
    scanner.finish();
    const logs::Trouble trouble = troubles.finish();
    Verdict verdict{.failure = {origin.origin(), {}, trouble.exitCode, trouble.module},
                    .showsSuccess = trouble.showsSuccess,
                    .knowsProgram = scanner.knowsProgram(),
                    .wrapping = *wrapping};
    if (trouble.exitCode && trouble.exitCode->isWindowsStatus)
        verdict.failure.origin.system = LogOrigin::System::Windows;
    const QList<ProvenCause> causes = rootCauses(scanner);
    verdict.failure.line = decidingLine(causes, trouble);
    for (const ProvenCause &cause : causes)
        verdict.causes += findingOf(cause, verdict.failure.origin, gpus);
    return verdict;
}

// A short text can be wrapped without showing it, and a line that is cut may prove what the whole line does not.
void weighOtherReadings(Verdict &verdict, const QList<Gpu> &gpus) {
    const Wrapping &wrapping = verdict.wrapping;
    for (const Wrapping::Alternative &reading : wrapping.alternatives) {
        const Result<Verdict> other = verdictOn({.bytes = reading.text}, gpus, {});
        if (!other)
            continue;
        if (verdict.failure.line.isEmpty() && verdict.causes.isEmpty() && !other->failure.line.isEmpty())
            verdict.failure = other->failure;
        const bool isBest = &reading == wrapping.alternatives.constData() && reading.isLikely;
        const bool provesMore = other->ids() != verdict.ids() && other->ids().contains(verdict.ids());
        if (isBest && (provesMore || (wrapping.isWhole && !wrapping.isWrapped && other->ids() != verdict.ids()))) {
            verdict.causes = other->causes;
            verdict.failure = other->failure.line.isEmpty() ? verdict.failure : other->failure;
            return;
        }
        verdict.wrapping.isDoubtful = wrapping.isDoubtful || (provesMore && (reading.isLikely || wrapping.isWrapped));
    }
}

Finding judgeWithoutCause(const Verdict &verdict, bool hadCauses) {
    const QString &line = verdict.failure.line;
    if (verdict.wrapping.isDoubtful || hadCauses)
        return Finding::skipped(kinds::logNotRecognisedWrapped, {}, line);
    if (!line.isEmpty())
        return Finding::skipped(kinds::logNotRecognisedFailure, {}, line);
    if (verdict.showsSuccess)
        return Finding::pass(kinds::logHealthy);
    return Finding::skipped(verdict.knowsProgram ? kinds::logNotRecognisedNoEnd : kinds::logNotRecognised);
}

} // namespace

Result<Explanation> explain(const TextSource &source, const QList<Gpu> &gpus, const Task &task) {
    Result<Verdict> verdict = verdictOn(source, gpus, task);
    if (!verdict)
        return verdict.error();
    const bool hadCauses = !verdict->causes.isEmpty();
    weighOtherReadings(*verdict, gpus);
    return Explanation{verdict->causes.isEmpty() ? Findings{judgeWithoutCause(*verdict, hadCauses)} : verdict->causes,
                       verdict->failure};
}

} // namespace tandem
