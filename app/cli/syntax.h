#pragma once

#include <QStringList>

#include <optional>

/// What can be typed. The parser, the help and docs/cli.md are all made from these tables.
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

struct Verb {
    QString name;
    QString operands;
    QString options; ///< Their names, between spaces.
    QString purpose; ///< Empty keeps it out of the help.
    QList<Explained> examples;
    QString guesses; ///< Other words that people try for it, between spaces.
    QList<Explained> actions;

    [[nodiscard]] QString usage() const;
    /// Without those that every command takes.
    [[nodiscard]] QList<Option> ownOptions() const;
};

struct VerbGroup {
    QString title;
    QList<Verb> verbs;
};

/// Each name once.
[[nodiscard]] QList<Option> allOptions();
[[nodiscard]] QList<Option> commonOptions();
/// The commands that the help shows.
[[nodiscard]] QList<VerbGroup> verbGroups();
[[nodiscard]] std::optional<Verb> findVerb(const QString &name);
[[nodiscard]] QList<Explained> exitStatuses();

} // namespace tandem::cli
