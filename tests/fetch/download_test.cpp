#include "core/fetch/archive.h"
#include "core/fetch/download.h"
#include "core/fetch/download_meter.h"
#include "core/fetch/partial_file.h"
#include "core/gpu/catalogue.h"
#include "core/sandbox/archives.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"
#include "tests/support/index_server.h"
#include "tests/support/pc.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>
#include <QUrl>

#ifdef Q_OS_WIN
#include "core/host/windows/win32.h"

#include <wincrypt.h>
#endif

using namespace tandem;

namespace {

const QString wheelName = QStringLiteral("big-1.0-py3-none-any.whl");

QByteArray randomWheel(quint32 seed) {
    QList<quint32> words(qsizetype{6} << 18);
    QRandomGenerator(seed).fillRange(words.data(), words.size());
    return sandbox::zipOf(
        {{"big/data.bin", QByteArray(reinterpret_cast<const char *>(words.constData()), words.size() * 4)}});
}

QString sha256Of(const QByteArray &bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString verdictOf(const Result<> &result) {
    return result ? QString() : result.error().id;
}

} // namespace

class DownloadTest : public QObject {
    Q_OBJECT

    Result<> fetch(const QString &base, const QString &sha256, const Task &task = {},
                   const QString &name = wheelName) const {
        return download(*m_host, {{base + name, name, sha256}}, m_cache->path(), task);
    }

    [[nodiscard]] QStringList cached() const { return QDir(m_cache->path()).entryList(QDir::Files); }
    [[nodiscard]] QString cachedWheel() const { return m_cache->filePath(wheelName); }

    void serve(const QString &name, const QByteArray &content) const {
        QVERIFY(m_host->writeFile(m_served.filePath(name), content, false));
    }

    // The server sends the first half and then holds every connection open.
    void fetchHalf(const QString &label, const QString &sha256) const {
        std::stop_source stop;
        const Task task{.stop = stop.get_token(), .onProgress = [&](const Progress &progress) {
                            if (progress.thousandths >= 500)
                                stop.request_stop();
                        }};
        QCOMPARE(verdictOf(fetch(m_server.url("hangs." + label), sha256, task)), "cancelled");
        QCOMPARE(cached(), (QStringList{wheelName + ".part", wheelName + ".part.json"}));
    }

    const std::unique_ptr<Host> m_host = realHost({});
    const QByteArray m_wheel = randomWheel(1);
    const QByteArray m_newWheel = randomWheel(2);
    const QString m_hash = sha256Of(m_wheel);
    const QString m_newHash = sha256Of(m_newWheel);
    QTemporaryDir m_served;
    IndexServer m_server{m_served.path()};
    std::optional<QTemporaryDir> m_cache;

private slots:
    void initTestCase() {
        for (const char *name : {"http_proxy", "https_proxy", "all_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY",
                                 "ALL_PROXY", "NO_PROXY"})
            qunsetenv(name);
        serve(wheelName, m_wheel);
        serve(wheelName.chopped(3) + "new", m_newWheel);
        serve("quick.json", "{\"download\": {\"stallSeconds\": 3, \"attempts\": 3, \"firstPauseMilliseconds\": 20}}");
        QVERIFY(loadCatalogue(m_served.filePath("quick.json")));
    }

    void init() { m_cache.emplace(QDir::tempPath() + "/缓存 folder-XXXXXX"); }

    void meetsAFaultyServer_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<bool>("hasHash");
        QTest::addColumn<QString>("failure");
        const auto row = [](const char *what, const char *fault, const char *failure = "") {
            for (const bool hasHash : {true, false})
                QTest::addRow("%s, %s", what, hasHash ? "with a hash" : "without") << fault << hasHash << failure;
        };
        row("no fault", "plain");
        row("a redirect", "moved");
        row("ranges are ignored", "whole");
        row("neither ranges nor a size", "whole-unsized");
        row("no ranges, and one break", "whole-drops-once");
        row("one node ignores ranges and breaks", "odd-node");
        row("ranges are cut short", "short-ranges");
        row("ranges start at the wrong byte", "wrong-ranges");
        row("each mirror has its own ETag", "mirrors");
        row("every connection breaks", "drops");
        row("one connection stalls", "stalls");
        row("500 and 503 now and then", "hiccup");
        row("429 for a third connection", "busy");
        row("the file changes", "changes");
        row("the file changes with no sign of it", "changes-unmarked");
        row("5xx for good", "down", "download-server-busy");
        row("no ranges, and it always breaks", "whole-drops", "download-broken");
        row("a login page", "login", "login-page");
        row("a password is wanted", "password", "index-needs-password");
        QTest::newRow("it always stalls") << "silent" << true << "download-stalled";
    }
    void meetsAFaultyServer() {
        QFETCH(QString, fault);
        QFETCH(bool, hasHash);
        const bool changes = fault.startsWith("changes");
        const QString hash = changes ? m_newHash : m_hash;
        const Result<> result = fetch(m_server.url(fault + (hasHash ? ".hash" : ".none")), hasHash ? hash : QString());
        QTEST(verdictOf(result), "failure");
        if (result) {
            QCOMPARE(cached(), QStringList{wheelName});
            QVERIFY(bytesOf(cachedWheel()) == (changes ? m_newWheel : m_wheel));
        } else {
            QVERIFY(!cached().contains(wheelName));
            QVERIFY2(result.error().message().contains(wheelName) && !result.error().fix().isEmpty(),
                     qPrintable(result.error().message()));
        }
    }

