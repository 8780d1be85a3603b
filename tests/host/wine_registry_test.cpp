#include "core/base/text.h"
#include "core/host/windows/windows_host.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/folders.h"

#include <QRegularExpression>
#include <QUrl>

using namespace tandem;

namespace {

const QString userKey = R"(HKCU\Environment)";
const QString machineKey = R"(HKLM\System\CurrentControlSet\Control\Session Manager\Environment)";
const QString root = R"(C:\显卡 rocm)";
const QString sdk = root + R"(\.venv\Lib\site-packages\_rocm_sdk_devel)";
const QString toolFolders = sdk + R"(\bin;)" + sdk + R"(\lib\llvm\bin)";

// By its full path, because the tests take the machine's Path away.
bool reg(const QStringList &arguments) {
    return runProgram(qEnvironmentVariable("SystemRoot") + R"(\system32\reg.exe)", arguments).status == 0;
}

class DecliningHost : public WindowsHost {
public:
    using WindowsHost::WindowsHost;
    QString verb;

protected:
    DWORD shellExecute(SHELLEXECUTEINFOW &launch) override {
        verb = QString::fromWCharArray(launch.lpVerb);
        return ERROR_CANCELLED;
    }
};

int announcements = 0;

LRESULT CALLBACK countAnnouncements(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_SETTINGCHANGE && second != 0 && wcscmp(reinterpret_cast<wchar_t *>(second), L"Environment") == 0)
        ++announcements;
    return DefWindowProcW(window, message, first, second);
}

} // namespace

/// tandem-cli.exe outside any sandbox. The registry is set and read with Wine's reg, never with Tandem's own code.
class WineRegistryTest : public QObject {
    Q_OBJECT

    QByteArray exported(const QString &key) const {
        const QString file = QDir::toNativeSeparators(m_pc.folder() + "/export.reg");
        if (!reg({"export", key, file, "/y"}))
            qFatal("reg export failed");
        return bytesOf(file);
    }
    QByteArray bothScopes() const { return exported(userKey) + exported(machineKey); }

