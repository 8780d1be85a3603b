#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QDir>

using namespace tandem;

/// What a command must leave as it was: the remembered choices, and the user's files.
class CliLossTest : public QObject {
    Q_OBJECT

    static void setUp(const Pc &pc, const QStringList &options = {}) {
        pc.usePretendPython();
        pc.set("testMiB", 1);
        QCOMPARE(cli(pc, QStringList{"setup", "--yes"} + options).verdict(), "0");
    }

private slots:
    void aCommandThatDoesNotSucceedRemembersNothing() {
        const Pc pc;
        setUp(pc);
        const QByteArray settings = pc.read("data/settings.json");
        const QList<QStringList> declined{{"setup", "--root", "D:\\rocm"},
                                          {"setup", "--layout", "unified"},
                                          {"setup", "--dir", "D:\\scripts"},
                                          {"helper", "--layout", "unified"}};
        for (const QStringList &command : declined) {
            QCOMPARE(cli(pc, command).status, 3);
            QCOMPARE(cli(pc, command + QStringList{"--dry-run"}).status, 0);
            QCOMPARE(pc.read("data/settings.json"), settings);
        }
        pc.set("faults", QJsonArray{"pip-fails"});
        QCOMPARE(cli(pc, {"install", "--root", "D:\\rocm", "--yes"}).verdict(), "1 pip-failed");
        QCOMPARE(pc.read("data/settings.json"), settings);
        QCOMPARE(cli(pc, {"locate", "--gpu", "igpu"}).verdict(), "0");

        // What that install left is Tandem's to remove all the same.
        QVERIFY(pc.has("drive_d/rocm/.venv"));
        QCOMPARE(cli(pc, {"uninstall", "--yes"}).verdict(), "0");
        QVERIFY(!pc.has("drive_d/rocm"));
    }

    void aMisspeltValueIsReadAsMeantOrNamed() {
        const Pc pc;
        pc.write("data/settings.json", R"({"version": 1, "root": "C:\\rocm-sdk", "layout": " Unified"})");
        QCOMPARE(cli(pc, {"detect"}).json().value("layout"), "unified");
        pc.write("data/settings.json", R"({"version": 1, "root": "C:\\rocm-sdk", "layout": "unifed"})");
        const Ran refused = cli(pc, {"detect"});
        QCOMPARE(refused.verdict(), "2 file-invalid");
        QVERIFY2(refused.errors.contains(R"("layout" is "unifed")"), refused.errors);

        pc.write("data/preferences.json", R"({"version": 1, "theme": "Dark", "language": "japanese"})");
        const Ran warned = cli(pc, {"history"});
        QCOMPARE(warned.ids(Status::Warn), "preference-unknown");
        QVERIFY(warned.errors.contains("japanese"));
    }

    void anUnpluggedGpuIsMissedUntilItIsForgotten() {
        const Pc pc;
        setUp(pc);
        pc.set("gpus", QJsonArray{pc.get("gpus")[0]});
        QVERIFY(cli(pc, {"setup", "--yes"}).ids(Status::Warn).contains("gpu-unplugged"));
        const QStringList check{"validate", "--check", "kernel"};
        QCOMPARE(cli(pc, check).ids(Status::Warn), "gpu-unplugged");
        QCOMPARE(cli(pc, check + QStringList{"--gpu", "dgpu"}).status, 1);
        QCOMPARE(cli(pc, {"detect", "--forget-absent"}).verdict(), "0");
        QCOMPARE(cli(pc, check).ids(Status::Warn), "");
    }

    void outReplacesOnlyItsOwnKindUnasked() {
        const Pc pc;
        setUp(pc);
        pc.write("a.hip", "int main() {}\n");
        const QStringList build{"build", pc.folder() + "/a.hip", "--gpu", "dgpu", "--no-run"};
        const QList<std::pair<QStringList, QString>> outputs{
            {{"report"}, "notes.md"},   {{"report"}, "package.json"}, {{"topology"}, "package.json"},
            {{"topology"}, "list.csv"}, {{"topology"}, "index.html"}, {build, "other.hip"}};
        for (const auto &[verb, file] : outputs) {
            const QStringList command = verb + QStringList{"--out", pc.folder() + u'/' + file};
            // The second package.json is a report, which is no topology.
            if (!pc.has(file))
                pc.write(file, "{\"mine\": true}\n");
            const QByteArray mine = pc.read(file);
            const Ran asked = cli(pc, command);
            QVERIFY2(asked.status == 3 && asked.ids(Status::Warn) == "file-would-be-replaced", qPrintable(file));
            QCOMPARE(pc.read(file), mine);
            QCOMPARE(cli(pc, command + QStringList{"--yes", "--lang", "ja-JP"}).verdict(), "0");
            QVERIFY(pc.read(file) != mine);
            QVERIFY2(cli(pc, command).verdict() == "0", qPrintable(file));
        }
        pc.write("notes.md", pc.read("notes.md") + "\nMy own remarks.\n");
        QCOMPARE(cli(pc, {"report", "--out", pc.folder() + "/notes.md"}).status, 3);
        pc.write("a.exe", "MZ, and another program of mine");
        QCOMPARE(cli(pc, build).status, 3);
    }

