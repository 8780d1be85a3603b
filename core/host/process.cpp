#include "core/host/process.h"

#include "core/base/log.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/host/app_control.h"
#include "core/host/native.h"

#include <QDir>
#include <QProcess>

namespace tandem {
namespace {

constexpr int pollMilliseconds = 50;
constexpr qsizetype keptOutputLines = 4000;
constexpr qsizetype keptTailLines = 20;
constexpr qsizetype longestLine = qsizetype{256} * 1024;
constexpr qsizetype longestBacklog = qsizetype{512} * 1024;

void keep(QStringList &lines, const QString &line, qsizetype limit) {
    lines += line;
    if (lines.size() > limit)
        lines.removeFirst();
}

// Turns one of a child's streams into lines.
class LineReader {
public:
    LineReader(ProcessResult &result, const Task &task, bool isOutput, bool isUtf8)
        : m_result(result), m_task(task), m_isOutput(isOutput), m_isUtf8(isUtf8) {}

    void add(const QByteArray &bytes) {
        // On Windows Qt empties the pipe however far behind we are, so a child that outruns us cannot be made to wait.
        if (bytes.size() > longestBacklog) {
            const QByteArray last = bytes.right(longestBacklog / 8);
            m_pending = "[Too much output at once; some is left out]\n" + last.mid(last.indexOf('\n') + 1);
        } else {
            m_pending += bytes;
        }
        qsizetype start = 0;
        for (qsizetype end = 0; (end = m_pending.indexOf('\n', start)) >= 0; start = end + 1)
            deliver(m_pending.mid(start, end - start));
        m_pending.remove(0, start);
        if (m_pending.size() > longestLine)
            finish();
    }

    void finish() {
        if (!m_pending.isEmpty())
            deliver(std::exchange(m_pending, {}));
    }

private:
    void deliver(QByteArray bytes) {
        while (bytes.endsWith('\r'))
            bytes.chop(1);
        for (const QString &line : splitLines(m_isUtf8 ? QString::fromUtf8(bytes) : QString::fromLocal8Bit(bytes))) {
            if (m_isOutput)
                keep(m_result.output, line, keptOutputLines);
            if (!line.trimmed().isEmpty())
                keep(m_result.tail, line, keptTailLines);
            logLine("  " + line);
            m_task.print(line);
        }
    }

