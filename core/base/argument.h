#pragma once

#include <QByteArray>
#include <QStringList>

#include <variant>

/// The values that stand for %1, %2 and so on in a finding's sentences.
namespace tandem {

/// A size, kept as a number so that it is formatted in the reader's language.
struct Bytes {
    qint64 count = 0;
    bool operator==(const Bytes &) const = default;
};

/// A measured figure, shown to three digits.
struct Decimal {
    double value = 0;
    bool operator==(const Decimal &) const = default;
};

/// Words that are kept untranslated, so that they follow a change of language.
struct Phrase {
    QByteArray context;
    QByteArray source;     ///< From QT_TRANSLATE_NOOP.
    QStringList arguments; ///< They stand for its %1, %2 and so on.

    [[nodiscard]] QString text() const;
    bool operator==(const Phrase &) const = default;
};

using Argument = std::variant<QString, int, Bytes, Decimal, Phrase>;

/// As it is shown, in the present language.
[[nodiscard]] QString argumentText(const Argument &argument);

} // namespace tandem
