#include "core/base/win_path.h"
#include "core/host/desktop.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"

#include <QDir>

#include <winsock2.h>

using namespace tandem;

/// The real Windows code that stops and starts the tray, against a stand-in for it.
class OllamaTrayTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString path(const QString &file) const { return winpath::clean(m_folder->filePath(file)); }
    [[nodiscard]] QString program() const { return path("own/ollama.exe"); }
    [[nodiscard]] QByteArray events(const QString &folder) const {
        return QFile::exists(path(folder + "/events.txt")) ? bytesOf(path(folder + "/events.txt")).simplified()
                                                           : QByteArray();
    }

    /// The live processes whose program is this file or in this folder.
    [[nodiscard]] QList<native::ProcessId> running(const QString &place) const {
        QList<native::ProcessId> found;
        for (const native::RunningProcess &one : native::listProcesses()) {
            if (winpath::isWithin(one.program, path(place)) && native::isAlive(one.process))
                found += one.process;
        }
        return found;
    }

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Host> m_host = realHost({});
    std::unique_ptr<OllamaHost> m_system = ollamaOf(*m_host);

private slots:
    void init() {
        m_folder.emplace();
        for (const char *file : {"own/ollama app.exe", "own/ollama.exe", "own/llama-server.exe", "other/ollama app.exe",
                                 "other/ollama.exe", "other/llama-server.exe", "browser.exe"}) {
            QVERIFY(QDir().mkpath(winpath::parent(path(file))));
            QVERIFY(QFile::copy(testBinFolder() + "/tray_stand_in.exe", path(file)));
        }
    }

    void cleanup() {
        const QList<native::ProcessId> left = running({});
        for (const native::ProcessId &process : left)
            native::endProcess(process);
        QVERIFY(eventually([this] { return running({}).isEmpty(); }));
        QVERIFY(m_host->writeVariable(Scope::User, "TRAY_TEST_STORED", std::nullopt));
    }

    void restartsOnlyItsOwnTray_data() {
        QTest::addColumn<bool>("isStubborn");
        QTest::newRow("one that quits") << false;
        QTest::newRow("one that ignores the request") << true;
    }
    void restartsOnlyItsOwnTray() {
        QFETCH(bool, isStubborn);
        QVERIFY(!isStubborn || QFile(path("own/stubborn")).open(QIODevice::WriteOnly));
        QVERIFY(!m_system->hasTray(program()));
        QVERIFY(m_system->startTray(program()) && m_system->startTray(path("other/ollama.exe")));
        // The same name and even the same file, but not the tray's.
        const Result<native::ProcessId> byHand =
            native::startDetached({.program = program(), .arguments = {"wait"}}, m_host->childEnvironment(), {});
        QVERIFY(byHand);
        QVERIFY(eventually([this] {
            return running("own").size() == 4 && running("other").size() == 3 && running("browser.exe").size() == 2;
        }));
        QVERIFY(m_system->hasTray(program()));

        const Result<OllamaHost::Stop> stopped = m_system->stopTray(program());
        QVERIFY(stopped);
        QCOMPARE(*stopped, isStubborn ? OllamaHost::Stop::Ended : OllamaHost::Stop::Quit);
        QVERIFY(events("own").endsWith(isStubborn ? "= asked to quit" : "= asked to quit quit"));
        QCOMPARE(running("own"), QList{*byHand});
        QCOMPARE(running("other").size(), 3);
        QCOMPARE(running("browser.exe").size(), 2);
        QVERIFY(!events("other").contains("asked"));

        qputenv("TRAY_TEST_STALE", "from Tandem");
        QVERIFY(m_host->writeVariable(Scope::User, "TRAY_TEST_STORED", plain("new")));
        QVERIFY(m_system->startTray(program()));
        QVERIFY(eventually([this] { return events("own").count("started") == 2 && running("own").size() == 4; }));
        QVERIFY2(events("own").endsWith("started --hide --fast-startup TRAY_TEST_STORED=new TRAY_TEST_STALE="),
                 events("own"));
    }

    void startsAndStopsAServerOfItsOwn() {
        QVERIFY(m_host->writeVariable(Scope::User, "TRAY_TEST_STORED", plain("unwanted")));
        const Result<native::ProcessId> server =
            m_system->startServer({program(), {"serve"}, 21434, {{"OLLAMA_HOST", "here"}, {"TRAY_TEST_STORED", ""}}});
        QVERIFY(server);
        QVERIFY(eventually([this] { return running("own").size() == 2; }));
        QCOMPARE(m_system->openServerLog(21434)->readAll().trimmed(), "serving TRAY_TEST_STORED= OLLAMA_HOST=here");
        QVERIFY(m_system->runnerMemory(program()).isEmpty());

        // An id that has been given out again is another process.
        QVERIFY(m_system->stopServer({server->id, server->started - 1}));
        QVERIFY(m_system->isAlive(*server));
        QVERIFY(m_system->stopServer(*server));
        QVERIFY(running("own").isEmpty());
    }

    void aPortTakenOnEveryInterfaceIsNotFree() {
        WSADATA data{};
        QCOMPARE(WSAStartup(MAKEWORD(2, 2), &data), 0);
        const SOCKET other = socket(AF_INET, SOCK_STREAM, IPPROTO_TCP);
        sockaddr_in address{};
        address.sin_family = AF_INET;
        int size = sizeof(address);
        QCOMPARE(bind(other, reinterpret_cast<const sockaddr *>(&address), size), 0);
        QCOMPARE(getsockname(other, reinterpret_cast<sockaddr *>(&address), &size), 0);
        QVERIFY(!m_system->isPortFree(ntohs(address.sin_port)));
        closesocket(other);
        QVERIFY(m_system->isPortFree(ntohs(address.sin_port)));
        WSACleanup();
    }

    void saysWhenTheTrayCannotBeStarted() {
        const Result<> started = m_system->startTray(path("missing/ollama.exe"));
        QVERIFY(!started);
        QCOMPARE(started.error().id, "program-not-detached");
        QVERIFY(m_system->mayStartPrograms());
        QCOMPARE(m_system->installFolder(), "");
    }
};

TANDEM_TEST(OllamaTrayTest)
#include "ollama_tray_test.moc"
