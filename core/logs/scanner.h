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
    /// `onGpu` gets each GPU as often as the text prints it.
    explicit Scanner(const std::function<void(const listing::ListedGpu &)> &onGpu);
    Q_DISABLE_COPY_MOVE(Scanner)

    void read(const Line &line);
    void finish();

    /// For each of allCauses(), the lines that prove it, or none.
    [[nodiscard]] const std::vector<Hits> &evidence() const { return m_evidence; }
    /// Whether the text is from a program that the rules know.
    [[nodiscard]] bool knowsProgram() const { return m_knowsProgram || m_listing.hasRecognised(); }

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
};

} // namespace tandem::logs
