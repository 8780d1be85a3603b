#include "tests/launch/shell.h"
#include "tests/runner/runner.h"

#include <QTest>

using namespace tandem;
using namespace tandem::test;

namespace {

/// Every way in which `actual` differs from `expected`, so that a failure names the variables.
QString differences(const Environment &actual, const Environment &expected) {
    QStringList names = actual.keys() + expected.keys();
    names.removeDuplicates();
    QString text;
    for (const QString &name : names) {
        const QString found = actual.value(name, "(absent)");
        const QString wanted = expected.value(name, "(absent)");
        if (found != wanted)
            text += QString("%1 is %2, not %3. ").arg(name, found, wanted);
    }
    return text;
}

QString stateChange(const Moment &after, const Moment &before) {
    return after.state == before.state ? QString() : QString("The state is %1, not %2.").arg(after.state, before.state);
}

/// How `after` differs from `before` switched to the GPU `index`, apart from the scripts' own snapshot.
QString switchFaults(const Moment &after, const Moment &before, const Activation &activation, const QString &index) {
    Environment expected = before.environment;
    for (const auto &[name, value] : activation.variables) {
        if (value)
            expected[name] = *value;
        else
            expected.remove(name);
    }
    expected["PATH"] = (activation.pathFront + QStringList{expected["PATH"]}).join(';');
    expected["HIP_VISIBLE_DEVICES"] = index;
    expected["TANDEM_DGPU_ACTIVE"] = "1";
    Environment actual = after.environment;
    actual.removeIf([](Environment::iterator entry) { return entry.key().startsWith("TANDEM_SAVED_"); });
    return differences(actual, expected) + stateChange(after, before);
}

QString changes(const Moment &after, const Moment &before) {
    return differences(after.environment, before.environment) + stateChange(after, before);
}

QString firstMode() {
    return dialect::modes().first();
}

QByteArray scriptFor(const Activation &activation, const QString &fileName) {
    for (const Script &script : activationScripts(activation)) {
        if (script.fileName == fileName)
            return script.content;
    }
    return {};
}

} // namespace

class ActivationScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void filesAreEncodedForTheirShells();
    void cmdEscapesForDelayedExpansion();
    void switchesTwiceAndRestores_data();
    void switchesTwiceAndRestores();
    void restoresAnyEarlierValue_data();
    void restoresAnyEarlierValue();
    void takesANewSnapshotAfterDeactivation();
    void worksWithNothingButTheGpuToSet();
    void failureChangesNothing_data();
    void failureChangesNothing();
    void missingProgramNamesTheRemedy();
    void deactivateAloneChangesNothing();
#ifdef Q_OS_WIN
    void refusesAPathThatCmdWouldDamage_data();
    void refusesAPathThatCmdWouldDamage();
    void neverMisreadsNames();
    void refusesWithoutATemporaryFolder();
    void refusesInACmdThatEndsWithIt();
#else
    void keepsEmptyApartFromAbsent();
#endif
};

void ActivationScriptsTest::filesAreEncodedForTheirShells() {
    QStringList names;
    for (const Script &script : activationScripts({.locateCommand = {R"(C:\张伟\cli.exe)"}})) {
        names << script.fileName;
        QCOMPARE(script.content.startsWith("\xEF\xBB\xBF"), script.fileName.endsWith(".ps1"));
        QVERIFY(script.content.endsWith("\r\n"));
        QCOMPARE(script.content.count('\n'), script.content.count("\r\n"));
        QCOMPARE(script.content.count('\r'), script.content.count("\r\n"));
        QCOMPARE(script.content.contains("张伟"), script.fileName.startsWith("activate"));
    }
    QCOMPARE(names,
             QStringList({"activate-dgpu.ps1", "deactivate-dgpu.ps1", "activate-dgpu.cmd", "deactivate-dgpu.cmd"}));
}