    void uninstallKnowsEveryRoot_data() {
        QTest::addColumn<bool>("isNoted");
        QTest::newRow("by its notes") << true;
        QTest::newRow("by the journal alone") << false;
    }

    void uninstallKnowsEveryRoot() {
        QFETCH(bool, isNoted);
        const Pc pc;
        const QByteArray first = pc.environment();
        setUp(pc);
        setUp(pc, {"--root", "D:\\rocm"});
        QVERIFY(!pc.stored().user.text(pathName).contains("rocm-sdk\\.venv"));
        if (!isNoted)
            QVERIFY(QFile::remove(pc.folder() + "/data/roots.json"));
        QCOMPARE(cli(pc, {"uninstall", "--yes", "--root", "D:\\rcom"}).verdict(), "2 root-unknown");
        QVERIFY(pc.environment() != first);

        const Ran one = cli(pc, {"uninstall", "--yes", "--root", "D:\\rocm"});
        QVERIFY2(one.ids(Status::Pass).endsWith("uninstalled-partly") && !pc.has("drive_d/rocm"), one.errors);
        QCOMPARE(pc.environment(), first);
        QCOMPARE(cli(pc, {"storage"}).json().value("storage")[0]["path"], "C:\\rocm-sdk\\.venv");
        QVERIFY(cli(pc, {"uninstall", "--yes"}).ids(Status::Pass).endsWith("folder-removed uninstalled"));
        QVERIFY(!pc.has("drive_c/rocm-sdk"));
    }

    void removingAnEarlierRootUndoesNothing() {
        const Pc pc;
        setUp(pc);
        setUp(pc, {"--root", "D:\\rocm"});
        const QByteArray environment = pc.environment();
        QCOMPARE(cli(pc, {"uninstall", "--yes", "--root", "C:\\rocm-sdk"}).verdict(), "0");
        QVERIFY(!pc.has("drive_c/rocm-sdk/.venv"));
        QCOMPARE(pc.environment(), environment);
        QCOMPARE(cli(pc, {"validate", "--check", "kernel"}).verdict(), "0");
    }

    void uninstallSparesTheUsersFilesInTheVenv() {
        const Pc pc;
        pc.installQuickly();
        const QString venv = "drive_c/rocm-sdk/.venv/";
        pc.write(venv + "models/finetune.safetensors", "a month of work");
        const Ran ran = cli(pc, {"uninstall", "--yes"});
        QVERIFY2(ran.finding("own-files-kept").value("message").toString().endsWith(": models\\finetune.safetensors"),
                 ran.errors);
        QCOMPARE(pc.read(venv + "models/finetune.safetensors"), "a month of work");
        QCOMPARE(QDir(pc.folder() + u'/' + venv).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"made-by-tandem", "models"}));
        QVERIFY(cli(pc, {"uninstall"}).ids(Status::Pass).endsWith("nothing-to-uninstall"));
    }

#ifndef Q_OS_WIN // There QFile makes a shortcut, and Wine has no junctions.
    void uninstallClaimsNothingOfALink() {
        const Pc pc;
        pc.installQuickly();
        const QString venv = pc.folder() + "/drive_c/rocm-sdk/.venv";
        QVERIFY(QDir().rename(venv, pc.folder() + "/drive_c/moved") &&
                QFile::link(pc.folder() + "/drive_c/moved", venv));
        const Ran ran = cli(pc, {"uninstall", "--yes"});
        QCOMPARE(ran.ids(Status::Pass), "folder-removed uninstalled-partly");
        QVERIFY2(ran.errors.contains("is a link to C:\\moved") && pc.has("drive_c/moved/pyvenv.cfg"), ran.errors);
    }
#endif
};

TANDEM_TEST(CliLossTest)
#include "cli_loss_test.moc"
