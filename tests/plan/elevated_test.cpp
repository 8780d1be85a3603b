#include "core/plan/elevated.h"
#include "tests/runner/runner.h"
#include "tests/support/pc.h"

using namespace tandem;

namespace {

const QString root = R"(C:\rocm-sdk)";
const QString venvBin = R"(C:\rocm-sdk\.venv\bin)";
const QString system32 = R"(%SystemRoot%\system32)";
const StoredValue machinePath = expanding(system32 + R"(;C:\Program Files\Git)");

VariableChange pathBecomes(const QString &text) {
    return {Scope::Machine, "Path", machinePath, expanding(text)};
}

} // namespace

/// The requests go straight to the elevated side, past the checks that the asking side makes first.
class ElevatedTest : public QObject {
    Q_OBJECT

    int perform(const QByteArray &request) const { return *m_pc.host().elevate(request); }

    Pc m_pc;

private slots:
    void initTestCase() { m_pc.installQuickly(); }
    void init() {
        m_pc.reset();
        m_pc.store(Scope::Machine, "Path", machinePath);
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("request");
        const auto row = [](const char *name, const ElevatedRequest &request) {
            QTest::newRow(name) << serialise(request);
        };
        row("the user's scope", {.variables = {{Scope::User, "HIP_PATH", {}, plain("x")}}});
        row("another variable", {.variables = {{Scope::Machine, "ComSpec", {}, plain("x")}}});
        row("an unlocked venv on Path", {.variables = {pathBecomes(venvBin + u';' + machinePath.text)}});
        row("an unlocked venv in HIP_PATH", {.variables = {{Scope::Machine, "HIP_PATH", {}, plain(venvBin)}}});
        row("a way out of the locked folder",
            {FolderLock{root}, {pathBecomes(root + R"(\.venv\..\..\x\.venv\bin;)" + machinePath.text)}});
        row("a stranger's folder", {.variables = {pathBecomes(R"(C:\Program Files\x;)" + machinePath.text)}});
        row("dropping another's entry", {.variables = {pathBecomes(system32)}});
        row("deleting Path", {.variables = {{Scope::Machine, "Path", machinePath, {}}}});
        row("locking Windows", {FolderLock{R"(C:\Windows)"}});
        row("locking a drive", {FolderLock{R"(C:\)"}});
        row("unlocking Windows", {.unlocks = {{R"(C:\Windows)", "O:WDD:"}}});
    }
    void refuses() {
        QFETCH(QByteArray, request);
        const QByteArray before = m_pc.environment();
        QCOMPARE(perform(request), static_cast<int>(ElevatedStatus::Refused));
        QCOMPARE(m_pc.environment(), before);
        QVERIFY(!m_pc.has("locked.txt"));
    }

    void refusesWhatIsNoRequest() {
        for (const char *text : {"", "{}", R"({"lock":{"kind":"folder","path":"C:\\x"},"variables":[],"unlocks":[]})"})
            QCOMPARE(perform(text), static_cast<int>(ElevatedStatus::Unreadable));
    }

    void keepsAFolderLockedWhileThePathLeadsThere() {
        QCOMPARE(perform(serialise({FolderLock{root}, {pathBecomes(venvBin + u';' + machinePath.text)}})), 0);
        QCOMPARE(perform(serialise({.unlocks = {{root, "O:BUD:"}}})), static_cast<int>(ElevatedStatus::Refused));
        QVERIFY(!m_pc.host().isOpenToUsers(venvBin));
    }

    void keepsAnEditMadeWhileThePromptWasOpen() {
        const QByteArray request = serialise({FolderLock{root}, {pathBecomes(venvBin + u';' + machinePath.text)}});
        m_pc.store(Scope::Machine, "Path", expanding(machinePath.text + R"(;C:\New)"));
        QCOMPARE(perform(request), static_cast<int>(ElevatedStatus::ChangedMeanwhile));
        QCOMPARE(m_pc.stored().machine.text("Path"), machinePath.text + R"(;C:\New)");
    }

    void restoresALostPathButNoOpenFolder() {
        m_pc.store(Scope::Machine, "Path", plain(venvBin));
        const auto restore = [&](const QString &text) {
            return perform(serialise({.variables = {{Scope::Machine, "Path", plain(venvBin), expanding(text)}}}));
        };
        QCOMPARE(restore(system32 + R"(;D:\open)"), static_cast<int>(ElevatedStatus::Refused));
        QCOMPARE(restore(machinePath.text), 0);
        QCOMPARE(spelled(m_pc.stored().machine.value("Path")), spelled(machinePath));
    }
};

TANDEM_TEST(ElevatedTest)
#include "elevated_test.moc"
