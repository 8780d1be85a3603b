#pragma once

#include "core/base/finding_kind.h"

namespace tandem {

enum class Status { Pass, Warn, Fail, Skipped };

/// One thing that Tandem saw. It holds no sentence: message() and fix() look those up when it is shown.
struct Finding {
    QString id;
    Status status = Status::Fail;
    QList<Argument> arguments;
    QString evidence; ///< What a program or Windows really said. Never translated.
    QString gpu;      ///< The PCI address of the GPU that it is about, if any.
    QString check;    ///< The id of the validation check that it answers, if any.
    QString wording;  ///< Picks the kind "id/wording", where one cause is told in several ways.

    template <typename Kind>
    static Finding pass(const Kind &kind, typename Kind::Arguments values = {}, QString seen = {}) {
        return of(kind, Status::Pass, std::move(values.list), std::move(seen));
    }
    template <typename Kind>
    static Finding warn(const Kind &kind, typename Kind::Arguments values = {}, QString seen = {}) {
        return of(kind, Status::Warn, std::move(values.list), std::move(seen));
    }
    template <typename Kind>
    static Finding fail(const Kind &kind, typename Kind::Arguments values = {}, QString seen = {}) {
        return of(kind, Status::Fail, std::move(values.list), std::move(seen));
    }
    template <typename Kind>
    static Finding skipped(const Kind &kind, typename Kind::Arguments values = {}, QString seen = {}) {
        return of(kind, Status::Skipped, std::move(values.list), std::move(seen));
    }
    /// For a kind that is known only when the program runs. Nothing checks the arguments.
    static Finding of(const Sentences &kind, Status status, QList<Argument> arguments = {}, QString evidence = {});
    static Finding cancelled();

    [[nodiscard]] Finding onGpu(QString pci) const;
    [[nodiscard]] Finding forCheck(QString checkId, QString pci) const;
    /// Whether it has that kind's id, in whichever wording.
    [[nodiscard]] bool is(const Sentences &kind) const { return id == kind.findingId(); }
    /// Whether it is a warning, a failure or a cancellation.
    [[nodiscard]] bool isTrouble() const;
    /// Whether it stands for a check that is still to come.
    [[nodiscard]] bool isPending() const;
    [[nodiscard]] bool isBadInput() const { return isRegisteredAsBadInput(id); }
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
