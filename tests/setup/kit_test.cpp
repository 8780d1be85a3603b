#include "core/base/text.h"
#include "core/machine/kit_backups.h"
#include "tests/runner/runner.h"
#include "tests/support/pc.h"

#include <QStringEncoder>

using namespace tandem;

namespace {

const QString venv = R"(C:\rocm-sdk\.venv)";
const QString core = venv + R"(\Lib\site-packages\_rocm_sdk_core)";
const QString llvm = venv + R"(\Lib\site-packages\_rocm_sdk_devel\lib\llvm)";
const QString machinePrefix = venv + R"(\Scripts;)" + core + R"(\bin;)";
const QString userPrefix = machinePrefix + llvm + R"(\bin;)";
const QString userBackup = "drive_c/rocm-sdk/env-backup.xml";
const QString machineBackup = "drive_c/rocm-sdk/env-backup-machine.xml";

QByteArray backupOf(const Variables &variables) {
    QString xml = R"(<Objs Version="1.1.0.1" xmlns="http://schemas.microsoft.com/powershell/2004/04"><Obj><DCT>)";
    for (const auto &[name, value] : variables.entries()) {
        xml += R"(<En><S N="Key">)" + name + R"(</S><S N="Value">)" +
               value.text.toHtmlEscaped().replace("_x", "_x005F_x") + "</S></En>\r\n";
    }
    return QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(xml + "</DCT></Obj></Objs>");
}

} // namespace

/// rocm-dual-gpu-kit leaves a PC in one of six states.
class KitTest : public QObject {
    Q_OBJECT

    void startFrom(const QByteArray &user, const QByteArray &machine) {
        m_pc.reset();
        m_pc.write("environment.json", R"({"user": {}, "machine": {}})");
        for (const auto &[scope, backup] : {std::pair(Scope::User, user), std::pair(Scope::Machine, machine)}) {
            const Variables variables = parseKitBackup(decodeText(backup)).value();
            for (const auto &[name, value] : variables.entries())
                m_pc.store(scope, name, value);
        }
        m_pc.write(userBackup, user);
        m_pc.write(machineBackup, machine);
    }

    void startFromOwnSample() {
        StoredEnvironment sample;
        sample.user.set("Path", plain(R"(C:\Users\李娜\bin;D:\a&b;D:\tool_x86\bin;)"));
        sample.user.set("LLVM_PATH", plain(R"(D:\llvm)"));
        sample.machine.set("Path", plain(R"(C:\Windows\system32;C:\Windows;C:\Program Files\Git\cmd)"));
        for (const char *name : {"HIP_PATH", "HIP_PATH_71"})
            sample.machine.set(name, plain(R"(C:\Program Files\AMD\ROCm\7.1\)"));
        startFrom(backupOf(sample.user), backupOf(sample.machine));
    }

    void rewireAsTheKit(bool machineToo, bool erasingItsPath = false) const {
        m_pc.store(Scope::User, "HIP_PATH", plain(core));
        m_pc.store(Scope::User, "LLVM_PATH", plain(llvm));
        m_pc.store(Scope::User, "Path", plain(userPrefix + m_pc.stored().user.text("Path")));
        if (!machineToo)
            return;
        m_pc.store(Scope::Machine, "HIP_PATH", plain(core));
        m_pc.store(Scope::Machine, "Path",
                   plain(machinePrefix + (erasingItsPath ? "" : m_pc.stored().machine.text("Path"))));
    }

    void enterState(int state) const {
        const Variables user = m_pc.stored().user;
        if (state == 1) {
            QFile::remove(m_pc.folder() + u'/' + userBackup);
            QFile::remove(m_pc.folder() + u'/' + machineBackup);
            return;
        }
        rewireAsTheKit(state > 2, state == 3);
        if (state == 5) {
            m_pc.write(userBackup, backupOf(m_pc.stored().user));
            m_pc.write(machineBackup, backupOf(m_pc.stored().machine));
            rewireAsTheKit(true);
        }
        for (const auto &[name, value] : state == 6 ? user.entries() : QList<Variables::Entry>())
            m_pc.store(Scope::User, name, value);
    }

    Pc m_pc;

private slots:
    void initTestCase() { m_pc.installQuickly(); }

