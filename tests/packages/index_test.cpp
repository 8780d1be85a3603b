#include "core/host/native.h"
#include "core/packages/fetch.h"
#include "core/packages/index.h"
#include "core/packages/version.h"
#include "tests/support/cli.h"

#include <QProcess>
#include <QRegularExpression>

using namespace tandem;

class IndexTest : public QObject {
    Q_OBJECT

    void offer(const QString &index, const QStringList &versions, const QString &arch = "gfx1100") const {
        for (const QString &name :
             QStringList{"rocm", "rocm-sdk-core", "rocm-sdk-libraries", "rocm-sdk-devel", "rocm-sdk-device-" + arch}) {
            QString page;
            for (const QString &version : versions)
                page += "<a href=\"../x-" + version + "-py3-none-" + native::platform().wheelTag + ".whl\">x</a>";
            m_pc.write(index + u'/' + name + "/index.html", page.toUtf8());
        }
    }

    QString release(QStringList indexes, const QString &installed = {}) const {
        for (QString &index : indexes)
            index.prepend(m_address);
        const Result<Release> found = findRelease(m_pc.host(), indexes, {"gfx1100"}, installed, {});
        return found ? found->index.mid(m_address.size()) + u' ' + found->version : found.error().id;
    }

    Pc m_pc;
    QProcess m_server;
    std::unique_ptr<native::Held> m_serverTree;
    QString m_address;

private slots:
    void initTestCase() {
        const QStringList pythons = realHost({})->pythonCandidates();
        QVERIFY2(!pythons.isEmpty(), "Python is needed, to serve an index.");
        m_server.setProgram(pythons.first());
        m_server.setArguments({"-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", m_pc.folder()});
        m_server.setStandardErrorFile(QProcess::nullDevice());
        m_serverTree = native::startProcessTree(m_server);
        QVERIFY(eventually([this] { return m_server.canReadLine(); }));
        m_address = QRegularExpression("http://[0-9.:]+/").match(m_server.readLine()).captured();
        QVERIFY(!m_address.isEmpty());
    }

    void ordersVersionsByPep440() {
        const QStringList rising{"nonsense",  "7.9.0",      "7.10.0.dev1", "7.10.0a20260101", "7.10.0b1",
                                 "7.10.0rc2", "7.10.0rc10", "7.10",        "7.10.0.post1",    "10.1.0"};
        for (qsizetype i = 0; i < rising.size(); ++i) {
            for (qsizetype j = 0; j < rising.size(); ++j)
                QVERIFY2(isOlderVersion(rising[i], rising[j]) == (i < j), qPrintable(rising[i] + u' ' + rising[j]));
        }
    }

    void readsAProjectPage() {
        QCOMPARE(parseProjectPage(R"(<A data-requires-python=">=3.9" HREF='../a-1%2Bb.tar.gz#sha256=00'>a</A>
                                     <a href="a-2.tar.gz" data-yanked="">a</a> <a href=/f/a-3.tar.gz>a</a>)"),
                 (QStringList{"a-1+b.tar.gz", "a-3.tar.gz"}));
        QCOMPARE(versionOfFile("rocm_sdk_core-7.13.0-py3-none-win_amd64.whl", "win_amd64"), "7.13.0");
        QCOMPARE(versionOfFile("rocm_sdk_core-7.13.0-py3-none-linux_x86_64.whl", "win_amd64"), "");
    }

    void picksTheReleaseThatFitsTheGpus() {
        offer("other-gpu", {"11.0.0"}, "gfx1201");
        offer("stable", {"7.9.0", "7.14.0", "8.0.0rc1"});
        offer("old", {"7.2.0"});
        QCOMPARE(release({"other-gpu", "stable", "old"}), "stable 7.14.0");
        QCOMPARE(release({"stable", "old"}, "7.2.0"), "old 7.2.0");
        QCOMPARE(release({"other-gpu", "absent"}), "wrong-package-index");
    }

    void installsOverHttp() {
        const Ran ran = cli(m_pc, {"install", "--yes", "--index", m_address + "index"});
        QCOMPARE(ran.verdict(), "0");
        QVERIFY(ran.errors.contains("Downloading " + m_address.toUtf8() + "index/rocm_sdk_core"));
    }

    // It ends the server, so it comes last.
    void namesAnIndexThatIsDownWithoutItsPassword() {
        m_serverTree.reset();
        QVERIFY(m_server.waitForFinished(-1));
        const auto page = fetchPage(QString(m_address).replace("://", "://me:secret@"), {});
        QCOMPARE(page.error().id, "index-unreachable");
        QVERIFY(!(page.error().message() + page.error().evidence).contains("secret"));
    }
};

QTEST_GUILESS_MAIN(IndexTest)
#include "index_test.moc"