// Wine's cmd lacks this escape, so only the text can be checked there.
void ActivationScriptsTest::cmdEscapesForDelayedExpansion() {
    const QByteArray script =
        scriptFor({.locateCommand = {"cli"}, .variables = {{"A", "1!2^3%"}, {"B", "1^2"}}}, "activate-dgpu.cmd");
    QVERIFY(script.contains("@if \"!!\"==\"\" set \"A=1^!2^^3%%\"\r\n"));
    QVERIFY(script.contains("@set \"B=1^2\"\r\n"));
}

void ActivationScriptsTest::switchesTwiceAndRestores_data() {
    QTest::addColumn<QString>("mode");
    QTest::addColumn<QString>("name");
    const QList<std::pair<const char *, QString>> names{
        {"spaces and brackets", "Program  Files (x86) [a]"},
        {"a closing bracket", "a) & md canary & (b"},
        {"an apostrophe", "O'Neil'+$(ni canary)+'"},
        {"typographic quotes", "O’Neil’+$(ni canary)+‘ ‚ ‛ “a”"},
        {"an ampersand", "R&D & md canary"},
        {"percent signs", "%CANARY% %1 100%"},
        {"dollar signs", "$HOME $(ni canary) `n"},
        {"exclamation marks", "!CANARY! ^ wow!"},
        {"carets", "a^b ^^ c^"},
        {"CJK", "张伟 表 한글"},
        {"placeholders", "{{LOCATE}} {{VARIABLES}} {{NAMES}} {{SAVE}} {{TO}}"},
        {"all but exclamation marks", "张’ ' & md canary & %CANARY% $HOME ^ (x86)"},
        {"all of ASCII", "' & md canary & %CANARY% !CANARY! $HOME ^ (x86)"},
        {"all at once", "张’ ' & md canary & %CANARY% !CANARY! $HOME ^ (x86)"}};
    for (const QString &mode : dialect::modes()) {
        for (const auto &[title, name] : names) {
            if (dialect::canHold(mode, name))
                QTest::addRow("%s, %s", title, qPrintable(mode)) << mode << name;
        }
    }
}

void ActivationScriptsTest::switchesTwiceAndRestores() {
    QFETCH(QString, mode);
    QFETCH(QString, name);
    Shell shell(mode, name);
    shell.environment["PATH"] = R"(C:\first;D:\)" + name;
    shell.environment["HIP_PATH"] = R"(D:\)" + name;
    const auto [moments, output, errors] =
        shell.run({shell.activate(), shell.activate("0000:c5:00.0"), shell.deactivate()});

    QCOMPARE(errors, "");
    QVERIFY(moments[0].environment["PATH"].endsWith(name));
    QCOMPARE(switchFaults(moments[1], moments[0], shell.activation, "1"), "");
    QCOMPARE(switchFaults(moments[2], moments[0], shell.activation, "12"), "");
    QCOMPARE(changes(moments[3], moments[0]), "");
    for (const Moment &moment : moments)
        QCOMPARE(moment.status, 0);
    QCOMPARE(shell.locateArguments(), shell.activation.locateCommand.mid(1) << "0000:c5:00.0");
    QCOMPARE(shell.litter(), QStringList());
    QVERIFY2(output.size() == 3, qPrintable(output.join('\n')));
    QVERIFY(output[0].contains("deactivate-dgpu"));
}

void ActivationScriptsTest::restoresAnyEarlierValue_data() {
    QTest::addColumn<QString>("mode");
    QTest::addColumn<QString>("value");
    const QList<std::pair<const char *, QString>> values{
        {"a quoted entry", R"("C:\R&D & md canary & (x86) a";C:\b)"},
        {"an unmatched quote", R"(C:\a" & md canary & rem ;C:\b)"},
        {"a quote, a caret and an exclamation mark", R"("C:\a^b!CANARY!";C:\b)"},
        {"redirections", "C:\\a>canary|b"},
        {"empty entries", R"(;C:\%CANARY%;;C:\b\;)"},
        {"7,500 characters", QString(R"(C:\a folder\in;)").repeated(500)}};
    for (const QString &mode : dialect::modes()) {
        for (const auto &[title, value] : values) {
            if (dialect::canHold(mode, value))
                QTest::addRow("%s, %s", title, qPrintable(mode)) << mode << value;
        }
    }
}

