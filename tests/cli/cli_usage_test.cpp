#include "core/base/text.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QStringEncoder>

using namespace tandem;

class CliUsageTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void refusesBadInputWithJson_data() {
        QTest::addColumn<QString>("id");
        for (const char *line : {"", "instal", "detect extra", "detect --nonsense", "rewire --scope everyone",
                                 "setup --skip-to-step 7", "rollback --entry x", "recover", "run --gpu dgpu",
                                 "validate --dry-run", "install --index ftp://x", "--lang fr detect"})
            QTest::newRow(line) << "usage";
        QTest::newRow("detect --from absent.txt") << "file-unreadable";
        QTest::newRow("detect --from .") << "file-is-folder";
        QTest::newRow("detect --gpus 99:00.0") << "gpu-not-found";
        QTest::newRow(R"(install --root C:\a;b)") << "folder-name-unfit";
        QTest::newRow(R"(install --root C:\)") << "folder-not-local";
    }
    void refusesBadInputWithJson() {
        QFETCH(QString, id);
        const Ran ran = cli(m_pc, QString(QTest::currentDataTag()).split(u' ', Qt::SkipEmptyParts));
        QCOMPARE(ran.verdict(), "2 " + id);
        QVERIFY(!m_pc.has("data/settings.json"));
    }

    void keepsTheJsonContract() {
        const Ran ran = cli(m_pc, {"detect"});
        const QJsonObject json = ran.json();
        QCOMPARE(json["schema"], 1);
        QCOMPARE(ran.ofGpus("name"), "AMD Radeon(TM) 8060S Graphics AMD Radeon RX 7900 XTX");
        QCOMPARE(ran.ofGpus("kind") + u' ' + ran.ofGpus("pci"), "integrated discrete 0000:c5:00.0 0000:05:00.0");
        for (const QJsonValue finding : json["findings"].toArray()) {
            QCOMPARE(finding.toObject().keys(), (QStringList{"evidence", "fix", "gpu", "id", "message", "status"}));
            QVERIFY(finding["message"].toString().endsWith(u'.'));
        }
        QVERIFY2(ran.errors.contains("gcnArchName:"), "hipInfo's own output is shown.");
    }

    void leavesSettingsThatItCannotRead() {
        for (const auto &[text, id] :
             {std::pair("{\"version\": 2}", "settings-too-new"), std::pair("{", "file-invalid")}) {
            const Pc pc;
            pc.write("data/settings.json", text);
            QCOMPARE(cli(pc, {"setup", "--yes"}).ids(), id);
            QCOMPARE(cli(pc, {"rollback", "--yes"}).verdict(), "0");
            QCOMPARE(pc.read("data/settings.json"), text);
        }
    }

    void makesASandboxFromAProfileAsNotepadSavesIt() {
        const QString profile =
            R"({"gpus": [{"name": "显卡", "arch": "gfx1200", "deviceId": "7590", "pci": "0000:03:00.0"}],)"
            R"( "pythons": [{"path": "C:\\Python312\\python.exe", "version": "3.12.10"}]})";
        m_pc.write("own.json", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(profile));
        const QString folder = m_pc.folder() + "/沙盒 1";
        const QStringList create{"sandbox", "create", folder, "--profile", m_pc.folder() + "/own.json"};
        QCOMPARE(cli(create).verdict(), "0");
        QCOMPARE(cli(create).verdict(), "2 sandbox-folder-in-use");
        const Ran ran = cli({"--sandbox", folder, "setup", "--yes"});
        QVERIFY2(isAscii(QString::fromLatin1(ran.output)), "PowerShell garbles any other JSON.");
        QVERIFY2(ran.verdict() == "0", ran.errors.right(3000));
        QCOMPARE(ran.ofGpus("name"), "显卡");
    }

    void namesWhatIsWrongWithASandbox() {
        const QString folder = m_pc.folder() + "/new";
        QCOMPARE(cli({"--sandbox", folder, "detect"}).verdict(), "2 sandbox-missing");
        QCOMPARE(cli({"sandbox", "create", folder, "--profile", "nope"}).verdict(), "2 profile-unknown");
        QCOMPARE(cli({"sandbox", "create", folder, "--profile", "-"}, R"({"gpus": 3})").verdict(), "2 file-invalid");
        QVERIFY(!m_pc.has("new"));
    }

#ifndef Q_OS_WIN
    void refusesToChangeALinuxPc() {
        qputenv("XDG_DATA_HOME", m_pc.folder().toUtf8());
        for (const char *command : {"setup", "rewire", "rollback"})
            QCOMPARE(cli({command, "--yes"}).verdict(), "1 needs-windows");
    }

    void theSandboxValidatesOnAPcWithoutPython() {
        const Pc pc;
        const Ran ran = runProgram("/usr/bin/env", {"PATH=/nowhere", builtProgram("tandem-cli"), "--json", "--sandbox",
                                                    pc.folder(), "setup", "--yes"});
        QCOMPARE(ran.verdict(), "0");
        QCOMPARE(ran.ids(Status::Skipped), "sandbox-without-python rocm-sdk-ran-nothing rocm-sdk-ran-nothing");
        QCOMPARE(ran.ids(Status::Pass).count("kernel-correct"), 2);
        QVERIFY2(ran.errors.contains("\"tandem-cli --sandbox " + pc.folder().toUtf8() + " rollback\""),
                 ran.errors.right(300));
    }
#endif
};

TANDEM_TEST(CliUsageTest)
#include "cli_usage_test.moc"
