#include "app/cli/arguments.h"
#include "app/cli/help.h"
#include "app/cli/screen.h"
#include "app/cli/text_layout.h"
#include "app/cli/text_table.h"
#include "core/doctor/fixes.h"
#include "core/gpu/catalogue.h"
#include "core/sandbox/sandbox.h"
#include "tests/runner/runner.h"
#include "tests/support/checks.h"
#include "tests/support/folders.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>

using namespace tandem;
using namespace tandem::cli;

namespace {

// Stands for a language of wide characters: each word becomes as many of them.
class WideTranslator : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int) const override {
        static const QRegularExpression word("[A-Za-z]+ ?");
        return QString(source).replace(word, "漢字");
    }
};

Result<Arguments> parsed(const QString &line) {
    return parseArguments(QProcess::splitCommand("tandem-cli " + line));
}

QList<Verb> shownVerbs() {
    QList<Verb> verbs;
    for (const VerbGroup &group : verbGroups())
        verbs += group.verbs;
    return verbs;
}

} // namespace

class CliTextTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelpWithExamplesThatParse() {
        for (const Verb &verb : shownVerbs()) {
            QVERIFY2(!verb.examples.isEmpty(), qPrintable(verb.name));
            QCOMPARE(parsed(verb.examples.first().typed)->command, verb.name);
            QVERIFY(overviewHelp({}).contains("\n  " + verb.name + u' '));
            for (const auto &[typed, purpose] : verb.examples) {
                const Result<Arguments> arguments = parsed(typed);
                QVERIFY2(arguments, qPrintable(typed));
                QVERIFY(verbHelp(verb, {}).contains("tandem-cli " + typed + u'\n'));
                QVERIFY(!arguments->has("fix") || isFindingId(arguments->value("fix")));
                QVERIFY(!arguments->has("profile") || profileNames().contains(arguments->value("profile")));
                QVERIFY(verb.name != u"get" || catalogue().prerequisites.contains(arguments->operands.first()));
            }
            for (const QString &line :
                 {"help " + verb.name, verb.name + " --help", verb.name + " -h", verb.name + " /?"})
                QCOMPARE(parsed(line)->command + u' ' + parsed(line)->operands.join(u' '), "help " + verb.name);
        }
        QCOMPARE(parsed("run --gpu dgpu -- cmd /? --help")->operands, (QStringList{"cmd", "/?", "--help"}));
    }

    void saysWhatWasMeant_data() {
        QTest::addColumn<QString>("said");
        QTest::newRow("instal") << "Did you mean \"install\"?";
        QTest::newRow("valdiate") << "Did you mean \"validate\"?";
        QTest::newRow("SETUP") << "Did you mean \"setup\"?";
        QTest::newRow("topo") << "Did you mean \"topology\"?";
        QTest::newRow("doctor") << "Did you mean \"diagnose\"?";
        QTest::newRow("version") << "Did you mean \"--version\"?";
        QTest::newRow("--rollback") << "Did you mean \"rollback\"?";
        QTest::newRow("elevate") << "There is no command \"elevate\". Run \"tandem-cli --help\"";
        QTest::newRow("install --troch") << "Did you mean \"--torch\"?";
        QTest::newRow("install torch") << "Did you mean \"--torch\"?";
        QTest::newRow("detect -json") << "There is no option \"-json\". Did you mean \"--json\"?";
        QTest::newRow("--sandbx pc detect") << "Did you mean \"--sandbox\"?";
        QTest::newRow("detect --layout unifed") << "Did you mean \"unified\"?";
        QTest::newRow("--lang ja-PJ detect") << "Did you mean \"ja-JP\"?";
        QTest::newRow("validate --check kernal") << "Did you mean \"kernel\"?";
        QTest::newRow("ollama stats") << "Did you mean \"status\"?";
        QTest::newRow("sandbox craete pc") << "Did you mean \"create\"?";
        QTest::newRow("detect --from") << "--from must be followed by: FILE Run \"tandem-cli help detect\"";
        QTest::newRow("setup --yes=no") << "--yes does not take \"no\".";
        QTest::newRow("detect --from -x --nonsense") << "\"--nonsense\". Run \"tandem-cli help detect\"";
    }
    void saysWhatWasMeant() {
        QFETCH(QString, said);
        const Result<Arguments> arguments = parsed(QTest::currentDataTag());
        QVERIFY(!arguments);
        QCOMPARE(arguments.error().id, "usage");
        const QString text = arguments.error().message() + u' ' + arguments.error().fix();
        QVERIFY2(text.contains(said), qPrintable(text));
    }

    void findsTheLanguageInALineThatItRefuses() {
        const Arguments seen = preparse({"tandem-cli", "--nonsense", "instal", "--lang=ko-KR", "--sandbox", "pc"});
        QCOMPARE(seen.value("lang") + u' ' + seen.value("sandbox"), "ko-KR pc");
        QVERIFY(parsed("--lang ja_jp detect"));
    }

    void countsCells() {
        QCOMPARE(cellsOf("GPU 显卡、한글ｱ"), 15);
        QCOMPARE(cellsOf(QString("e") + QChar(0x301) + QString::fromUcs4(U"\U00020bb7")), 3);
        QCOMPARE(clipped("a显卡", 4), "a显");
    }

    void wraps_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("lines");
        QTest::newRow("keeps an option whole") << "use the --dry-run flag" << "use the|--dry-run|flag";
        QTest::newRow("keeps a long path whole") << "in C:/a-long/folder/name" << "in|C:/a-long/folder/name";
        QTest::newRow("starts no line with a full stop") << "这是一个句子。好" << "这是一个句|子。好";
        QTest::newRow("keeps Korean words whole") << "설정을 되돌립니다" << "설정을|되돌립니다";
    }
    void wraps() {
        QFETCH(QString, text);
        QTEST(wrapped(text, 12).join(u'|'), "lines");
    }

    void aTableLinesUpAndFits() {
        const Table table{.title = "T", .note = "N", .header = {"名前", "版"}, .rows = {{"one two three", "7.1"}}};
        QCOMPARE(tableText(table, 0), "T\n  名前           版\n  one two three  7.1\n  N\n");
        QCOMPARE(tableText(table, 14), "T\n  名前     版\n  one two  7.1\n  three\n  N\n");
    }

    void aBarShowsHowFarAndFits() {
        QCOMPARE(progressLine({"Downloading", 456}, 0, 40), "  [####      ]  45% Downloading");
        QCOMPARE(progressLine({"正在下载文件", 1000}, 0, 28), "  [##########] 100% 正在...");
        QCOMPARE(progressLine({"Looking"}, 0, 40), "  [===       ] Looking");
        QCOMPARE(progressLine({"Looking"}, 8, 40), "  [      === ] Looking");
    }

    void allHelpIsTranslatedAndFits() {
        WideTranslator translator;
        QCoreApplication::installTranslator(&translator);
        for (const qsizetype columns : {50, 79}) {
            QString text = overviewHelp({columns});
            for (const Verb &verb : shownVerbs())
                text += u'\n' + verbHelp(verb, {columns});
            for (const QString &line : text.split(u'\n')) {
                if (line.contains("tandem-cli "))
                    continue;
                QVERIFY2(cellsOf(line) <= columns, qPrintable(line));
                QVERIFY2(!line.contains(QRegularExpression("[A-Z][a-z]|[a-z] [a-z]+ [a-z]")), qPrintable(line));
            }
        }
    }

    void theManualNamesEveryJsonMember() {
        const QString page = bytesOf(sourcePath("docs/reference/cli.md"));
        const QRegularExpression member("(?:\\.set\\(|m_document\\[|m_document.emplace\\()\"(\\w+)\"");
        int seen = 0;
        for (QDirIterator files(sourcePath("app/cli"), {"*.cpp"}); files.hasNext();) {
            for (const QRegularExpressionMatch &match : member.globalMatch(QString(bytesOf(files.next())))) {
                const QString name = match.captured(1);
                QVERIFY2(page.contains(u'`' + name + u'`') || page.contains(u'"' + name + "\":"), qPrintable(name));
                ++seen;
            }
        }
        QVERIFY(seen > 10);
    }
};

TANDEM_TEST(CliTextTest)
#include "cli_text_test.moc"