    void usesSeveralConnectionsAndFetchesNothingTwice() {
        QVERIFY(fetch(m_server.url("capped.2"), m_hash));
        QVERIFY(m_server.count("capped.2", "widest") >= 4);
        QCOMPARE(m_server.count("capped.2", "bytes"), m_wheel.size());
        QVERIFY(fetch(m_server.url("plain.again"), m_hash));
        QCOMPARE(m_server.count("plain.again", "requests"), 0);
    }

    void resumesAfterACancel_data() {
        QTest::addColumn<QString>("hash");
        QTest::newRow("hash") << m_hash;
        QTest::newRow("none") << QString();
    }
    void resumesAfterACancel() {
        QFETCH(QString, hash);
        const QString label = QStringLiteral("resumed-") + QTest::currentDataTag();
        fetchHalf(label, hash);
        const qint64 left = bytesToDownload({{{}, wheelName, hash, m_wheel.size()}}, m_cache->path());
        QVERIFY(left > 0 && left <= m_wheel.size() / 2 + 4096);
        // A login page in between must not cost what has come.
        QCOMPARE(verdictOf(fetch(m_server.url("login"), hash)), "login-page");
        QVERIFY(fetch(m_server.url("plain." + label), hash));
        QCOMPARE(m_server.count("plain." + label, "bytes"), left);
        QVERIFY(bytesOf(cachedWheel()) == m_wheel);
    }

    // What is on the disk while the download runs is what a crash would leave.
    void theNoteKeepsUpWithTheData() {
        PartialFile part(cachedWheel(), m_hash);
        part.startOver(m_wheel.size());
        for (const qsizetype offset : {0, 4'000'000, 1'000'000})
            QVERIFY(part.write(offset, m_wheel.mid(offset, 1'000'000)));
        const PartialFile afterCrash(cachedWheel(), m_hash);
        QCOMPARE(afterCrash.bytesThere(), 3'000'000);
        QCOMPARE(afterCrash.firstGap({}), (std::pair<qint64, qint64>(2'000'000, 4'000'000)));
        QCOMPARE(PartialFile(cachedWheel(), m_newHash).bytesThere(), 0);
    }

    void recoversFromDamageInTheCache_data() {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("a torn note") << ".part.json" << QByteArray("{\"size\": 6");
        QTest::newRow("data that a power cut lost") << ".part" << QByteArray(m_wheel.size(), '\0');
        QTest::newRow("data cut short") << ".part" << m_wheel.left(10);
        QTest::newRow("a spoilt whole file") << "" << m_newWheel;
    }
    void recoversFromDamageInTheCache() {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, content);
        fetchHalf("damaged", m_hash);
        QVERIFY(m_host->writeFile(cachedWheel() + suffix, content, false));
        QCOMPARE(verdictOf(fetch(m_server.url("plain"), m_hash)), "");
        QVERIFY(bytesOf(cachedWheel()) == m_wheel);
    }

    void discardsAFileWithTheWrongHash() {
        const Result<> result = fetch(m_server.url("plain"), m_newHash);
        QCOMPARE(verdictOf(result), "download-hash-mismatch");
        QVERIFY(result.error().evidence.contains(m_hash) && result.error().evidence.contains(m_newHash));
        QCOMPARE(cached(), QStringList());
    }

    void withoutAHashDiscardsABrokenArchive_data() {
        QTest::addColumn<QByteArray>("content");
        QByteArray flipped = m_wheel;
        flipped[3'000'000] = static_cast<char>(~flipped[3'000'000]);
        QTest::newRow("one wrong byte") << flipped;
        QTest::newRow("cut short") << m_wheel.chopped(30);
        QTest::newRow("zeros") << QByteArray(10240, '\0');
        QTest::newRow("text") << QByteArray("Access denied by policy");
    }
    void withoutAHashDiscardsABrokenArchive() {
        QFETCH(QByteArray, content);
        serve("broken.whl", content);
        QCOMPARE(verdictOf(fetch(m_server.url("plain"), {}, {}, "broken.whl")), "download-damaged");
        QCOMPARE(cached(), QStringList());
    }

    void namesAFileThatIsGone() {
        QCOMPARE(verdictOf(fetch(m_server.url("plain"), {}, {}, "gone.whl")), "download-refused");
    }

    void refusesANameThatLeavesTheCache() {
        for (const char *name :
             {"../evil.whl", "..\\evil.whl", "/evil.whl", "C:evil.whl", "a.whl:stream", "..", "a.whl\n"}) {
            QCOMPARE(
                verdictOf(download(*m_host, {{m_server.url("plain.evil") + wheelName, name}}, m_cache->path(), {})),
                "file-name-unsafe");
        }
        QCOMPARE(m_server.count("plain.evil", "requests"), 0);
        serve("evil.tar.gz", sandbox::tarGzOf({{"python/../../evil.txt", "x"}}));
        QCOMPARE(verdictOf(unpackArchive(m_served.filePath("evil.tar.gz"), m_cache->filePath("inner"), {})),
                 "file-name-unsafe");
        QCOMPARE(cached(), QStringList());
    }

