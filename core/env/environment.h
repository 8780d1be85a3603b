#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace tandem {

enum class Scope { User, Machine };

/// A variable as the registry holds it: raw text, with any %REFERENCES% unexpanded.
struct StoredValue {
    /// Other is a registry type that is not text. Tandem never writes such a value, or over one.
    enum class Type { String, Expand, Other };
    Type type = Type::String;
    QString text;
    bool operator==(const StoredValue &) const = default;
};

/// No value means that the variable is absent, which is not the same as empty.
using MaybeValue = std::optional<StoredValue>;

/// The variables of one scope, in their stored order. Names ignore case.
class Variables {
public:
    using Entry = std::pair<QString, StoredValue>;

    [[nodiscard]] MaybeValue value(const QString &name) const;
    /// Empty when the variable is absent or not text.
    [[nodiscard]] QString text(const QString &name) const;
    /// An existing variable keeps its place and its spelling.
    void set(const QString &name, const MaybeValue &value);
    [[nodiscard]] const QList<Entry> &entries() const { return m_entries; }

    bool operator==(const Variables &) const = default;

private:
    QList<Entry> m_entries;
};

/// The variables of a running program, keyed by upper-case name.
using ShellEnvironment = QMap<QString, QString>;

/// Everything from which Windows builds the environment of a new shell.
struct StoredEnvironment {
    ShellEnvironment builtIn; ///< SYSTEMROOT, USERPROFILE and the like.
    Variables machine;
    Variables user;

    [[nodiscard]] Variables &in(Scope scope) { return scope == Scope::User ? user : machine; }
    [[nodiscard]] const Variables &in(Scope scope) const { return scope == Scope::User ? user : machine; }
    /// What a shell opened now would get. Tandem's own environment is no guide: it is as old as Tandem.
    [[nodiscard]] ShellEnvironment newShell() const;
    /// Windows expands it before it reads any of the user's variables.
    [[nodiscard]] QString expandedMachinePath() const;

    bool operator==(const StoredEnvironment &) const = default;
};

inline const QString pathName = QStringLiteral("Path");
[[nodiscard]] bool isPathName(const QString &name);
/// Replaces each %NAME% that `known` holds; the others stay as they are.
[[nodiscard]] QString expandReferences(const QString &text, const ShellEnvironment &known);
/// "user" or "machine", as JSON and the command line spell it.
[[nodiscard]] QString scopeId(Scope scope);

} // namespace tandem
