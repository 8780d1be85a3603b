#pragma once

#include "core/launch/activation_scripts.h"

#include <QMap>
#include <QTemporaryDir>

namespace tandem::test {

using Environment = QMap<QString, QString>;

/// What differs between PowerShell and cmd. A build links one of the two.
namespace dialect {

/// The ways in which a user can run the scripts: called or dot-sourced, delayed expansion off or on.
QStringList modes();
/// Whether the shell at hand can hold `text` in `mode` at all.
bool canHold(const QString &mode, const QString &text);
/// The line that runs `script`, named without its extension, from the current folder.
QString call(const QString &mode, const QString &script, const QString &argument = {});
/// Lines that write `record`.env through the stand-in, and the shell's other state to `record`.state.
QString observe(const QString &record);
/// Writes `lines` as a script in `folder` and returns the command that runs it; empty if the shell is missing.
QStringList launch(const QString &mode, const QString &folder, const QStringList &lines);

} // namespace dialect

/// A shell between two commands.
struct Moment {
    int status = -1;
    Environment environment;
    /// What it holds besides the environment: variables, functions and preferences, or echo state and code page.
    QByteArray state;
};

struct Transcript {
    /// The moment before the first command, then the one after each.
    QList<Moment> moments;
    QStringList output;
    QString errors;
};

/// A real shell in a folder of its own. The stack, the locate program and the scripts are in a subfolder `name`.
class Shell {
public:
    explicit Shell(QString mode, const QString &name = "plain");

    [[nodiscard]] QString activate(const QString &gpu = {}) const;
    [[nodiscard]] QString deactivate() const;
    /// Writes the scripts for `activation` and runs `commands` in one shell that starts with `environment`.
    [[nodiscard]] Transcript run(const QStringList &commands) const;

    [[nodiscard]] QStringList locateArguments() const;
    /// Files that executed text would have made, and temporary files that were not removed.
    [[nodiscard]] QStringList litter() const;

    Activation activation;
    Environment environment;

private:
    QString m_mode;
    QTemporaryDir m_root;
    QString m_folder;
};

void writeFile(const QString &path, const QByteArray &content);

} // namespace tandem::test
