#include "core/ollama/variables.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"

#include <QBuffer>

using namespace tandem;
using namespace tandem::ollama;

namespace {

const QList<Gpu> gpus{{.name = "iGPU", .pci = igpu, .luid = "000000000001a2b0"},
                      {.name = "dGPU", .pci = dgpu, .luid = "000000000001a3c1"}};

ServerLog parse(QByteArray text) {
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    return readServerLog(&buffer);
}

// The files are written in the formats of Ollama's source. They are not captures.
QByteArray sample(const QString &name) {
    return bytesOf(sourcePath("tests/ollama/logs/" + name + ".txt"));
}

QString weights(QChar digit) {
    return "sha256-" + QString(64, digit);
}

QString spelledOut(const ModelPlacement &placement) {
    return placement.place == ModelPlacement::Place::Gpu ? placement.addresses.join(u' ') : placeText(placement, {});
}

} // namespace

class OllamaLogTest : public QObject {
    Q_OBJECT

private slots:
    void readsEverySpellingOfTheAddress_data() {
        QTest::addColumn<QString>("url");
        QTest::addColumn<bool>("isLoopback");
        QTest::addColumn<bool>("bindsEverything");
        QTest::newRow(" ") << "http://127.0.0.1:11434" << true << false;
        QTest::newRow("localhost") << "http://localhost:11434" << true << false;
        QTest::newRow(" ' 127.0.0.2:1234 ' ") << "http://127.0.0.2:1234" << true << false;
        QTest::newRow("::1") << "http://[::1]:11434" << true << false;
        QTest::newRow("[::1]") << "http://[::1]:11434" << true << false;
        QTest::newRow("[::1]:1234") << "http://[::1]:1234" << true << false;
        QTest::newRow("0.0.0.0") << "http://127.0.0.1:11434" << true << true;
        QTest::newRow("::") << "http://[::1]:11434" << true << true;
        QTest::newRow(":1234") << "http://127.0.0.1:1234" << true << true;
        QTest::newRow("http://localhost") << "http://localhost:80" << true << false;
        QTest::newRow("https://pc.example/a/b/") << "https://pc.example:443/a/b" << false << false;
        QTest::newRow("ollama.com") << "https://ollama.com:443" << false << false;
        QTest::newRow("localhost:66000") << "http://localhost:11434" << true << false;
        QTest::newRow("1234") << "http://1234:11434" << false << false;
        QTest::newRow("127.0.0.1.example") << "http://127.0.0.1.example:11434" << false << false;
    }
    void readsEverySpellingOfTheAddress() {
        const Address address = Address::parse(QTest::currentDataTag());
        QTEST(address.url(), "url");
        QTEST(address.isLoopback(), "isLoopback");
        QTEST(address.bindsEverything, "bindsEverything");
    }

    void readsFromTheLastStart() {
        const ServerLog log = parse(sample("since-0.30").replace("\n", "\r\n"));
        QCOMPARE(log.version, "0.30.11");
        QCOMPARE(log.listensOn, "127.0.0.1:21434");
        QCOMPARE(log.settings.value(limitName), "2");
        QCOMPARE(log.settings.value(modelsName), "C:\\Users\\Jo Doe\\.ollama\\models");
        QCOMPARE(log.settings.value(vulkanName), "true");
        QCOMPARE(log.settings.value(maskName, "absent"), "");
        QCOMPARE(log.defaultContext, 262144);
        QCOMPARE(log.gpus.size(), 2);
        QCOMPARE(log.gpus[0].total, qint64{24} << 30);
        QVERIFY(log.gpus[1].integrated);
        QVERIFY2(log.dropped.isEmpty(), "ROCm kept the iGPU that Vulkan dropped");
    }

    void undoesGosEscapes() {
        const ServerLog log = parse("time=1 msg=\"server config\" env=\"map[OLLAMA_MODELS:"
                                    "C:\\\\users\\\\山田\\u3000太郎\\\\a\\u00a0\\U000f0000\\x7f\\t\\\"b]\"\n");
        QCOMPARE(log.settings.value(modelsName), QStringView(u"C:\\users\\山田\u3000太郎\\a\u00a0\U000f0000\x7f\t\"b"));
    }

    void waitsTwiceAsLongAsTheServerForALoad() {
        const std::pair<QString, int> rows[] = {
            {"", 600},       {"90", 180},   {"1h2m.5s", 7441}, {"5m0s", 600},
            {"0", 86400},    {"-1", 86400}, {"-1m", 86400},    {"2562047h47m16.854775807s", 86400},
            {"10 min", 600}, {"1d", 600}};
        for (const auto &[value, seconds] : rows)
            QCOMPARE(loadPatienceOf({{"OLLAMA_LOAD_TIMEOUT", value}}).count(), seconds);
    }

    void onlyAnErrorAtTheEndIsTheServers() {
        const QByteArray log =
            sample("since-0.30") + "Error: listen tcp 127.0.0.1:21434: bind: address already in use\n";
        QVERIFY(parse(log).isPortBusy());
        QCOMPARE(parse(log + "time=2026-07-01T10:09:00.000Z level=INFO msg=next\n").error, "");
    }

