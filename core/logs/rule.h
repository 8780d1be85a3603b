#pragma once

#include "core/base/finding.h"
#include "core/base/line.h"
#include "core/gpu/listing/listed_gpu.h"

#include <QRegularExpression>

#include <map>
#include <memory>
#include <span>
#include <vector>

/// The parts from which the rules for logs are written: a cause has proofs, and a proof is one line with
/// conditions on the lines around it.
namespace tandem::logs {

/// A kind of line.
struct SignData {
    /// The line has one of these, in any case; bars divide them. With none, `test` sees every line for a while
    /// after the words of `opener`.
    const char *words = "";
    std::optional<QRegularExpression> pattern;   ///< The line must match it too.
    std::optional<QRegularExpression> exception; ///< The line must not match it.
    bool (*test)(const Line &) = nullptr;
    std::shared_ptr<const SignData> opener;
};
using Sign = std::shared_ptr<const SignData>;

/// The patterns ignore case, and see single spaces.
[[nodiscard]] Sign sign(const char *words, const char *pattern = "", const char *exception = "");
[[nodiscard]] Sign testedSign(const char *words, bool (*test)(const Line &));
/// For lines that have no telling word.
[[nodiscard]] Sign signAfter(Sign opener, bool (*test)(const Line &));
/// Stands for every GPU that the text lists.
[[nodiscard]] const Sign &listedGpu();

/// A line that showed a sign.
struct Hit {
    qint64 line = 0;
    QByteArray bytes;
    qsizetype wordEnd = 0;
    std::shared_ptr<const listing::ListedGpu> gpu; ///< Only for listedGpu().

    [[nodiscard]] QString text() const;
};
using Hits = std::vector<Hit>;

/// The signs that a stretch of the text showed, each in the order of its lines.
struct HitWindow {
    std::map<const SignData *, Hits> hits;

    /// Those of a sign from one line to another, both included.
    [[nodiscard]] std::span<const Hit> between(const Sign &sign, qint64 first, qint64 last) const;
};

/// What a check is asked about. It may add lines to the evidence.
struct MatchContext {
    const HitWindow &window;
    const Hit &line;  ///< The proof's own line.
    const Hit &other; ///< The line that the condition found; without a sign, the proof's line again.
    Hits &evidence;
};
using Check = bool (*)(const MatchContext &);

/// Some line within reach of the proof's line must show the sign and pass the check; or, negated, none may.
struct Condition {
    Sign sign;
    int linesBefore = 0;
    int linesAfter = 0;
    Check check = nullptr;
    size_t tries = 16; ///< How many lines are checked, from the nearest on.
    bool isWanted = true;
};

[[nodiscard]] Condition before(Sign sign, int lines, Check check = nullptr);
[[nodiscard]] Condition after(Sign sign, int lines, Check check = nullptr);
[[nodiscard]] Condition around(Sign sign, int lines, Check check = nullptr);
/// A check that looks at the scene by itself.
[[nodiscard]] Condition where(Check check);
/// Looks no further than the nearest line with the sign.
[[nodiscard]] Condition nearest(Condition condition);
[[nodiscard]] Condition no(Condition condition);

struct Proof {
    Sign sign;
    std::vector<Condition> conditions;

    /// The lines that prove it from `line`; none if a condition fails.
    [[nodiscard]] Hits evidenceAt(const HitWindow &window, const Hit &line) const;
};

/// Its arguments are the GPUs' names, their targets, pip's extras for those, and the index.
using KindWithGpus = FindingKind<QString, QString, QString, QString>;

/// Several may have one id, each with a wording of its own. The first that is proven is told.
struct Cause {
    const FindingKind<> *kind = nullptr;
    Status status = Status::Fail;
    std::vector<Proof> proofs;                  ///< Any one is enough.
    const char *givesWayTo = "";                ///< The ids of the causes that it follows from; bars divide them.
    const KindWithGpus *kindWithGpus = nullptr; ///< Used where this PC has a GPU whose architecture is known.
    bool isGeneral = false; ///< It names only a kind of failure, and gives way to any cause that is listed before it.
};
using Causes = std::vector<Cause>;

/// The rules, a part for each subject.
[[nodiscard]] Causes gpuCauses();
[[nodiscard]] Causes loadingCauses();
[[nodiscard]] Causes pythonCauses();
[[nodiscard]] Causes modelCauses();
[[nodiscard]] Causes crashCauses();

} // namespace tandem::logs
