#include "core/topology/drawing.h"
#include "core/topology/export.h"
#include "core/topology/tables.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

using namespace tandem;

namespace {

const QString igpu = "0000:c5:00.0";
const QString card = "0000:05:00.0";

Topology measure(const Pc &pc, bool bandwidth) {
    return measureTopology(pc.host(), {}, bandwidth, {});
}

QList<QStringList> rowsOf(const Topology &topology, const QString &id) {
    const QList<Table> tables = tablesOf(topology);
    const auto table = std::ranges::find(tables, id, &Table::id);
    return table == tables.end() ? QList<QStringList>() : table->rows;
}

QString routesOf(const Topology &topology, const char *kind, const QString &from, const QString &to) {
    QStringList routes;
    for (const CopyFigure &figure : topology.largest(kind, from, to))
        routes += figure.result.isRight() && figure.seconds > 0 ? figure.route : "wrong";
    return routes.join(u' ');
}

} // namespace

class TopologyTest : public QObject {
    Q_OBJECT

private slots:
    void needsNoInstallAndCallsNoPeerAccessNormal() {
        const Pc pc;
        const Topology topology = measure(pc, false);
        QCOMPARE(idsOf(topology.findings, Status::Pass), "exchange-correct exchange-correct no-peer-access");
        QCOMPARE(topology.pair(igpu, card)->enableStatus, "hipErrorInvalidDevice");
        QCOMPARE(rowsOf(topology, "gpus").last().join(u'|'),
                 "GPU 1|AMD Radeon RX 7900 XTX|0000:05:00.0|unknown|yes|no");
        pc.setOnGpu(1, "link", QJsonObject{{"generation", 4}, {"width", 4}, {"maxWidth", 16}});
        QCOMPARE(rowsOf(measure(pc, false), "gpus").last().value(3), "PCIe 4.0 x4\nof PCIe 4.0 x16");
        QCOMPARE(rowsOf(topology, "access").first().last(), "no");
        const Table overview = overviewOf(topology);
        QCOMPARE(overview.rows.last().join(u'|'), "GPU 0 and GPU 1|No|Yes|–");
        QCOMPARE(overview.marks.values(), (QList{Status::Skipped, Status::Pass}));
        QVERIFY(rowsOf(topology, "links").isEmpty() && topology.figures.isEmpty());
        QVERIFY(!pc.has("drive_c/rocm-sdk") && !pc.has("data/settings.json"));
    }

    void measuresEveryRoute() {
        const Topology topology = measure(Pc(), true);
        QCOMPARE(idsOf(topology.findings) + idsOf(topology.findings, Status::Warn), "");
        for (const char *kind : {"one-way", "two-way", "latency"}) {
            QCOMPARE(routesOf(topology, kind, card, hostEnd), "direct");
            QCOMPARE(routesOf(topology, kind, hostEnd, igpu), "direct");
            QCOMPARE(routesOf(topology, kind, igpu, card), "runtime tandem");
            QCOMPARE(routesOf(topology, kind, card, igpu), "runtime tandem");
        }
        // The simulated dock's own rate, by the simulated clock.
        QCOMPARE(rowsOf(topology, "one-way").first().last(), "2.99 direct");
        QCOMPARE(rowsOf(topology, "two-way").first().last(), "5.98 direct");
        QCOMPARE(plotsOf(topology).size(), 2);
    }

    void peersCopyDirectly() {
        const Pc pc("dual-r9700");
        pc.set("describesLinks", true);
        const Topology topology = measure(pc, true);
        QVERIFY(idsOf(topology.findings, Status::Pass).contains(" peer-access"));
        QCOMPARE(routesOf(topology, "one-way", "0000:03:00.0", "0000:07:00.0"), "direct tandem");
        QCOMPARE(rowsOf(topology, "access").first().last(), "yes");
        QCOMPARE(rowsOf(topology, "links").first().last(), "PCIe\nhops: 2\nweight: unknown\natomics: yes");
    }

    void judgesALinkByItsRating_data() {
        QTest::addColumn<bool>("docked");
        QTest::addColumn<QJsonObject>("link");
        QTest::addColumn<double>("rate");
        QTest::addColumn<QString>("id");
        const QJsonObject wide{{"generation", 4}, {"width", 16}};
        QTest::newRow("a slot at its speed") << false << wide << 25.0 << "link-sound";
        QTest::newRow("a slot at a dock's speed") << false << wide << 3.0 << "link-slow";
        QTest::newRow("a dock at its speed") << true << wide << 3.0 << "link-sound";
        QTest::newRow("a dock on a poor cable") << true << QJsonObject() << 0.9 << "link-slow";
        const auto trained = [](int generation, int width) {
            return QJsonObject{{"generation", generation}, {"width", width}, {"maxGeneration", 4}, {"maxWidth", 16}};
        };
        QTest::newRow("a bad riser") << false << trained(1, 1) << 0.2 << "link-narrow";
        QTest::newRow("half the lanes, a generation back") << false << trained(3, 8) << 6.5 << "link-sound";
        QTest::newRow("read while idle") << false << trained(1, 16) << 25.0 << "link-sound";
        QTest::newRow("no rating") << false << QJsonObject() << 0.9 << "link-not-rated";
    }
    void judgesALinkByItsRating() {
        QFETCH(bool, docked);
        QFETCH(QJsonObject, link);
        QFETCH(double, rate);
        const Pc pc("single-gpu");
        for (const auto &[key, value] :
             QList<std::pair<QString, QJsonValue>>{{"docked", docked}, {"link", link}, {"linkGBps", rate}})
            pc.setOnGpu(0, key, value);
        QTEST(measure(pc, true).findings.last().id, "id");
    }