    void findsWhereAModelLanded_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QChar>("digit");
        QTest::addColumn<QString>("place");
        const QString both = igpu + u' ' + dgpu;
        QTest::newRow("the latest load, though the runner says ROCm0") << "since-0.30" << QChar('a') << dgpu;
        QTest::newRow("by the scheduler's choice") << "since-0.30" << QChar('b') << igpu;
        QTest::newRow("split") << "since-0.30" << QChar('c') << both;
        QTest::newRow("a name alone is no proof") << "since-0.30" << QChar('d') << "Unknown";
        QTest::newRow("a load before the last start") << "since-0.30" << QChar('e') << "Unknown";
        QTest::newRow("old: the committed layout") << "up-to-0.24" << QChar('a') << dgpu;
        QTest::newRow("old: by id, not by order") << "up-to-0.24" << QChar('b') << igpu;
        QTest::newRow("old: split") << "up-to-0.24" << QChar('c') << both;
        QTest::newRow("old: an id that was not listed") << "up-to-0.24" << QChar('d') << "Unknown";
    }
    void findsWhereAModelLanded() {
        QFETCH(QString, file);
        QFETCH(QChar, digit);
        QTEST(spelledOut(findModelPlacement({"m", 100, 100}, parse(sample(file)), weights(digit), {}, gpus)), "place");
    }

    void weighsTheCountersAndTheCpuShare() {
        const ServerLog log = parse(sample("since-0.30"));
        const QList<ProcessMemory> before = parseProcessCounters({{"pid_7_luid_0x00000000_0x0001A2B0_phys_0", 9e9}});
        const QList<ProcessMemory> after =
            before + parseProcessCounters({{"pid_12_luid_0x00000000_0x0001A2B0_phys_0", 4e9},
                                           {"pid_12_luid_0x00000000_0x0001a2b0_phys_0", 4e9},
                                           {"pid_12_luid_0x00000000_0x0001A3C1_phys_0", 5e8},
                                           {"luid_0x00000000_0x0001A3C1_phys_0", 9e9}});
        const QList<ProcessMemory> runner = newRunner(before, after);
        const auto place = [&](QChar digit) {
            return spelledOut(findModelPlacement({"m", 100, 100}, log, weights(digit), runner, gpus));
        };
        QCOMPARE(place('b'), igpu);
        QCOMPARE(place('d'), igpu);
        QCOMPARE(place('a'), "Unknown");
        QVERIFY(newRunner({}, after).isEmpty());
        QCOMPARE(findModelPlacement({"m", 1000, 750}, log, weights('a'), {}, gpus).cpuPercent, 25);
        QCOMPARE(spelledOut(findModelPlacement({"m", 1000, 0}, log, weights('a'), {}, gpus)), "CPU");
    }

    void readsThePublicCases_data() {
        QTest::addColumn<QString>("admitted");
        QTest::addColumn<QString>("dropped");
        QTest::addColumn<QString>("failure");
        QTest::newRow("logs/log-03") << "gfx1102" << "integrated" << "";
        QTest::newRow("logs/log-08") << "gfx1151 0000:c6:00.0 gfx1151 0000:c8:00.0" << "" << "";
        QTest::newRow("logs/log-10") << "" << "integrated" << "ollama-igpu-dropped";
        QTest::newRow("logs/log-16") << "" << "discovery-failed" << "ollama-cpu-fallback";
        QTest::newRow("logs/log-24") << "" << "" << "ollama-gpu-left-out";
        QTest::newRow("logs/log-27") << "" << "no-kernels" << "ollama-gpu-left-out";
        QTest::newRow("logs/log-30") << "gfx1151 0000:c5:00.0" << "" << "";
        QTest::newRow("gpus/gpus-07") << "gfx1102" << "integrated" << "";
        QTest::newRow("gpus/gpus-13") << "gfx1150 0000:64:00.0" << "" << "";
    }
    void readsThePublicCases() {
        if (casesFolder().isEmpty())
            return;
        const ServerLog log = parse(bytesOf(casesFolder() + u'/' + QTest::currentDataTag() + ".txt"));
        QStringList admitted;
        QStringList dropped;
        for (const OllamaGpu &gpu : log.gpus)
            admitted << gpu.arch << gpu.pci;
        for (const DroppedGpu &one : log.dropped)
            dropped += reasonIds[static_cast<int>(one.reason)];
        QTEST(admitted.join(u' ').trimmed(), "admitted");
        QTEST(dropped.join(u' '), "dropped");
        const OllamaState state{.installed = true,
                                .running = true,
                                .hasLog = true,
                                .settings = log.settings,
                                .gpus = log.gpus,
                                .dropped = log.dropped};
        QTEST(idsOf(judgeOllama(state, {{.arch = "gfx1150", .kind = GpuKind::Integrated, .pci = igpu}}, {})),
              "failure");
    }

    void readsAPublicLayoutThatNamesNoAddress() {
        if (casesFolder().isEmpty())
            return;
        const ServerLog log = parse(bytesOf(casesFolder() + "/logs/log-21.txt"));
        QCOMPARE(log.loads.size(), 1);
        QCOMPARE(log.loads[0].gpus, (QList<OllamaGpu>{{.id = "0"}}));
    }
};

TANDEM_TEST(OllamaLogTest)
#include "ollama_log_test.moc"
