#include "core/machine/programs.h"
#include "core/sandbox/sandbox_host.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"
#include "tests/support/pc.h"

#include <QDir>

using namespace tandem;

namespace {

const SetupRequest forAllUsers{.scope = Scope::Machine};
const QString sdkBin = R"(C:\Program Files\AMD\ROCm\7.1\bin)";

class HostWhoseHelperDoesNothing : public sandbox::SandboxHost {
public:
    using SandboxHost::SandboxHost;
    Result<int> elevate(const QByteArray &) override { return 0; }
};

} // namespace

class RewireTest : public QObject {
    Q_OBJECT

    StepReport rewire(const SetupRequest &request = {}) const { return runStep(Step::Rewire, m_pc.host(), request); }
    StepReport preview(const SetupRequest &request = {}) const {
        return prepareStep(Step::Rewire, m_pc.host(), request, {});
    }
    Findings undo() const { return rollBack(m_pc.host()); }

    QStringList commandsInVenv() const {
        ProgramListing programs;
        listPathPrograms(m_pc.host(), m_pc.stored(), programs);
        QStringList names;
        for (const auto &[name, file] : resolveCommands(m_pc.stored(), programs).toStdMap()) {
            if (file.contains(".venv"))
                names += name;
        }
        return names;
    }

    Pc m_pc;
    QByteArray m_first = m_pc.environment();

private slots:
    void initTestCase() { m_pc.installQuickly(); }
    void init() { m_pc.reset(); }

    void thePreviewIsWhatHappens() {
        const Preview shown = preview().preview;
        QCOMPARE(m_pc.environment(), m_first);
        QCOMPARE(idsOf(rewire().findings), "");
        QCOMPARE(shown.variables.size(), 3);
        for (const VariableChange &change : shown.variables)
            QCOMPARE(spelled(m_pc.stored().user.value(change.name)), spelled(change.after));
        QStringList named;
        for (const CommandChange &command : shown.commands)
            named += command.name;
        QCOMPARE(named, (QStringList{"amdclang++", "clang", "hipcc", "hipconfig", "hipinfo", "rocm-sdk"}));
        QCOMPARE(commandsInVenv(), named);
        QCOMPARE(m_pc.stored().user.text("LLVM_PATH"), m_pc.stored().user.text("HIP_PATH") + R"(\lib\llvm)");
    }

    void theUsersOwnPythonStillWins() {
        m_pc.store(Scope::Machine, "Path", expanding(R"(%SystemRoot%\system32)"));
        m_pc.store(Scope::User, "Path", plain(R"(C:\Program Files\Python3;C:\Program Files\Python3\Scripts)"));
        for (const SetupRequest &request : {SetupRequest(), forAllUsers}) {
            QCOMPARE(idsOf(rewire(request).findings), "");
            QVERIFY(!commandsInVenv().contains("python") && !commandsInVenv().contains("pip"));
        }
    }

    void needsAVenvButNoGpu() {
        QCOMPARE(idsOf(rewire({.settings = {.root = R"(C:\empty)"}}).findings), "venv-not-ready");
        m_pc.set("gpus", QJsonValue(QJsonValue::Array));
        QCOMPARE(idsOf(rewire().findings), "");
        QVERIFY(commandsInVenv().contains("hipcc"));
    }

    void aSecondRewireDoublesNothingAndFlattensNothing() {
        const QString own = m_pc.stored().user.text("Path");
        rewire();
        const QByteArray once = m_pc.environment() + m_pc.read("data/journal.jsonl");
        QVERIFY(preview().preview.isEmpty());
        rewire();
        QCOMPARE(m_pc.environment() + m_pc.read("data/journal.jsonl"), once);
        QVERIFY(own.startsWith("%USERPROFILE%") && m_pc.stored().user.text("Path").endsWith(u';' + own));
    }

    void keepsAnEntryAddedBetweenPreviewAndClick() {
        SetupRequest request;
        const StepReport prepared = preview();
        m_pc.store(Scope::User, "Path", plain(R"(D:\new)"));
        QCOMPARE(idsOf(completeStep(prepared, m_pc.host(), request, {}).findings), "");
        QVERIFY(m_pc.stored().user.text("Path").endsWith(R"(;D:\new)"));
    }