    QString valueOf(const QString &key, const QString &name) const {
        const QString text = decodeText(exported(key)).remove("\\\r\n  ");
        const QRegularExpression line("^\"" + name + "\"=([^\r]*)",
                                      QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
        const QString data = line.match(text).captured(1);
        if (data.startsWith(u'"'))
            return "REG_SZ " + data.mid(1).chopped(1).replace(R"(\\)", R"(\)");
        const QByteArray bytes = QByteArray::fromHex(data.mid(7).toLatin1());
        return data.startsWith("hex(2):") ? "REG_EXPAND_SZ " + decodeText("\xff\xfe" + bytes.chopped(2)) : data;
    }

    static bool setPath(const QString &key, const QString &type, const QString &text) {
        return type.isEmpty() ? reg({"add", key, "/v", "Path", "/f"}) && reg({"delete", key, "/v", "Path", "/f"})
                              : reg({"add", key, "/v", "Path", "/t", type, "/d", text, "/f"});
    }

    Pc m_pc;
    QString m_firstMachinePath;

private slots:
    void initTestCase() {
        QVERIFY2(win32::isWine(), "This test is for Wine only.");
        m_firstMachinePath = valueOf(machineKey, "Path").section(u' ', 1);
        // Real Python and pip make the venv, of the stand-in wheels, which are small.
        const std::unique_ptr<Host> real = realHost(binFolder());
        QVERIFY(real->writeFile(real->dataFolder() + "/catalogue.json", R"({"freeGiB": {"required": 0}})", false));
        qputenv("TANDEM_SIM_PC", m_pc.folder().toUtf8() + "/pc.json");
        const Ran ran = cli({"--root", root, "install", "--yes", "--from", "-", "--index",
                             QUrl::fromLocalFile(m_pc.folder() + "/index").toString()},
                            "device# 0\nName: AMD Radeon RX 7900 XTX\n");
        QVERIFY2(ran.verdict() == "0", ran.errors.right(3000));
    }

    void cleanup() {
        QCOMPARE(cli({"rollback", "--yes"}).verdict(), "0");
        QVERIFY(setPath(machineKey, "REG_EXPAND_SZ", m_firstMachinePath));
        QVERIFY(setPath(userKey, {}, {}));
    }

    void rewiresAndRestoresEveryByte_data() {
        QTest::addColumn<QString>("scope");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("path");
        QString longPath;
        while (longPath.size() < 10'000)
            longPath += R"(C:\Tools\number )" + QString::number(longPath.size()) + u';';
        for (const char *scope : {"user", "machine"}) {
            QTest::addRow("%s, 10,000 characters", scope) << scope << "REG_EXPAND_SZ" << longPath;
            QTest::addRow("%s, references", scope) << scope << "REG_EXPAND_SZ" << R"(%SystemRoot%\system32;%NONE%;;)";
            QTest::addRow("%s, REG_SZ", scope) << scope << "REG_SZ" << R"(C:\windows\system32;C:\100%TEMP%)";
            QTest::addRow("%s, Chinese", scope) << scope << "REG_EXPAND_SZ" << R"(C:\用户\张伟;D:\工具)";
            QTest::addRow("%s, empty", scope) << scope << "REG_SZ" << "";
            QTest::addRow("%s, missing", scope) << scope << "" << "";
        }
    }
    void rewiresAndRestoresEveryByte() {
        QFETCH(QString, scope);
        QFETCH(QString, type);
        QFETCH(QString, path);
        const QString key = scope == u"user" ? userKey : machineKey;
        QVERIFY(setPath(key, type, path));
        const QByteArray before = bothScopes();
        const QByteArray machineBefore = exported(machineKey);

        const Ran ran = cli({"rewire", "--yes", "--scope", scope});
        QVERIFY2(ran.verdict() == "0", ran.errors.right(3000));
        QCOMPARE(ran.ids(Status::Warn), path.size() > 8191 ? "path-too-long-for-cmd" : "");
        QCOMPARE(valueOf(key, "HIP_PATH"), "REG_SZ " + sdk);
        QCOMPARE(valueOf(key, "LLVM_PATH"), "REG_SZ " + sdk + R"(\lib\llvm)");
        QCOMPARE(valueOf(key, "Path").remove(u';' + root + R"(\.venv\commands)"),
                 (type.isEmpty() ? "REG_EXPAND_SZ" : type) + u' ' + toolFolders + (path.isEmpty() ? "" : u';' + path));
        QCOMPARE(exported(machineKey) == machineBefore, scope == u"user");

        QCOMPARE(cli({"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(bothScopes(), before);
    }

    void leavesAPathThatIsNotText() {
        for (const auto &[scope, key] : {std::pair("user", userKey), std::pair("machine", machineKey)}) {
            for (const char *type : {"REG_MULTI_SZ", "REG_BINARY"}) {
                QVERIFY(setPath(key, type, "c0ffee"));
                const QByteArray before = bothScopes();
                QCOMPARE(cli({"rewire", "--yes", "--scope", scope}).verdict(), "1 variable-not-text");
                QCOMPARE(bothScopes(), before);
            }
            QVERIFY(setPath(key, {}, {}));
        }
    }

    void rollbackKeepsWhatOthersAdded() {
        for (const auto &[scope, key] : {std::pair("user", userKey), std::pair("machine", machineKey)}) {
            QVERIFY(setPath(key, "REG_EXPAND_SZ", R"(%SystemRoot%\system32)"));
            QCOMPARE(cli({"rewire", "--yes", "--scope", scope}).verdict(), "0");
            QVERIFY(setPath(key, "REG_EXPAND_SZ", valueOf(key, "Path").section(u' ', 1) + R"(;D:\后来)"));
            QCOMPARE(cli({"rollback", "--yes"}).verdict(), "0");
            QCOMPARE(valueOf(key, "Path"), R"(REG_EXPAND_SZ %SystemRoot%\system32;D:\后来)");
        }
    }

    // Wine has no prompt to decline, so the one call that shows it gives Windows' answer to a No.
    void aDeclinedPromptLeavesBothScopesUntouched() {
        const QByteArray before = bothScopes();
        DecliningHost host(binFolder());
        QCOMPARE(runStep(Step::Rewire, host, {.settings = {.root = root}, .scope = Scope::Machine}).outcome(),
                 Outcome::Cancelled);
        QCOMPARE(host.verb, "runas");
        QCOMPARE(bothScopes(), before);
        QVERIFY(!checkJournal(host));
    }

    void theCopiedLauncherRunsAndWindowsAreTold() {
        const WNDCLASSW listener{.lpfnWndProc = countAnnouncements, .lpszClassName = L"Listener"};
        RegisterClassW(&listener);
        HWND window = CreateWindowW(L"Listener", L"", WS_OVERLAPPED, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
        const auto closer = qScopeGuard([window] { DestroyWindow(window); });
        WindowsHost host(binFolder());
        QCOMPARE(idsOf(runStep(Step::Rewire, host, {.settings = {.root = root}}).findings), "");
        QCOMPARE(announcements, 1);
        QCOMPARE(runProgram(root + R"(\.venv\commands\rocm-sdk.exe)", {"version"}).output.trimmed(), "10.2.0");
    }
};

TANDEM_TEST(WineRegistryTest)
#include "wine_registry_test.moc"