#if !defined(Q_OS_WIN) || defined(__MINGW32__) // Linux has a device that is always full, and Wine reaches it.
    void namesAFullDisk() {
        const QString part = cachedWheel() + ".part";
#ifdef Q_OS_WIN
        using ToUnix = char *(*)(const wchar_t *);
        const auto toUnix = reinterpret_cast<ToUnix>(
            reinterpret_cast<void *>(GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name")));
        QVERIFY(toUnix);
        QProcess::execute("Z:\\bin\\ln", {"-s", "/dev/full", QString::fromUtf8(toUnix(part.toStdWString().c_str()))});
        QVERIFY(eventually([&] { return !QDir(m_cache->path()).isEmpty(QDir::Files | QDir::System); }));
#else
        QVERIFY(QFile::link("/dev/full", part));
#endif
        QCOMPARE(verdictOf(fetch(m_server.url("plain"), m_hash)), "disk-full");
    }
#endif

    void refusesASelfSignedCertificate() {
        const QString stem = testBinFolder() + "/self-signed";
        const IndexServer secure(m_served.path(), {stem + ".pem", stem + ".key"});
        const QString url = "https://localhost:" + secure.address().section(u':', 1) + "/plain/";
        const Result<> result = fetch(url, m_hash);
        QVERIFY2(verdictOf(result) == "tls-verification-failed", result ? "" : qPrintable(result.error().evidence));
        QCOMPARE(cached(), QStringList());
#ifdef __MINGW32__ // Once Windows' store has it, it is trusted, for its own name alone.
        QVERIFY2(win32::isWine(), "This part is for Wine only.");
        const QByteArray certificate = QByteArray::fromBase64(bytesOf(stem + ".pem").split('-').value(10));
        HCERTSTORE roots = CertOpenStore(CERT_STORE_PROV_SYSTEM_W, 0, 0, CERT_SYSTEM_STORE_LOCAL_MACHINE, L"Root");
        QVERIFY(CertAddEncodedCertificateToStore(
            roots, X509_ASN_ENCODING, reinterpret_cast<const BYTE *>(certificate.constData()),
            static_cast<DWORD>(certificate.size()), CERT_STORE_ADD_REPLACE_EXISTING, nullptr));
        CertCloseStore(roots, 0);
        QCOMPARE(verdictOf(fetch("https://" + secure.address() + "/plain/", m_hash)), "tls-verification-failed");
        const Result<> trusted = fetch(url, m_hash);
        QVERIFY2(trusted, trusted ? "" : qPrintable(trusted.error().evidence));
#endif
    }

    void usesAPasswordAndNeverShowsIt() {
        QStringList said;
        const Task task{.onLine = [&said](const QString &line) { said += line; }};
        const Result<> refused = fetch(m_server.url("password").replace("://", "://me:s3cretless@"), m_hash, task);
        QCOMPARE(verdictOf(refused), "index-needs-password");
        QVERIFY(fetch(m_server.url("password").replace("://", "://me:s3cret@"), m_hash, task));
        said += {refused.error().message(), refused.error().evidence};
        QCOMPARE(said.filter(wheelName).size(), 3);
        QCOMPARE(said.filter("s3cret"), QStringList());
    }

    void readsWindowsProxyLists_data() {
        QTest::addColumn<QString>("servers");
        QTest::addColumn<QString>("bypass");
        QTest::addColumn<QString>("proxy");
        QTest::newRow("one for all") << "p:80" << "" << "http://p:80";
        QTest::newRow("one for each scheme") << "http=a:1;https=b:2;ftp=c:3" << "<local>" << "http://b:2";
        QTest::newRow("none for this scheme") << "http=a:1" << "" << "";
        QTest::newRow("SOCKS") << "socks=s:1080" << "" << "socks4://s:1080";
        QTest::newRow("a script's list") << "a:1; b:2" << "" << "http://a:1";
        QTest::newRow("bypassed") << "p:80" << "10.*;*.EXAMPLE" << "";
        QTest::newRow("a longer name is not") << "p:80" << "index.exam" << "http://p:80";
    }
    void readsWindowsProxyLists() {
        QFETCH(QString, servers);
        QFETCH(QString, bypass);
        QTEST((ProxySettings{servers, bypass}.manualProxyFor("https://index.example/whl/")), "proxy");
    }

    // The name is never looked up: the proxy is handed it.
    void goesThroughTheProxyButNotToLoopback() {
        const auto restore = qScopeGuard([] { qunsetenv("http_proxy"); });
        qputenv("http_proxy", "http://" + m_server.address().toLatin1());
        QVERIFY(fetch("http://index.invalid/plain.far/", m_hash));
        QVERIFY(m_server.count("plain.far", "proxied") > 0);
        init();
        QVERIFY(fetch(m_server.url("plain.near"), m_hash));
        QCOMPARE(m_server.count("plain.near", "proxied"), 0);

        IndexServer dead(m_served.path());
        dead.stop();
        qputenv("http_proxy", "http://" + dead.address().toLatin1());
        init();
        QCOMPARE(verdictOf(fetch("http://index.invalid/plain/", m_hash)), "proxy-misconfigured");
        QCOMPARE(verdictOf(fetch(dead.url("plain"), m_hash)), "download-broken");
    }

#ifdef __MINGW32__ // It changes the user's settings, so it is for a Wine prefix.
    void usesWindowsProxySettings_data() {
        QTest::addColumn<bool>("byScript");
        QTest::newRow("manual") << false;
        QTest::newRow("script") << true;
    }
    void usesWindowsProxySettings() {
        QVERIFY2(win32::isWine(), "This test is for Wine only.");
        QFETCH(bool, byScript);
        const auto number = [](qsizetype value) {
            return QByteArray(1, static_cast<char>(value)).leftJustified(4, '\0');
        };
        const auto text = [&](const QString &value) { return number(value.size()) + value.toLatin1(); };
        serve("proxy.pac",
              "function FindProxyForURL(url, host) { return 'PROXY " + m_server.address().toLatin1() + "'; }");
        // A version, a counter, flags, the servers, the bypass list and the script.
        const QByteArray settings = number(0x46) + number(0) + number(byScript ? 5 : 3) +
                                    text(byScript ? QString() : m_server.address()) + text({}) +
                                    text(byScript ? m_server.url("plain") + "proxy.pac" : QString());
        const wchar_t *key = L"Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings\\Connections";
        QCOMPARE(RegSetKeyValueW(HKEY_CURRENT_USER, key, L"DefaultConnectionSettings", REG_BINARY, settings.constData(),
                                 static_cast<DWORD>(settings.size())),
                 ERROR_SUCCESS);
        const auto restore =
            qScopeGuard([key] { RegDeleteKeyValueW(HKEY_CURRENT_USER, key, L"DefaultConnectionSettings"); });
        const QString label = QStringLiteral("plain.") + QTest::currentDataTag();
        QCOMPARE(m_host->proxyFor("http://index.invalid/"), "http://" + m_server.address());
        QCOMPARE(verdictOf(fetch("http://index.invalid/" + label + u'/', m_hash)), "");
        QVERIFY(m_server.count(label, "proxied") > 0);
    }
#endif

    void progressNamesBytesSpeedAndTimeLeft() {
        QLocale::setDefault(QLocale::c());
        const Progress progress = DownloadMeter::describe(qint64{1} << 29, qint64{2} << 30, qint64{2} << 20);
        QCOMPARE(progress.phase, "Downloading: 512.0 MiB of 2.0 GiB at 2.0 MiB/s, about 13 min left");
        QCOMPARE(progress.thousandths, 250);
    }
};

TANDEM_TEST(DownloadTest)
#include "download_test.moc"