    void adopts_data() {
        QTest::addColumn<int>("state");
        QTest::addColumn<bool>("isShared");
        const char *const states[] = {"as shipped",    "user scope only", "machine Path erased",
                                      "fully rewired", "rewired twice",   "rolled back"};
        for (int state = 1; state <= 6; ++state) {
            QTest::addRow("%s", states[state - 1]) << state << false;
            if (!casesFolder().isEmpty())
                QTest::addRow("%s, with PowerShell's own export", states[state - 1]) << state << true;
        }
    }
    void adopts() {
        QFETCH(int, state);
        QFETCH(bool, isShared);
        if (isShared)
            startFrom(bytesOf(casesFolder() + "/kit/env-backup.xml"),
                      bytesOf(casesFolder() + "/kit/env-backup-machine.xml"));
        else
            startFromOwnSample();
        StoredEnvironment beforeKit = m_pc.stored();
        // The kit's second run overwrote the only record of this value.
        if (state == 5)
            beforeKit.user.set("LLVM_PATH", std::nullopt);
        enterState(state);
        const auto backups = [&] {
            return state == 1 ? QByteArray() : m_pc.read(userBackup) + m_pc.read(machineBackup);
        };
        const QByteArray backupsBefore = backups();

        QCOMPARE(prepareStep(Step::Rewire, m_pc.host(), {}, {}).kitFound, state != 1);
        const StepReport report = runStep(Step::Rewire, m_pc.host());
        QCOMPARE(idsOf(report.findings), "");
        QVERIFY(!report.kitFound);
        QVERIFY(m_pc.stored().newShell().value("HIP_PATH").endsWith("_rocm_sdk_devel"));

        QCOMPARE(idsOf(rollBack(m_pc.host())), "");
        QCOMPARE(spelled(m_pc.stored()).split(u'\n'), spelled(beforeKit).split(u'\n'));
        QCOMPARE(backups(), backupsBefore);
        QVERIFY(m_pc.has("drive_c/rocm-sdk/.venv/pyvenv.cfg"));
    }

    void decodesPowerShellsEscapes() {
        if (casesFolder().isEmpty())
            QSKIP("TANDEM_CASES is not set.");
        const Variables user = parseKitBackup(*readTextFile(casesFolder() + "/kit/env-backup.xml")).value();
        QCOMPARE(user.entries().size(), 7);
        QCOMPARE(user.text("HF_HOME"), R"(D:\hf_x0041_cache)");
        QVERIFY(user.text("Path").endsWith(R"(;D:\R&D\tools;D:\llama_x64_rocm\bin;)"));
    }

    void aLostPathWithoutABackupGetsWindowsOwnFolders() {
        startFromOwnSample();
        enterState(3);
        m_pc.write(machineBackup, m_pc.read(machineBackup).left(300));
        QCOMPARE(idsOf(prepareStep(Step::Rewire, m_pc.host(), {}, {}).findings, Status::Warn),
                 "kit-backup-unreadable kit-path-lost");
        QCOMPARE(idsOf(runStep(Step::Rewire, m_pc.host()).findings), "");
        QVERIFY(m_pc.stored().machine.text("Path").startsWith(R"(C:\Windows\system32;C:\Windows;)"));
    }

    void aWritableFolderFromTheBackupGoesToTheUsersPath() {
        startFromOwnSample();
        m_pc.store(Scope::Machine, "Path", plain(R"(D:\open;C:\Windows\system32)"));
        m_pc.write(machineBackup, backupOf(m_pc.stored().machine));
        enterState(3);
        QCOMPARE(idsOf(runStep(Step::Rewire, m_pc.host()).findings), "");
        QCOMPARE(m_pc.stored().machine.text("Path"), R"(C:\Windows\system32)");
        QVERIFY(m_pc.stored().user.text("Path").contains(R"(;D:\open)"));
    }

    void namesWhatAHalfMendedPathStillLacks() {
        startFromOwnSample();
        enterState(3);
        m_pc.store(Scope::Machine, "Path", plain(machinePrefix + R"(C:\Windows\System32;%SystemRoot%)"));
        const Findings findings = prepareStep(Step::Rewire, m_pc.host(), {}, {}).findings;
        QCOMPARE(idsOf(findings, Status::Warn), "kit-entries-missing");
        QCOMPARE(findings.at(1).evidence, R"(C:\Program Files\Git\cmd)");
    }

    void neverLaysTheCleanUpOverARewire() {
        startFromOwnSample();
        enterState(2);
        const QString kits = spelled(m_pc.stored());
        QCOMPARE(idsOf(runStep(Step::Rewire, m_pc.host(), {.adoptKit = false}).findings), "");
        QCOMPARE(idsOf(runStep(Step::Rewire, m_pc.host()).findings, Status::Warn), "kit-needs-rollback");
        QCOMPARE(idsOf(rollBack(m_pc.host()), Status::Warn), "");
        QCOMPARE(spelled(m_pc.stored()), kits);
    }

    void undoingEverythingNeverErasesTheMachinePathAgain() {
        startFromOwnSample();
        enterState(3);
        const QString kitsUserPath = m_pc.stored().user.text("Path");
        QCOMPARE(idsOf(runStep(Step::Rewire, m_pc.host()).findings), "");
        QCOMPARE(idsOf(rollBack(m_pc.host(), {UndoRequest::Kind::Everything}), Status::Warn),
                 "kit-machine-repair-kept");
        QCOMPARE(m_pc.stored().user.text("Path"), kitsUserPath);
        QVERIFY(m_pc.stored().machine.text("Path").contains("system32"));
    }
};

TANDEM_TEST(KitTest)
#include "kit_test.moc"
