#include "core/host/console.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/faults.h"

using namespace tandem;

class DoctorCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aFixIsShownAskedForJournaledAndCheckedAgain() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("a mask of -1"));
        const QByteArray before = pc->environment();
        const Ran found = cli(*pc, {"diagnose"});
        QCOMPARE(found.verdict(), "1 gpu-hidden-by-env");
        QCOMPARE(found.json().value("verdict")["layer"].toString(), "environment");
        const QString offer =
            "tandem-cli --sandbox " + console::typedWord(pc->folder()) + " diagnose --fix gpu-hidden-by-env";
        QCOMPARE(found.errors.count(offer.toUtf8()), 2);

        const QStringList fix{"diagnose", "--fix", "gpu-hidden-by-env"};
        const Ran planned = cli(*pc, fix + QStringList{"--dry-run"});
        QCOMPARE(planned.verdict(), "0");
        QCOMPARE(planned.json().value("plan")["variables"].toArray().size(), 1);
        QCOMPARE(cli(*pc, fix).status, 3);
        QCOMPARE(pc->environment(), before);

        const Ran mended = cli(*pc, fix + QStringList{"--yes"});
        QCOMPARE(mended.ids(Status::Pass), "fix-done");
        QCOMPARE(mended.json().value("verdict")["status"].toString(), "pass");
        QVERIFY(cli(*pc, {"history"}).errors.contains("Doctor's fix"));
        QCOMPARE(cli(*pc, fix + QStringList{"--yes"}).ids(Status::Pass), "nothing-to-fix");
    }

    void aSecuritySettingIsLeftAlone() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("Smart App Control is on"));
        QCOMPARE(cli(*pc, {"diagnose", "--fix", "app-control-block", "--yes"}).verdict(), "1 fix-not-automatic");
        QCOMPARE(cli(*pc, {"diagnose", "--fix", "no-such-thing"}).verdict(), "2 usage");
        QVERIFY(!pc->has("data/journal.jsonl"));
    }

    void aDeclinedPromptChangesNothing() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("HIP_PATH of an SDK that is gone"));
        pc->set("faults", QJsonArray{"elevation-declined"});
        const QByteArray before = pc->environment();
        QCOMPARE(cli(*pc, {"diagnose", "--fix", "path-dangling", "--yes"}).status, 3);
        QCOMPARE(pc->environment(), before);
    }

    void aSavedReportMakesASandbox() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("a CPU-only torch"));
        const QString file = pc->folder() + "/report.json";
        const Ran saved = cli(*pc, {"report", "--out", file});
        QCOMPARE(saved.verdict(), "0 torch-not-rocm");
        QCOMPARE(saved.output.simplified(), pc->read("report.json").simplified());
        QCOMPARE(cli({"sandbox", "create", pc->folder() + "/again", "--profile", file}).verdict(), "0");
        const Ran replayed = cli({"--sandbox", pc->folder() + "/again", "diagnose"});
        QCOMPARE(replayed.verdict(), "1 torch-not-rocm");
        QCOMPARE(replayed.json().value("verdict"), saved.json().value("verdict"));
        QVERIFY(replayed.errors.contains("--sandbox") && !saved.output.contains("--sandbox"));

        const Ran printed = runProgram(builtProgram("tandem-cli"), {"--sandbox", pc->folder(), "report"});
        QVERIFY(printed.output.startsWith("## ") && printed.output.contains("simulated PC"));
        QCOMPARE(cli(*pc, {"report", "--out", pc->folder() + "/report.md"}).status, 0);
        QCOMPARE(printed.output.simplified(), pc->read("report.md").simplified());
        const QByteArray posted =
            "It fails:\r\n" + pc->read("report.md").replace("\n", "\r\n") + "```json\r\n{}\r\n```";
        QCOMPARE(cli({"sandbox", "create", pc->folder() + "/posted", "--profile", "-"}, posted).verdict(), "0");
        QCOMPARE(pc->read("posted/pc.json"), pc->read("again/pc.json"));
        QCOMPARE(cli(*pc, {"report", "--out", file + ".txt"}).verdict(), "2 export-format-unknown");
        QCOMPARE(cli(*pc, {"report", "--out", file + "/a.md"}).verdict(), "2 folder-missing");
    }

    void aBadReportMakesNoSandbox_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char *name, const Json &json) { QTest::newRow(name) << dumpJson(json); };
        const Json none = Json::array();
        row("another command's output", {{"schema", 1}, {"gpus", none}});
        row("a newer format", {{"schema", 2}, {"machine", {{"gpus", none}}}});
        QTest::newRow("Markdown that was cut off") << QByteArray("## Report\n<details>\n\n```json\n{\"gpus\": []}");
        row("an unknown system", {{"gpus", none}, {"system", "plan9"}});
        row("a relative folder", {{"gpus", none}, {"folders", {"..\\up"}}});
        row("settings in a script", {{"gpus", none}, {"pipFiles", Json::array({{{"path", "C:\\a.py"}}})}});
    }
    void aBadReportMakesNoSandbox() {
        QFETCH(QByteArray, text);
        const QTemporaryDir folder;
        QCOMPARE(cli({"sandbox", "create", folder.filePath("pc"), "--profile", "-"}, text).verdict(), "2 file-invalid");
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

TANDEM_TEST(DoctorCommandsTest)
#include "doctor_commands_test.moc"
