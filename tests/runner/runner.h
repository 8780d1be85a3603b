#pragma once

#include <QTest>

/// Many test classes share a program, whose first argument chooses one: `core_tests journal [Qt Test's options]`.
namespace tandem {

using TestEntry = int (*)(int argc, char **argv);

/// Makes `entry` the program's main function when the first argument is `name`.
bool addTestEntry(const QString &name, TestEntry entry);
/// "journal" for a file called journal_test.cpp.
[[nodiscard]] QString testNameOf(const char *sourceFile);

template <typename Test, typename Application>
int runTestClass(int argc, char **argv) {
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = QCoreApplication::arguments();
    arguments.removeAt(1);
    Test test;
    return QTest::qExec(&test, arguments);
}

template <int (*child)(const QStringList &)>
int runTestChild(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    return child(QCoreApplication::arguments().mid(2));
}

} // namespace tandem

#define TANDEM_TEST_IN(Application, Test)                                                                              \
    static const bool added##Test =                                                                                    \
        tandem::addTestEntry(tandem::testNameOf(__FILE__), tandem::runTestClass<Test, Application>);
/// Ends a test's file, in place of QTEST_GUILESS_MAIN.
#define TANDEM_TEST(Test) TANDEM_TEST_IN(QCoreApplication, Test)
/// The same, in place of QTEST_MAIN.
#define TANDEM_GUI_TEST(Test) TANDEM_TEST_IN(QApplication, Test)
/// For a test that starts its own program as a child: `function` gets the arguments after `option`.
#define TANDEM_TEST_CHILD(option, function)                                                                            \
    static const bool added##function = tandem::addTestEntry(option, tandem::runTestChild<function>);
