#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

#include <QThread>

using namespace tandem;
using namespace tandem::ollama;

/// The client over real sockets, against a server that misbehaves.
class OllamaWireTest : public QObject {
    Q_OBJECT

    Result<Reply> ask(const QString &address, const Task &task = {}, int patience = 30) {
        Client client(*m_system, address, task);
        client.setLoadPatience(std::chrono::seconds(patience));
        return client.generate("model", {{"prompt", "a"}});
    }

    MisbehavingServer m_server;
    std::unique_ptr<Host> m_host = realHost({});
    std::unique_ptr<OllamaHost> m_system = ollamaOf(*m_host);

private slots:
    void readsAStreamWithoutAProxy() {
        qputenv("http_proxy", m_server.address().toLatin1());
        const Result<Reply> reply = ask(m_server.address() + "/fine");
        qunsetenv("http_proxy");
        QVERIFY(reply);
        QCOMPARE(reply->text, "bc");
        QCOMPARE(reply->tokensPerSecond, 4.0);
        QVERIFY(reply->firstTokenSeconds > 0);
    }

    void readsANumberWithAnExponent() {
        OllamaModel model{.name = "model"};
        QVERIFY(Client(*m_system, m_server.address() + "/long-context", {}).describe(model));
        QCOMPARE(model.ownContext, 1048576);
        QCOMPARE(model.mainGpu, std::optional(0));
    }

    void namesEachFailure_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("words");
        QTest::newRow("stream-error") << "ollama-error" << "the runner has stopped";
        QTest::newRow("failed-load") << "ollama-error" << "process has terminated";
        QTest::newRow("not-json") << "ollama-bad-reply" << "<html>";
        QTest::newRow("wrong-shape") << "ollama-bad-reply" << "[1]";
        QTest::newRow("too-deep") << "ollama-bad-reply" << "[[[";
        QTest::newRow("never-done") << "ollama-bad-reply" << "before it was complete";
        QTest::newRow("plain-405") << "ollama-bad-reply" << "method not allowed";
        QTest::newRow("empty-502") << "ollama-bad-reply" << "502";
        QTest::newRow("dies") << "ollama-unreachable" << "probably ended";
        QTest::newRow("stalls") << "ollama-stalled" << "no answer for 1 seconds";
    }
    void namesEachFailure() {
        QFETCH(QString, id);
        QFETCH(QString, words);
        const Result<Reply> reply =
            ask(m_server.address() + u'/' + QTest::currentDataTag(), {}, id == u"ollama-stalled" ? 1 : 30);
        QVERIFY(!reply);
        QCOMPARE(reply.error().id, id);
        QVERIFY((reply.error().message() + reply.error().evidence).contains(words));
    }

    void aStalledLoadCanBeCancelled() {
        const std::stop_source stop;
        const std::unique_ptr<QThread> canceller(QThread::create([stop] {
            QThread::msleep(200);
            std::stop_source(stop).request_stop();
        }));
        canceller->start();
        const Result<Reply> reply = ask(m_server.address() + "/stalls", {.stop = stop.get_token()}, 3600);
        canceller->wait();
        QVERIFY(!reply);
        QCOMPARE(reply.error().id, "cancelled");
    }

    void seesABusyPortAndADeadServer() {
        MisbehavingServer server;
        QVERIFY(!m_system->isPortFree(server.port()));
        server.stop();
        QVERIFY(eventually([&] { return m_system->isPortFree(server.port()); }));
        const Result<Reply> reply = ask(server.address());
        QVERIFY(!reply);
        QCOMPARE(reply.error().id, "ollama-unreachable");
    }
};

TANDEM_TEST(OllamaWireTest)
#include "ollama_wire_test.moc"