void ActivationScriptsTest::restoresAnyEarlierValue() {
    QFETCH(QString, mode);
    QFETCH(QString, value);
    Shell shell(mode);
    for (const char *name : {"PATH", "ROCM_PATH", "HIP_VISIBLE_DEVICES"})
        shell.environment[name] = value;
    const auto [moments, output, errors] = shell.run({shell.activate(), shell.deactivate()});

    QCOMPARE(errors, "");
    QVERIFY(moments[0].environment["PATH"] == value);
    QCOMPARE(switchFaults(moments[1], moments[0], shell.activation, "1"), "");
    QCOMPARE(changes(moments[2], moments[0]), "");
    QCOMPARE(shell.litter(), QStringList());
}

void ActivationScriptsTest::takesANewSnapshotAfterDeactivation() {
    const Shell shell(firstMode());
#ifdef Q_OS_WIN
    const QString edit = R"(@set "ROCM_PATH=mine")";
#else
    const QString edit = "$env:ROCM_PATH = 'mine'";
#endif
    const auto moments =
        shell.run({shell.activate(), shell.deactivate(), edit, shell.activate(), shell.deactivate()}).moments;
    QCOMPARE(moments[5].environment["ROCM_PATH"], "mine");
    QCOMPARE(changes(moments[5], moments[3]), "");
}

void ActivationScriptsTest::worksWithNothingButTheGpuToSet() {
    Shell shell(firstMode());
    shell.activation = {.locateCommand = {shell.activation.locateCommand.first()}};
    const auto moments = shell.run({shell.activate("first"), shell.deactivate()}).moments;
    QCOMPARE(switchFaults(moments[1], moments[0], shell.activation, "0"), "");
    QCOMPARE(changes(moments[2], moments[0]), "");
}

void ActivationScriptsTest::failureChangesNothing_data() {
    QTest::addColumn<QString>("mode");
    QTest::addColumn<QString>("gpu");
    for (const QString &mode : dialect::modes()) {
        for (const char *gpu : {"unplugged", "silent", "wordy", "several", "failing"})
            QTest::addRow("%s, %s", gpu, qPrintable(mode)) << mode << gpu;
    }
}

void ActivationScriptsTest::failureChangesNothing() {
    QFETCH(QString, mode);
    QFETCH(QString, gpu);
    const Shell shell(mode, "张伟");
    const auto [moments, output, errors] = shell.run({shell.activate(gpu), shell.activate(), shell.activate(gpu)});

    QCOMPARE(moments[1].status, 1);
    QCOMPARE(changes(moments[1], moments[0]), "");
    QCOMPARE(moments[2].status, 0);
    QCOMPARE(moments[3].status, 1);
    QCOMPARE(changes(moments[3], moments[2]), "");
    QCOMPARE(errors.contains("That GPU is unplugged."), gpu == "unplugged");
    QCOMPARE(errors.count("This shell is unchanged."), 2);
    QCOMPARE(output.size(), 1);
    QCOMPARE(shell.litter(), QStringList());
}

void ActivationScriptsTest::missingProgramNamesTheRemedy() {
    const Shell shell(firstMode());
    QVERIFY(QFile::remove(shell.activation.locateCommand.first()));
    const auto [moments, output, errors] = shell.run({shell.activate()});
    QCOMPARE(moments[1].status, 1);
    QCOMPARE(changes(moments[1], moments[0]), "");
    QVERIFY(errors.contains("missing. Run Tandem's dGPU helper step again."));
    QCOMPARE(shell.litter(), QStringList());
}

void ActivationScriptsTest::deactivateAloneChangesNothing() {
    const Shell shell(dialect::modes().last());
    const auto [moments, output, errors] = shell.run({shell.deactivate()});
    QCOMPARE(moments[1].status, 0);
    QCOMPARE(changes(moments[1], moments[0]), "");
    QCOMPARE(output, QStringList{"This shell was not switched, so nothing changed."});
}

#ifdef Q_OS_WIN