    void rollbackKeepsAndReportsWhatOthersChanged() {
        const QString own = m_pc.stored().user.text("Path");
        QVERIFY(m_pc.complete({Step::Rewire, Step::Helper}));
        m_pc.store(Scope::User, "Path", expanding(R"(D:\first;)" + m_pc.stored().user.text("Path") + R"(D:\last)"));
        m_pc.store(Scope::User, "HIP_PATH", plain(R"(D:\theirs)"));
        m_pc.write("drive_c/rocm-sdk/activate-dgpu.cmd", "edited");
        QCOMPARE(idsOf(undo(), Status::Warn), "variable-changed-since file-changed-since");
        QCOMPARE(m_pc.stored().user.text("Path"), R"(D:\first;)" + own + R"(D:\last)");
        QCOMPARE(m_pc.stored().user.text("HIP_PATH"), R"(D:\theirs)");
        QCOMPARE(spelled(m_pc.stored().user.value("LLVM_PATH")), "absent");
        QCOMPARE(m_pc.read("drive_c/rocm-sdk/activate-dgpu.cmd"), "edited");
        QVERIFY(!m_pc.has("drive_c/rocm-sdk/activate-dgpu.ps1"));
    }

    void rollbackNeedsNoVenv() {
        for (const SetupRequest &request : {SetupRequest(), forAllUsers}) {
            const Pc pc;
            pc.installQuickly();
            QCOMPARE(idsOf(runStep(Step::Rewire, pc.host(), request).findings), "");
            QVERIFY(QDir(pc.folder() + "/drive_c/rocm-sdk").removeRecursively());
            const Findings findings = rollBack(pc.host());
            QCOMPARE(idsOf(findings) + idsOf(findings, Status::Warn), "");
            QCOMPARE(pc.environment(), m_first);
        }
    }

    void warnsBeforePathGrowsTooLong() {
        const std::pair<int, QString> rows[] = {{1500, "|"},
                                                {2000, "|path-too-long-for-editor"},
                                                {4000, "|path-too-long-for-explorer"},
                                                {8100, "|path-too-long-for-cmd"},
                                                {32700, "variable-too-long|"}};
        for (const auto &[length, verdict] : rows) {
            m_pc.store(Scope::User, "Path", plain(QString(R"(D:\tools\x;)").repeated(length / 11)));
            const Findings findings = preview().findings;
            QCOMPARE(idsOf(findings) + u'|' + idsOf(findings, Status::Warn), verdict);
        }
    }

    void recommendsAllUsersOnlyWhenShadowed() {
        QVERIFY(!preview().recommendsAllUsers);
        m_pc.store(Scope::Machine, "Path", expanding(m_pc.stored().machine.text("Path") + u';' + sdkBin));
        const QByteArray before = m_pc.environment();
        const StepReport shadowed = rewire();
        QVERIFY(shadowed.recommendsAllUsers);
        QCOMPARE(idsOf(shadowed.findings, Status::Warn), "command-shadowed command-shadowed command-shadowed");

        QCOMPARE(preview(forAllUsers).preview.actions.filter("need an administrator").size(), 1);
        QCOMPARE(idsOf(rewire(forAllUsers).findings, Status::Warn), "");
        QVERIFY(commandsInVenv().contains("hipcc"));
        QVERIFY(!m_pc.host().isOpenToUsers(R"(C:\rocm-sdk\.venv)"));
        QCOMPARE(idsOf(undo()), "");
        QCOMPARE(m_pc.environment(), before);
        QVERIFY(m_pc.host().isOpenToUsers(R"(C:\rocm-sdk\.venv)"));
    }

