#include "core/doctor/logs/scanner.h"

#include <algorithm>
#include <limits>

namespace tandem::logs {
namespace {

/// The window is three stretches: the one that is judged, and one on either side.
constexpr size_t weightOfStretch = 3000;
/// So that a stretch of very long lines takes no more memory than one of short lines.
constexpr qsizetype bytesPerWeight = 1000;
/// Of a flood of one sign, only the first and the last lines of each stretch start a proof.
constexpr size_t triedAtEachEnd = 24;
constexpr size_t mostErrors = 3;

struct Book {
    std::vector<Sign> signs; ///< The first two are for a known program, and for an error.
    std::vector<size_t> signOfWord;
    std::vector<size_t> wordless;
    WordFinder finder;
};

constexpr size_t programSign = 0;
constexpr size_t errorSign = 1;

Book makeBook() {
    std::vector<Sign> signs{
        sign("ggml_|llama_|load_tensors|level=info source=|[gin]|successfully installed|requirement already satisfied|"
             "looking in indexes|pytorch version|+rocm|hip version|miopen|rocblas|clang version|prompt executed"),
        sign("error|fail|exception|fatal|abort|panic|traceback|segmentation fault|exit status",
             R"(\berror\b ?[:\[]|\w(?-i:Error|Exception)\b:|level=ERROR|\bfatal\b|\bFAILED\b(?! to find)|\baborted\b|)"
             R"(panic:|Traceback \(|Segmentation fault|exit status [1-9]|exit status 0x|Exception Code)")};
    const auto add = [&](const Sign &one) {
        if (one && std::ranges::find(signs, one) == signs.end())
            signs.push_back(one);
    };
    for (const Cause &cause : allCauses()) {
        for (const Proof &proof : cause.proofs) {
            add(proof.sign);
            for (const Condition &condition : proof.conditions)
                add(condition.sign);
        }
    }
    std::vector<std::string_view> words;
    std::vector<size_t> signOfWord;
    std::vector<size_t> wordless;
    for (size_t i = 0; i < signs.size(); ++i) {
        for (const std::string_view word : alternatives(signs[i]->words)) {
            words.push_back(word);
            signOfWord.push_back(i);
        }
        if (signs[i]->test && *signs[i]->words == 0)
            wordless.push_back(i);
    }
    return {signs, signOfWord, wordless, WordFinder(words)};
}

const Book &book() {
    static const Book made = makeBook();
    return made;
}

// `text` is made when it is first needed.
bool shows(const SignData &sign, const Line &line, QString &text) {
    const auto matches = [&](const QRegularExpression &pattern) {
        if (text.isEmpty())
            text = patternText(line.bytes);
        return pattern.match(text).hasMatch();
    };
    return (!sign.test || sign.test(line)) && (sign.pattern.pattern().isEmpty() || matches(sign.pattern)) &&
           (sign.exception.pattern().isEmpty() || !matches(sign.exception));
}

Hits firstEvidence(const Proof &proof, const Scene &scene, std::span<const Hit> lines) {
    for (size_t i = 0; i < lines.size(); ++i) {
        if (i == triedAtEachEnd)
            i = std::max(i, lines.size() - triedAtEachEnd);
        if (Hits evidence = proof.evidenceAt(scene, lines[i]); !evidence.empty())
            return evidence;
    }
    return {};
}

} // namespace

const Causes &allCauses() {
    static const Causes all = [] {
        Causes causes;
        for (const Causes &part : {gpuCauses(), loadingCauses(), pythonCauses(), modelCauses()})
            causes.insert(causes.end(), part.begin(), part.end());
        return causes;
    }();
    return all;
}

Scanner::Scanner()
    : m_listing(listing::ListingReader::Scope::AlsoScripts,
                [this](const listing::ListedGpu &gpu) {
                    note(listedGpu().get(),
                         {.line = gpu.line, .bytes = gpu.source, .gpu = std::make_shared<listing::ListedGpu>(gpu)});
                }),
      m_evidence(allCauses().size()), m_triedAt(book().signs.size()) {}

void Scanner::read(const Line &line) {
    const Book &rules = book();
    m_listing.read(line);
    QString text;
    QByteArray bytes;
    const auto consider = [&](size_t sign, size_t wordEnd) {
        const bool isSettled =
            sign == programSign ? m_knowsProgram : sign == errorSign && m_errors.size() >= mostErrors;
        if (isSettled || std::exchange(m_triedAt[sign], line.number) == line.number ||
            !shows(*rules.signs[sign], line, text))
            return;
        if (bytes.isEmpty())
            bytes = QByteArray(line.bytes.data(), std::ssize(line.bytes));
        Hit hit{line.number, bytes, static_cast<qsizetype>(wordEnd)};
        if (sign == programSign)
            m_knowsProgram = true;
        else if (sign == errorSign)
            m_errors.push_back(std::move(hit));
        else
            note(rules.signs[sign].get(), std::move(hit));
    };
    rules.finder.find(line.bytes, m_found);
    for (const WordFinder::Found &found : m_found)
        consider(rules.signOfWord[found.word], found.end);
    for (const size_t sign : rules.wordless)
        consider(sign, 0);

    if (m_notedInStretch >= weightOfStretch) {
        const qint64 judgedFrom = m_judgedTo;
        judge(m_stretchStart);
        forgetBefore(judgedFrom);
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

void Scanner::forgetBefore(qint64 line) {
    for (auto &[sign, hits] : m_scene.hits)
        hits.erase(hits.begin(), std::ranges::lower_bound(hits, line, {}, &Hit::line));
}

} // namespace tandem::logs
