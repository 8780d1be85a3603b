#pragma once

#include "app/cli/arguments.h"

#include <functional>
#include <optional>

/// What can be typed. The parser, the help and docs/reference/cli.md are all made from these tables.
namespace tandem::cli {

struct Option {
    QString name;
    QString value; ///< What it takes; empty for a flag. Words between bars are the only values allowed.
    QString purpose;
    QString command; ///< Where the purpose holds for one command only.

    /// Such as "-y, --yes" or "--root DIR".
    [[nodiscard]] QString spelling() const;
    /// Its name, and its letter if it has one.
    [[nodiscard]] QStringList names() const;
};

/// Something to type, and what it does.
struct Explained {
    QString typed;
    QString purpose;
};

struct Context;
/// Carries out a command, and gives its exit status.
using Handler = std::function<int(Context &)>;

struct Verb {
    QString name;
    Handler run; ///< Empty for the two that need no PC.
    QString operands;
    QString options; ///< Their names, between spaces.
    QString purpose; ///< Empty keeps it out of the help.
    QList<Explained> examples;
    QString guesses; ///< Other words that people try for it, between spaces.
    QList<Explained> actions;
    QList<Option> newOptions; ///< Those of `options` that no other command takes, or none in this form.
    Result<> (*check)(const Arguments &) = nullptr; ///< In place of the usual check of its operands.

    [[nodiscard]] QString usage() const;
    /// Without those that every command takes.
    [[nodiscard]] QList<Option> ownOptions() const;
};

struct VerbGroup {
    QString title;
    QList<Verb> verbs;
};

/// Each name once, with the meaning that it has for `command`.
[[nodiscard]] QList<Option> allOptions(const QString &command = {});
[[nodiscard]] QList<Option> commonOptions();
/// The commands that the help shows.
[[nodiscard]] QList<VerbGroup> verbGroups();
[[nodiscard]] std::optional<Verb> findVerb(const QString &name);
[[nodiscard]] QList<Explained> exitStatuses();

} // namespace tandem::cli