    ProcessResult &m_result;
    const Task &m_task;
    bool m_isOutput;
    bool m_isUtf8;
    QByteArray m_pending;
};

QString blockedProgramOf(const QProcess &process) {
    // Qt keeps no error number, only Windows' translated sentence for it.
    const auto isTold = [&](int error) { return process.errorString().contains(qt_error_string(error)); };
    const bool isBlocked = process.error() == QProcess::FailedToStart
                               ? std::ranges::any_of(app_control::errors, isTold)
                               : app_control::isStatus(static_cast<quint32>(process.exitCode()));
    return isBlocked ? process.program() : QString();
}

ProcessResult::End endOf(const QProcess &process) {
    return process.exitStatus() == QProcess::CrashExit ? ProcessResult::End::Crashed : ProcessResult::End::Exited;
}

ProcessResult notStarted(const QProcess &process) {
    return {.end = ProcessResult::End::NotStarted, .tail = {process.program() + ": " + process.errorString()}};
}

ProcessResult runInteractively(QProcess &process) {
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.start();
    if (!process.waitForStarted(-1))
        return notStarted(process);
    process.waitForFinished(-1);
    return {.end = endOf(process), .exitCode = process.exitCode()};
}

ProcessResult runWatched(QProcess &process, const Command &command, const Task &task) {
    std::unique_ptr<native::ProcessTree> tree = native::startProcessTree(process);
    if (!process.waitForStarted(-1))
        return notStarted(process);
    process.closeWriteChannel();

    ProcessResult result;
    const auto wholeTime = [&command] {
        return command.timeout.count() > 0 ? std::min(QDeadlineTimer(command.timeout), command.deadline)
                                           : command.deadline;
    };
    QDeadlineTimer deadline = wholeTime();
    const Task watching{.onLine = [&](const QString &line) {
        task.print(line);
        if (!command.progressMark.isEmpty() && line.startsWith(command.progressMark))
            deadline = wholeTime();
    }};
    LineReader output(result, watching, true, command.printsUtf8);
    LineReader errors(result, task, false, command.printsUtf8);
    bool isCutOff = false;
    const auto readOn = [&] {
        output.add(process.readAllStandardOutput());
        errors.add(process.readAllStandardError());
        // Qt's wait does not return while a child keeps its pipe full.
        if (!isCutOff && process.state() != QProcess::NotRunning && (task.isCancelled() || deadline.hasExpired())) {
            isCutOff = true;
            tree.reset();
        }
    };
    // Reading as it comes, and not after each wait, keeps a flood from piling up.
    const QObject listener;
    QObject::connect(&process, &QProcess::readyReadStandardOutput, &listener, readOn);
    QObject::connect(&process, &QProcess::readyReadStandardError, &listener, readOn);
    while (!isCutOff && process.state() != QProcess::NotRunning) {
        process.waitForFinished(pollMilliseconds);
        readOn();
    }
    process.disconnect(&listener);
    output.finish();
    errors.finish();
    if (command.sparesChildren && !isCutOff && !task.isCancelled())
        tree->spare();
    tree.reset();
    process.waitForFinished(500);

    result.exitCode = process.exitCode();
    // Ctrl+C reaches a console's children too, so one that died of it was cancelled, not broken.
    if (task.isCancelled())
        result.end = ProcessResult::End::Cancelled;
    else
        result.end = isCutOff ? ProcessResult::End::Hung : endOf(process);
    return result;
}

} // namespace

QProcessEnvironment Command::environmentOver(QProcessEnvironment inherited) const {
    for (const auto &[name, value] : variables) {
        if (value)
            inherited.insert(name, *value);
        else
            inherited.remove(name);
    }
    if (!pathFront.isEmpty()) {
        QStringList folders = pathFront;
        if (!inherited.value("PATH").isEmpty())
            folders += inherited.value("PATH");
        inherited.insert("PATH", folders.join(QDir::listSeparator()));
    }
    return inherited;
}

QString Command::toString() const {
    QStringList words = QStringList{program} + arguments;
    for (QString &word : words) {
        if (word.contains(u' '))
            word = u'"' + word + u'"';
    }
    return withoutCredentials(words.join(u' '));
}

QString ProcessResult::lastLine() const {
    const auto line =
        std::find_if(output.crbegin(), output.crend(), [](const QString &text) { return !text.trimmed().isEmpty(); });
    return line == output.crend() ? QString() : line->trimmed();
}

QString ProcessResult::evidence() const {
    static const QStringList endings{"exit status %1", "not started", "crashed with status 0x%1",
                                     "no answer in the time allowed", "cancelled"};
    const QString code = QString::number(static_cast<quint32>(exitCode), end == End::Crashed ? 16 : 10);
    const QString ending = QString(endings[static_cast<int>(end)]).replace("%1", code);
    return withoutCredentials((tail + QStringList{u'[' + ending + u']'}).join(u'\n'));
}

ProcessResult runProcess(const Command &command, const QProcessEnvironment &inherited, const Task &task) {
    if (task.isCancelled())
        return {.end = ProcessResult::End::Cancelled};
    QProcess process;
    process.setProgram(command.program);
    process.setArguments(command.arguments);
    process.setWorkingDirectory(command.folder);
    process.setProcessEnvironment(command.environmentOver(inherited));
    if (!command.interactive)
        logLine("> " + command.toString());
    ProcessResult result = command.interactive ? runInteractively(process) : runWatched(process, command, task);
    result.blockedProgram = blockedProgramOf(process);
    return result;
}

} // namespace tandem
