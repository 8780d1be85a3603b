#include "core/logs/scanner.h"

#include <algorithm>
#include <limits>

namespace tandem::logs {
namespace {

/// The window is three stretches: the one that is judged, and one on either side.
constexpr size_t weightOfStretch = 3000;
/// So that a stretch of very long lines takes no more memory than one of short lines.
constexpr qsizetype bytesPerWeight = 1000;
/// Of a flood of listed GPUs, only the first and the last of each stretch start a proof.
constexpr size_t triedAtEachEnd = 24;
constexpr qint64 reachOfOpener = 400;

struct RuleIndex {
    std::vector<Sign> signs; ///< The first is for a known program.
    std::vector<size_t> signOfWord;
    std::vector<std::pair<size_t, size_t>> wordless; ///< Each with its opener.
    std::vector<std::vector<size_t>> signsOfCause;
    WordFinder finder;
};

constexpr size_t programSign = 0;

RuleIndex makeRuleIndex() {
    std::vector<Sign> signs{
        sign("ggml_|llama_|load_tensors|level=info source=|[gin]|successfully installed|requirement already satisfied|"
             "looking in indexes|pytorch version|+rocm|hip version|miopen|rocblas|clang version|prompt executed")};
    const auto placeOf = [&](const Sign &one) {
        const auto place = static_cast<size_t>(std::ranges::find(signs, one) - signs.begin());
        if (place == signs.size())
            signs.push_back(one);
        return place;
    };
    std::vector<std::vector<size_t>> signsOfCause;
    for (const Cause &cause : allCauses()) {
        std::vector<size_t> &used = signsOfCause.emplace_back();
        for (const Proof &proof : cause.proofs) {
            used.push_back(placeOf(proof.sign));
            for (const Condition &condition : proof.conditions) {
                if (condition.sign)
                    used.push_back(placeOf(condition.sign));
            }
        }
    }
    std::vector<std::string_view> words;
    std::vector<size_t> signOfWord;
    std::vector<std::pair<size_t, size_t>> wordless;
    for (size_t i = 0; i < signs.size(); ++i) {
        for (const std::string_view word : alternatives(signs[i]->words)) {
            words.push_back(word);
            signOfWord.push_back(i);
        }
        if (const Sign opener = signs[i]->opener)
            wordless.emplace_back(i, placeOf(opener));
    }
    return {signs, signOfWord, wordless, signsOfCause, WordFinder(words)};
}

const RuleIndex &ruleIndex() {
    static const RuleIndex made = makeRuleIndex();
    return made;
}

// `text` is made when it is first needed.
bool shows(const SignData &sign, const Line &line, QString &text) {
    const auto matches = [&](const QRegularExpression &pattern) {
        if (text.isEmpty())
            text = patternText(line.bytes);
        return pattern.match(text).hasMatch();
    };
    return (!sign.test || sign.test(line)) && (!sign.pattern || matches(*sign.pattern)) &&
           (!sign.exception || !matches(*sign.exception));
}

Hits firstEvidence(const Proof &proof, const HitWindow &window, std::span<const Hit> lines) {
    for (size_t i = 0; i < lines.size(); ++i) {
        if (i == triedAtEachEnd && lines[i].gpu)
            i = std::max(i, lines.size() - triedAtEachEnd);
        if (Hits evidence = proof.evidenceAt(window, lines[i]); !evidence.empty())
            return evidence;
    }
    return {};
}

} // namespace

const Causes &allCauses() {
    static const Causes all = [] {
        Causes causes;
        for (const Causes &part : {gpuCauses(), loadingCauses(), pythonCauses(), modelCauses(), crashCauses()})
            causes.insert(causes.end(), part.begin(), part.end());
        return causes;
    }();
    return all;
}

Scanner::Scanner(const std::function<void(const listing::ListedGpu &)> &onGpu)
    : m_listing(listing::ListingReader::Scope::AlsoScripts,
                [this, onGpu](const listing::ListedGpu &gpu) {
                    onGpu(gpu);
                    note(listedGpu().get(),
                         {.line = gpu.line, .bytes = gpu.source, .gpu = std::make_shared<listing::ListedGpu>(gpu)});
                }),
      m_evidence(allCauses().size()), m_triedAt(ruleIndex().signs.size(), -reachOfOpener) {
    chooseSigns();
}

void Scanner::read(const Line &line) {
    const RuleIndex &rules = ruleIndex();
    m_listing.read(line);
    QString text;
    QByteArray bytes;
    const auto consider = [&](size_t sign, size_t wordEnd) {
        if (std::exchange(m_triedAt[sign], line.number) == line.number || m_isNeeded[sign] == 0 ||
            !shows(*rules.signs[sign], line, text))
            return;
        if (sign == programSign) {
            m_knowsProgram = true;
            chooseSigns();
            return;
        }
        if (bytes.isEmpty())
            bytes = QByteArrayView(line.bytes).toByteArray();
        note(rules.signs[sign].get(), {line.number, bytes, static_cast<qsizetype>(wordEnd)});
    };
    rules.finder.find(line.bytes, m_found);
    for (const WordFinder::Found &found : m_found)
        consider(rules.signOfWord[found.word], found.end);
    for (const auto &[sign, opener] : rules.wordless) {
        if (line.number - m_triedAt[opener] < reachOfOpener)
            consider(sign, 0);
    }

    if (m_notedInStretch >= weightOfStretch) {
        const qint64 judgedFrom = m_judgedTo;
        m_listing.finishUpTo(m_stretchStart);
        judge(m_stretchStart);
        forgetBefore(judgedFrom);
        chooseSigns();
        m_stretchStart = line.number;
        m_notedInStretch = 0;
    }
}

void Scanner::finish() {
    m_listing.finish();
    judge(m_stretchStart);
    judge(std::numeric_limits<qint64>::max());
}

void Scanner::note(const SignData *sign, Hit hit) {
    m_notedInStretch += 1 + static_cast<size_t>(hit.bytes.size() / bytesPerWeight);
    m_scene.hits[sign].push_back(std::move(hit));
}

void Scanner::judge(qint64 last) {
    for (size_t i = 0; i < m_evidence.size(); ++i) {
        for (const Proof &proof : allCauses()[i].proofs) {
            if (m_evidence[i].empty())
                m_evidence[i] = firstEvidence(proof, m_scene, m_scene.between(proof.sign, m_judgedTo + 1, last));
        }
    }
    m_judgedTo = last;
}

void Scanner::chooseSigns() {
    m_isNeeded.assign(ruleIndex().signs.size(), 0);
    m_isNeeded[programSign] = m_knowsProgram ? 0 : 1;
    for (size_t cause = 0; cause < m_evidence.size(); ++cause) {
        if (!m_evidence[cause].empty())
            continue;
        for (const size_t sign : ruleIndex().signsOfCause[cause])
            m_isNeeded[sign] = 1;
    }
}

void Scanner::forgetBefore(qint64 line) {
    for (auto &[sign, hits] : m_scene.hits)
        hits.erase(hits.begin(), std::ranges::lower_bound(hits, line, {}, &Hit::line));
}

} // namespace tandem::logs
