#include "core/base/win_path.h"
#include "core/env/commands.h"
#include "core/env/path_list.h"
#include "tests/runner/runner.h"
#include "tests/support/checks.h"

using namespace tandem;

class EnvironmentTest : public QObject {
    Q_OBJECT

private slots:
    void removesWholeEntries_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("no stray separator") << R"(C:\rocm\bin;D:\a)" << R"(D:\a)";
        QTest::newRow("case and a final slash") << R"(D:\a;c:\ROCM\bin\)" << R"(D:\a)";
        QTest::newRow("quotes and forward slashes") << R"("C:/rocm/bin";D:\a)" << R"(D:\a)";
        QTest::newRow("a longer name stays") << R"(C:\rocm\bin2;C:\rocm\bin\x)" << R"(C:\rocm\bin2;C:\rocm\bin\x)";
        QTest::newRow("references stay") << R"(%JAVA_HOME%\bin;C:\rocm\bin)" << R"(%JAVA_HOME%\bin)";
        QTest::newRow("empty entries stay") << R"(;D:\a;;C:\rocm\bin;)" << R"(;D:\a;;)";
        QTest::newRow("a quoted semicolon") << R"("D:\a;b";C:\rocm\bin)" << R"("D:\a;b")";
        QTest::newRow("stray quotes") << R"("D:\a;C:\rocm\bin;E:\b")" << R"("D:\a;E:\b")";
    }
    void removesWholeEntries() {
        QFETCH(QString, before);
        QCOMPARE(PathList(before).toString(), before);
        QTEST(PathList(before).without({R"(C:\rocm\bin)"}).toString(), "after");
    }

    void addsWithoutDoubling() {
        QCOMPARE(PathList(R"(D:\a;c:\x\;)").withFront({R"(C:\X)", R"(C:\y)"}).toString(), R"(c:\x\;C:\y;D:\a;)");
        QCOMPARE(PathList(R"(D:\a;)").withBack({R"(d:\A)", R"(C:\y)"}).toString(), R"(D:\a;C:\y;)");
    }

    void undoesAnEditAmongOthersEdits_data() {
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QString>("now");
        QTest::addColumn<QString>("undone");
        QTest::newRow("later entries stay") << "a" << "t;a" << "x;t;a;y" << "x;a;y";
        QTest::newRow("a removed entry stays out") << "a;b" << "t;a;b" << "t;b" << "b";
        QTest::newRow("another's copy stays") << "a" << "t;a" << R"(T\;t;a)" << R"(T\;a)";
        QTest::newRow("an entry that was only moved stays") << "a;t" << "t;a" << "t;a;y" << "t;a;y";
        QTest::newRow("a removed entry returns to its place") << "a;k;b" << "a;b" << "x;a;b" << "x;a;k;b";
    }
    void undoesAnEditAmongOthersEdits() {
        QFETCH(QString, original);
        QFETCH(QString, edited);
        QFETCH(QString, now);
        QTEST(PathList(now).merged(PathList(edited), PathList(original)).toString(), "undone");
    }

    void buildsANewShellAsWindowsDoes() {
        StoredEnvironment environment{.builtIn = {{"SYSTEMROOT", R"(C:\Windows)"}}};
        environment.machine.set("PATH", expanding(R"(%SystemRoot%\system32)"));
        environment.machine.set("HIP_PATH", plain("machine"));
        environment.user.set("Path", expanding(R"(%TOOLS%\bin;%UNKNOWN%;100%)"));
        environment.user.set("TOOLS", plain(R"(D:\t)"));
        environment.user.set("hip_path", plain("%TOOLS%"));
        const ShellEnvironment shell = environment.newShell();
        QCOMPARE(shell.value("PATH"), R"(C:\Windows\system32;D:\t\bin;%UNKNOWN%;100%)");
        QCOMPARE(shell.value("HIP_PATH"), "%TOOLS%");
    }

    void theMachinePathWinsACommand() {
        StoredEnvironment environment;
        environment.machine.set("Path", plain(R"(C:\llvm\)"));
        environment.user.set("Path", plain(R"(C:\venv)"));
        const ProgramListing programs{{R"(C:\LLVM)", {{"clang", "clang.exe"}}},
                                      {R"(C:\VENV)", {{"clang", "clang.exe"}, {"hipcc", "hipcc.bat"}}}};
        const QMap<QString, QString> expected{{"clang", R"(C:\llvm\clang.exe)"}, {"hipcc", R"(C:\venv\hipcc.bat)"}};
        QCOMPARE(resolveCommands(environment, programs), expected);
    }

    void judgesWindowsPathsAsText() {
        QCOMPARE(winpath::clean(R"(C:/a/./b/../c\)"), R"(C:\a\c)");
        QCOMPARE(winpath::clean("a/../../b/../../c//d/.."), R"(..\..\c)");
        QCOMPARE(winpath::clean("//server/share/../x"), R"(\\server\x)");
        QCOMPARE(winpath::clean(R"(C:\..\..)"), R"(C:\)");
        QCOMPARE(winpath::parent(R"(C:\a)"), R"(C:\)");
        QVERIFY(winpath::isWithin(R"(c:\A\b)", R"(C:\a\)"));
        QVERIFY(!winpath::isWithin(R"(C:\ab)", R"(C:\a)"));
        QVERIFY(!winpath::isWithin(R"(C:\a\..\b)", R"(C:\a)"));
        QVERIFY(!winpath::same(R"(C:\Straße)", R"(C:\Strasse)"));
    }
};

TANDEM_TEST(EnvironmentTest)
#include "environment_test.moc"