void ActivationScriptsTest::refusesAPathThatCmdWouldDamage_data() {
    QTest::addColumn<int>("switchedLength");
    QTest::addColumn<bool>("fits");
    QTest::newRow("at the limit") << 8000 << true;
    QTest::newRow("one beyond it") << 8001 << false;
    QTest::newRow("beyond cmd's own limit") << 8192 << false;
}

void ActivationScriptsTest::refusesAPathThatCmdWouldDamage() {
    QFETCH(int, switchedLength);
    QFETCH(bool, fits);
    Shell shell(firstMode());
    const qsizetype length = switchedLength - shell.activation.pathFront.join(';').size() - 1;
    shell.environment["PATH"] = QString(R"(C:\folder;)").repeated(1000).left(length);
    const auto [moments, output, errors] = shell.run({shell.activate(), shell.activate(), shell.deactivate()});

    QCOMPARE(moments[1].status, fits ? 0 : 1);
    QCOMPARE(errors.contains("too long for cmd"), !fits);
    QCOMPARE(fits ? switchFaults(moments[2], moments[0], shell.activation, "1") : changes(moments[2], moments[0]), "");
    QCOMPARE(changes(moments[3], moments[0]), "");
}

// Windows' cmd follows chcp and must switch. Wine's does not, and must refuse.
void ActivationScriptsTest::neverMisreadsNames() {
    Shell shell("/v:off stock");
    shell.activation.pathFront = QStringList{R"(C:\张伟\bin)"};
    const auto [moments, output, errors] = shell.run({shell.activate()});
    if (moments[1].status == 0) {
        QCOMPARE(switchFaults(moments[1], moments[0], shell.activation, "1"), "");
    } else {
        QVERIFY(errors.contains("cannot read this script's folder names"));
        QCOMPARE(changes(moments[1], moments[0]), "");
    }
}

// Wine 8 has no CMDCMDLINE, and on Windows a variable of that name takes its place.
void ActivationScriptsTest::refusesInACmdThatEndsWithIt() {
    const std::pair<const char *, int> lines[] = {
        {"C:\\WINDOWS\\system32\\cmd.exe /c \"\"C:\\R&D (x)\\activate-dgpu.cmd\"\"", 1},
        {"cmd.exe /C C:\\rocm-sdk\\ACTIVATE-DGPU.CMD 0000:03:00.0", 1},
        {"cmd.exe /c \"C:\\rocm-sdk\\activate-dgpu.cmd && python train.py\"", 0},
        {"cmd.exe /k C:\\rocm-sdk\\activate-dgpu.cmd", 0},
        {"\"C:\\WINDOWS\\system32\\cmd.exe\" ", 0}};
    for (const auto &[line, status] : lines) {
        Shell shell(firstMode());
        shell.environment["CMDCMDLINE"] = line;
        const auto [moments, output, errors] = shell.run({shell.activate()});
        QVERIFY2(moments[1].status == status, qPrintable(line + errors));
        QCOMPARE(errors.contains(".ps1"), status == 1);
        QCOMPARE(changes(moments[1], moments[0]).isEmpty(), status == 1);
    }
}

void ActivationScriptsTest::refusesWithoutATemporaryFolder() {
    Shell shell(firstMode());
    shell.environment["TEMP"] = shell.activation.locateCommand.first();
    const auto [moments, output, errors] = shell.run({shell.activate()});
    QCOMPARE(moments[1].status, 1);
    QVERIFY(errors.contains("TEMP"));
    QCOMPARE(changes(moments[1], moments[0]), "");
}

#else

void ActivationScriptsTest::keepsEmptyApartFromAbsent() {
    Shell shell(firstMode());
    shell.environment["HIP_VISIBLE_DEVICES"] = "";
    const auto moments = shell.run({"$env:PATH = $null", shell.activate(), shell.deactivate()}).moments;
    QVERIFY(moments[1].environment.contains("HIP_VISIBLE_DEVICES"));
    QVERIFY(!moments[1].environment.contains("PATH"));
    QCOMPARE(moments[2].environment["PATH"], shell.activation.pathFront.join(';'));
    QCOMPARE(changes(moments[3], moments[1]), "");
}

#endif

TANDEM_TEST(ActivationScriptsTest)
#include "activation_scripts_test.moc"