    void whatMayBeADockIsNotCalledSlow() {
        const Gpu gpu{.pci = card, .link = {4, 4, 4, 16}};
        const CopyFigure figure{hostEnd, card, "direct", "one-way", 3'000'000'000, 0, 1, {.elements = 1}};
        QCOMPARE(judgeLink(gpu, {.figures = {figure}})->id, "link-not-rated");
    }

    void blamesOnlyTheGpuAtFault() {
        for (const char *fault : {"peer-copy-flips-bit", "readback-flips-bit", "out-of-memory"}) {
            const Pc pc;
            pc.setOnGpu(0, "faults", QJsonArray{fault});
            QSet<QString> blamed;
            for (const Finding &finding : measure(pc, true).findings) {
                if (finding.status == Status::Fail)
                    blamed += finding.gpu;
            }
            QVERIFY2(blamed == QSet{igpu}, fault);
        }
    }

    void aSpoiltCopyHasNoFigure() {
        const Pc pc;
        pc.setOnGpu(1, "faults", QJsonArray{"peer-copy-flips-bit"});
        const Topology topology = measure(pc, true);
        QCOMPARE(idsOf(topology.findings), "peer-copy-wrong measured-copy-wrong");
        QCOMPARE(routesOf(topology, "one-way", igpu, card), "wrong tandem");
        QCOMPARE(routesOf(topology, "one-way", card, igpu), "runtime tandem");
        QVERIFY(rowsOf(topology, "one-way")[1].last().startsWith("WRONG runtime\n"));
        QCOMPARE(rowsOf(topology, "copies").first().last(), "runtime: WRONG\nTandem: intact");
        QCOMPARE(overviewOf(topology).rows.last().mid(2).join(u'|'), "No|–");
        QVERIFY(csvOf(topology).contains("\"wrong data\""));
    }

    void saysWhyItCouldNotMeasure() {
        const Pc pc;
        pc.set("faults", QJsonArray{"probe-crash"});
        QCOMPARE(cli(pc, {"topology"}).verdict(), "1 probe-crashed");
        pc.reset();
        pc.setOnGpu(1, "faults", QJsonArray{"hidden-from-hip"});
        QCOMPARE(cli(pc, {"topology"}).ids(Status::Warn), "no-hip-device");
        pc.setOnGpu(1, "faults", QJsonArray{"out-of-memory"});
        QCOMPARE(cli(pc, {"topology", "--bandwidth"}).verdict(), "1 gpu-out-of-memory");
        QCOMPARE(cli(Pc("no-amd"), {"topology"}).verdict(), "1 no-amd-gpu");
        QCOMPARE(cli(pc, {"topology", "--out", pc.folder() + "/x.pdf"}).verdict(), "2 export-format-unknown");
        QCOMPARE(cli(pc, {"topology", "--out", pc.folder() + "/no/x.csv"}).verdict(), "2 folder-missing");
    }

    void aNameStaysTextInEveryExport() {
        const Pc pc;
        const QString name = "<b>=1+1";
        pc.setOnGpu(0, "name", name);
        pc.setOnGpu(1, "name", "=cmd|\"显卡\";@x,y");
        for (const char *file : {"out.html", "out.csv", "out.JSON"}) {
            const Ran ran = cli(pc, {"topology", "--bandwidth", "--out", pc.folder() + u'/' + file});
            QCOMPARE(ran.verdict(), "0");
            QVERIFY(ran.errors.contains("GPU 0  <b>=1+1"));
        }

        const QJsonObject json = QJsonDocument::fromJson(pc.read("out.JSON")).object();
        QCOMPARE(json["gpus"][0]["name"], name);
        QCOMPARE(json["simulated"], true);
        QCOMPARE(json["topology"]["pairs"].toArray().size(), 2);

        const QByteArray csv = pc.read("out.csv");
        QVERIFY(csv.startsWith("\xef\xbb\xbfsimulated,from,"));
        QVERIFY(csv.contains(",\"<b>=1+1\",") && csv.contains(",\"'=cmd|\"\"显卡\"\";'@x,y\","));

        QXmlStreamReader page(pc.read("out.html"));
        QSet<QString> tags;
        QStringList texts;
        while (!page.atEnd()) {
            page.readNext();
            if (page.isStartElement())
                tags += page.name().toString();
            if (page.isCharacters())
                texts += page.text().toString();
        }
        QVERIFY2(!page.hasError(), qPrintable(page.errorString()));
        QVERIFY(tags.contains("svg") && tags.contains("table") && !tags.contains("b") && !tags.contains("script"));
        QCOMPARE(texts.count(name), 2);
        QVERIFY(texts.join(u' ').contains("simulated PC"));
        QVERIFY(!pc.read("out.html").contains("http"));
    }
};

TANDEM_TEST(TopologyTest)
#include "topology_test.moc"
