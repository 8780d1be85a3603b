#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <variant>

namespace tandem {

enum class Status { Pass, Warn, Fail, Skipped };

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

/// A name that has words in it, kept untranslated so that it follows a change of language.
struct Phrase {
    QByteArray context;
    QByteArray source; ///< From QT_TRANSLATE_NOOP.
    QString argument;  ///< Stands for its %1, if it has one.

    [[nodiscard]] QString text() const;
    bool operator==(const Phrase &) const = default;
};

using Argument = std::variant<QString, int, Bytes, Decimal, Phrase>;

/// One thing that Tandem saw. It holds no sentence: message() and fix() look those up when it is shown.
struct Finding {
    QString id;
    Status status = Status::Fail;
    QList<Argument> arguments;
    QString evidence; ///< What a program or Windows really said. Never translated.
    QString gpu;      ///< The PCI address of the GPU that it is about, if any.
    QString check;    ///< The id of the validation check that it answers, if any.
    QString wording;  ///< Picks the row "id/wording", where one cause is told in several ways.

    /// `id` may be "id/wording".
    static Finding pass(const char *id, QList<Argument> arguments = {}, QString evidence = {});
    static Finding warn(const char *id, QList<Argument> arguments = {}, QString evidence = {});
    static Finding fail(const char *id, QList<Argument> arguments = {}, QString evidence = {});
    static Finding skipped(const char *id, QList<Argument> arguments = {}, QString evidence = {});
    static Finding cancelled();

    [[nodiscard]] Finding onGpu(QString pci) const;
    [[nodiscard]] Finding forCheck(QString checkId, QString pci) const;
    /// Whether it stands for a check that is still to come.
    [[nodiscard]] bool isPending() const { return id == u"check-pending"; }
    /// The translated word that is shown beside it.
    [[nodiscard]] QString word() const;
    [[nodiscard]] QString message() const;
    /// What to do about it; empty where there is nothing to do.
    [[nodiscard]] QString fix() const;
    /// fix() for the screen: in a sandbox its commands name that sandbox, which a file that is passed on must not.
    [[nodiscard]] QString advice() const;

    bool operator==(const Finding &) const = default;
};

using Findings = QList<Finding>;

/// How a piece of work ended. Declining Windows' administrator prompt counts as cancelling.
enum class Outcome { Done, Failed, Cancelled };

[[nodiscard]] Outcome outcomeOf(const Findings &findings);
/// "pass", "warn", "fail" or "skipped", as JSON spells it.
[[nodiscard]] QString statusId(Status status);
/// The translated word that is shown beside a finding.
[[nodiscard]] QString statusWord(Status status);
[[nodiscard]] QString formatBytes(qint64 count);
[[nodiscard]] QString formatDecimal(double value);

} // namespace tandem
