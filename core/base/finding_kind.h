#pragma once

#include "core/base/argument.h"

#include <vector>

namespace tandem {

/// What a finding means and what to do about it, untranslated. %1 and so on are its arguments.
struct Sentences {
    const char *id = nullptr; ///< Or "id/wording", where one cause is told in several ways.
    const char *message = nullptr;
    const char *fix = nullptr;

    /// Without the wording.
    [[nodiscard]] QString findingId() const;
};

/// Those of every kind whose header the program includes, in the order of their ids.
[[nodiscard]] std::vector<Sentences> allSentences();
/// Null for an id that no kind has.
[[nodiscard]] const Sentences *sentencesFor(const QString &id);
void registerSentences(const Sentences &sentences);
void registerAsBadInput(const Sentences &sentences);
[[nodiscard]] bool isRegisteredAsBadInput(const QString &findingId);

template <typename... Types>
struct TypedArguments {
    TypedArguments(Types... values) : list{Argument(std::move(values))...} {}
    QList<Argument> list;
};

/// A kind of finding, with the types of its arguments. Each is a constant in the findings.h of the lowest folder that
/// uses it. The comment above a sentence names its arguments, for translators and for the manual.
template <typename... Types>
struct FindingKind : Sentences {
    using Arguments = TypedArguments<Types...>;

    FindingKind(const char *idAndWording, const char *says, const char *advises = nullptr)
        : Sentences{idAndWording, says, advises} {
        registerSentences(*this);
    }
};

/// A kind of finding that blames what the user typed or gave, and not the PC.
template <typename... Types>
struct BadInputKind : FindingKind<Types...> {
    BadInputKind(const char *idAndWording, const char *says, const char *advises = nullptr)
        : FindingKind<Types...>(idAndWording, says, advises) {
        registerAsBadInput(*this);
    }
};

} // namespace tandem
