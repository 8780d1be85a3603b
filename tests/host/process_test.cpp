#include "core/host/console.h"
#include "core/host/host.h"
#include "core/host/native.h"
#include "core/host/process.h"
#include "tests/runner/runner.h"
#include "tests/support/checks.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>
#include <cstdlib>

using namespace tandem;
using End = ProcessResult::End;

namespace {

Command self(const QStringList &arguments) {
    return {.program = QCoreApplication::applicationFilePath(),
            .arguments = QStringList{"--child"} + arguments,
            .printsUtf8 = true};
}

ProcessResult run(const Command &command, const Task &task = {}) {
    return runProcess(command, QProcessEnvironment::systemEnvironment(), task);
}

void say(const QString &line) {
    std::puts(line.toUtf8().constData());
    std::fflush(stdout);
}

int child(const QStringList &words) {
    if (words[0] == u"echo") {
        for (const QString &word : words.mid(1))
            say(word);
        return 7;
    }
    if (words[0] == u"flood") {
        for (qint64 line = 1, last = words[1].toLongLong(); line <= last; ++line)
            std::fputs(QByteArray::number(line).append('\n').constData(), stdout);
        return 0;
    }
    if (words[0] == u"parent") {
        QProcess::execute(QCoreApplication::applicationFilePath(), {"--child", "hold", words[1]});
        return 0;
    }
    if (words[0] == u"leave") {
        QProcess left;
        left.start(QCoreApplication::applicationFilePath(), {"--child", "hold", words[1]});
        std::_Exit(left.waitForReadyRead(-1) ? 0 : 1);
    }
    // The system lets go of the lock only when this process has ended.
    const auto lock = native::lockFile(words[1]);
    say("holding");
    const QDeadlineTimer patience(std::chrono::minutes(10));
    while (!patience.hasExpired() && !QDir().rename(words[1] + ".asked", words[1] + ".answered"))
        QThread::msleep(50);
    return 0;
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void passesArgumentsAsText() {
        const QStringList words{"two words", "a\"b\\", "& echo %PATH% $(x)", "", "显卡 ’"};
        const ProcessResult result = run(self(QStringList{"echo"} + words));
        QCOMPARE(result.end, End::Exited);
        QCOMPARE(result.exitCode, 7);
        QCOMPARE(result.output, words);
    }

    void readsOtherOutputInTheSystemsCodePage() {
        Command command = self({"echo", "é"});
        command.printsUtf8 = false;
        QCOMPARE(run(command).output, QStringList{QString::fromLocal8Bit("é")});
    }

    void aFolderToTypeStaysOneWord() {
        QCOMPARE(console::typedWord("my-pc/显卡.1"), "my-pc/显卡.1");
#ifdef Q_OS_WIN
        QCOMPARE(console::typedWord("C:\\pc"), "C:\\pc");
        QCOMPARE(console::typedWord("C:\\it's a&b"), "\"C:\\it's a&b\"");
        QCOMPARE(console::typedWord("C:\\it's $x"), "'C:\\it''s $x'");
        QCOMPARE(console::typedWord("C:\\my pc\\"), "\"C:\\my pc\\.\"");
#else
        const QStringList words{"two words", "it's", "$(x);`y`", "~", "a\"b\\"};
        for (const QString &word : words)
            QCOMPARE(run({"/bin/sh", {"-c", "printf '%s\\n' " + console::typedWord(word)}}).output, QStringList{word});
#endif
    }

    void tellsNotStartedFromHung() {
        QCOMPARE(run({.program = m_folder.filePath("absent")}).end, End::NotStarted);
        Command command = self({"hold", m_folder.filePath("hung")});
        command.timeout = std::chrono::milliseconds(200);
        QCOMPARE(run(command).end, End::Hung);
    }

    void aFloodKeepsItsEndAndCanBeStopped() {
        QCOMPARE(run(self({"flood", "300000"})).lastLine(), "300000");
        Command endless = self({"flood", "9000000000000"});
        std::stop_source stop;
        QCOMPARE(run(endless, {.stop = stop.get_token(), .onLine = [&](const QString &) { stop.request_stop(); }}).end,
                 End::Cancelled);
        endless.timeout = std::chrono::milliseconds(200);
        QCOMPARE(run(endless).end, End::Hung);
    }

    void streamsLinesAndCancelEndsTheWholeTree() {
        const QString lock = m_folder.filePath("tree");
        std::stop_source stop;
        bool wasHeld = false;
        const auto onLine = [&](const QString &) {
            wasHeld = !*native::lockFile(lock);
            stop.request_stop();
        };
        Command parent = self({"parent", lock});
        parent.sparesChildren = true;
        QCOMPARE(run(parent, {.stop = stop.get_token(), .onLine = onLine}).end, End::Cancelled);
        QVERIFY(wasHeld);
        QVERIFY(eventually([&] { return *native::lockFile(lock) != nullptr; }));
    }

#ifdef Q_OS_WIN
    void whatIsSparedGetsNothingOfTandemsOwnShell() {
        qputenv("TANDEM_STALE", "1");
        Command command{.program = qEnvironmentVariable("ComSpec"), .arguments = {"/c", "set"}};
        QVERIFY(realHost({})->run(command, {}).output.contains("TANDEM_STALE=1"));
        command.sparesChildren = true;
        const QStringList fresh = realHost({})->run(command, {}).output;
        QVERIFY(!fresh.isEmpty() && !fresh.contains("TANDEM_STALE=1"));
    }
#endif

    void whatIsLeftBehindEndsUnlessItIsSpared() {
        const QString lock = m_folder.filePath("left");
        const auto hasEnded = [&] { return *native::lockFile(lock) != nullptr; };
        Command command = self({"leave", lock});
        QVERIFY(run(command).succeeded() && eventually(hasEnded));

        command.sparesChildren = true;
        QVERIFY(run(command).succeeded() && QDir().mkdir(lock + ".asked") && eventually(hasEnded));
        QVERIFY(QFile::exists(lock + ".answered"));
    }
};

TANDEM_TEST(ProcessTest)
TANDEM_TEST_CHILD("--child", child)
#include "process_test.moc"
