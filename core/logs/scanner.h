#pragma once

#include "core/base/word_finder.h"
#include "core/gpu/listing/listing_reader.h"
#include "core/logs/rule.h"

namespace tandem::logs {

/// Every cause that a log can prove.
[[nodiscard]] const Causes &allCauses();

/// Holds a text of any length against the rules, a line at a time. It remembers only a window of the lines that
/// showed a sign, so a proof reaches no further than a few thousand of those.
class Scanner {
public:
    Scanner();
    Q_DISABLE_COPY_MOVE(Scanner)

    void read(const Line &line);
    void finish();

    /// For each of allCauses(), the lines that prove it, or none.
    [[nodiscard]] const std::vector<Hits> &evidence() const { return m_evidence; }
    /// Whether the text is from a program that the rules know.
    [[nodiscard]] bool knowsProgram() const { return m_knowsProgram || m_listing.hasRecognised(); }
    /// Whether a line says that a model ran on a GPU, that packages were installed, or the like.
    [[nodiscard]] bool showsSuccess() const { return m_showsSuccess; }
    /// The first few lines that speak of an error.
    [[nodiscard]] const Hits &errors() const { return m_errors; }

private:
    void note(const SignData *sign, Hit hit);
    /// Tries the proofs whose own line is not past `last`.
    void judge(qint64 last);
    void forgetBefore(qint64 line);
    /// A sign is looked for only while some cause that uses it is unproven.
    void chooseSigns();

    listing::ListingReader m_listing;
    HitWindow m_scene;
    std::vector<Hits> m_evidence;
    std::vector<WordFinder::Found> m_found;
    std::vector<qint64> m_triedAt; ///< For each sign, the last line on which it was tried.
    std::vector<char> m_isNeeded;
    size_t m_notedInStretch = 0;
    qint64 m_judgedTo = 0;
    qint64 m_stretchStart = 0;
    bool m_knowsProgram = false;
    bool m_showsSuccess = false;
    Hits m_errors;
};

} // namespace tandem::logs