    void aDeclinedPromptLeavesBothScopesUntouched() {
        m_pc.store(Scope::User, "HIP_PATH", plain(R"(D:\own)"));
        const QByteArray before = m_pc.environment();
        const QJsonValue none = m_pc.get("faults");
        const QJsonValue declining = QJsonValue::fromVariant(QStringList{"elevation-declined"});
        m_pc.set("faults", declining);
        QCOMPARE(rewire(forAllUsers).outcome(), Outcome::Cancelled);
        QCOMPARE(m_pc.environment(), before);
        QVERIFY(!checkJournal(m_pc.host()));

        m_pc.set("faults", none);
        QCOMPARE(rewire(forAllUsers).outcome(), Outcome::Done);
        const QByteArray rewired = m_pc.environment();
        m_pc.set("faults", declining);
        QCOMPARE(outcomeOf(undo()), Outcome::Cancelled);
        QCOMPARE(m_pc.environment(), rewired);
        m_pc.set("faults", none);
        QCOMPARE(outcomeOf(undo()), Outcome::Done);
        QCOMPARE(m_pc.environment(), before);
    }

    void elevatedWorkIsReadBack() {
        HostWhoseHelperDoesNothing host(m_pc.folder(), binFolder());
        QCOMPARE(idsOf(runStep(Step::Rewire, host, forAllUsers).findings), "elevation-failed");
        QCOMPARE(m_pc.environment(), m_first);
    }

    void refusesAFolderThatLockingWouldNotProtect() {
        m_pc.write("drive_c/rocm-sdk/thesis.docx", "mine");
        QCOMPARE(idsOf(rewire(forAllUsers).findings), "folder-shared");

        const Pc pc;
        const SetupRequest inProfile{.settings = {.root = R"(C:\Users\Demo\rocm)"}, .scope = Scope::Machine};
        pc.installQuickly(inProfile);
        QCOMPARE(idsOf(runStep(Step::Rewire, pc.host(), inProfile).findings), "folder-parent-open");
        QCOMPARE(pc.environment(), m_first);
    }

    void staysLockedWhileAnothersEntryLeadsThere() {
        rewire(forAllUsers);
        const QString theirs = R"(;C:\rocm-sdk\.venv\Scripts)";
        m_pc.store(Scope::Machine, "Path", expanding(m_pc.stored().machine.text("Path") + theirs));
        const Findings findings = undo();
        QCOMPARE(idsOf(findings) + idsOf(findings, Status::Warn), "folder-still-locked");
        QVERIFY(m_pc.has("locked.txt"));
        m_pc.store(Scope::Machine, "Path", expanding(m_pc.stored().machine.text("Path").remove(theirs)));
        QCOMPARE(idsOf(undo()), "");
        QVERIFY(!m_pc.has("locked.txt") && !m_pc.has("drive_c/rocm-sdk/.venv/commands"));
        QCOMPARE(m_pc.environment(), m_first);
    }

    void aStrayFileKeepsTheLockButNotTheVariables() {
        const Pc pc;
        pc.installQuickly();
        pc.write("drive_c/notes.txt", "mine");
        QCOMPARE(idsOf(runStep(Step::Rewire, pc.host(), forAllUsers).findings), "");
        QVERIFY(QDir(pc.folder() + "/drive_c/rocm-sdk/.venv").removeRecursively());
        QVERIFY(QFile::rename(pc.folder() + "/drive_c/notes.txt", pc.folder() + "/drive_c/rocm-sdk/notes.txt"));
        const Findings findings = rollBack(pc.host());
        QCOMPARE(idsOf(findings) + idsOf(findings, Status::Warn), "folder-not-recognised");
        QCOMPARE(pc.environment(), m_first);
    }

    void restoresAMachineValueThatWasInAnotherVenv() {
        m_pc.store(Scope::Machine, "HIP_PATH", plain(R"(D:\ComfyUI\.venv\sdk)"));
        const QByteArray before = m_pc.environment();
        QCOMPARE(idsOf(rewire(forAllUsers).findings), "");
        QCOMPARE(idsOf(undo()), "");
        QCOMPARE(m_pc.environment(), before);
    }

    void aMachinePathIsExpandedWithoutTheUsersValues() {
        m_pc.store(Scope::Machine, "Path", expanding(m_pc.stored().machine.text("Path") + ";%HIP_PATH%bin"));
        const StepReport report = rewire();
        QCOMPARE(idsOf(report.findings), "");
        QVERIFY(report.recommendsAllUsers);
    }
};

TANDEM_TEST(RewireTest)
#include "rewire_test.moc"
