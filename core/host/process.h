#pragma once

#include "core/base/task.h"

#include <QDeadlineTimer>
#include <QList>
#include <QProcessEnvironment>
#include <QStringList>

#include <chrono>
#include <optional>

namespace tandem {

/// A program to run. It is never given to a shell, and every path in it is a native one.
struct Command {
    QString program;
    QStringList arguments;
    /// Changes to the inherited environment; no value removes the variable.
    QList<std::pair<QString, std::optional<QString>>> variables;
    QStringList pathFront;
    /// Zero lets it run for as long as it likes.
    std::chrono::milliseconds timeout{0};
    QDeadlineTimer deadline{QDeadlineTimer::Forever}; ///< No progress puts this off.
    /// Hands it Tandem's own input and output, and lets what it starts outlive it.
    bool interactive = false;
    /// Lets what it started run on once it has exited by itself, as an installer's tray program must. A Host
    /// gives such a command the environment of a new shell.
    bool sparesChildren = false;
    /// Otherwise its output is read in the system's code page.
    bool printsUtf8 = false;
    bool isFromDesktop = false; ///< A Host gives it the environment of a new shell, and not Tandem's own.
    QString folder;             ///< Where it starts. Empty leaves Tandem's own.
    QString progressMark;       ///< A line of its output that starts with this gives it the whole timeout again.

    [[nodiscard]] QProcessEnvironment environmentOver(QProcessEnvironment inherited) const;
    /// For the log and for evidence, without credentials.
    [[nodiscard]] QString toString() const;
};

struct ProcessResult {
    enum class End { Exited, NotStarted, Crashed, Hung, Cancelled };
    End end = End::NotStarted;
    int exitCode = 0;
    QStringList output; ///< The last few thousand lines of standard output.
    QStringList tail;   ///< The last few lines of both streams.
    /// The program's path, if Smart App Control or a company policy kept it from starting.
    QString blockedProgram;

    [[nodiscard]] bool succeeded() const { return end == End::Exited && exitCode == 0; }
    /// The last line of standard output that is not blank.
    [[nodiscard]] QString lastLine() const;
    /// Its last words and how it ended.
    [[nodiscard]] QString evidence() const;
};

/// Runs a command to its end, passing each line to the task. A timeout or a cancel ends its whole process tree.
[[nodiscard]] ProcessResult runProcess(const Command &command, const QProcessEnvironment &inherited, const Task &task);

} // namespace tandem
