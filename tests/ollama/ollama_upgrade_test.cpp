#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

using namespace tandem;

/// Users keep such files, so these are never made anew: every later release must open them as they are.
class OllamaUpgradeTest : public QObject {
    Q_OBJECT

private slots:
    void pinsOfFormatVersion1HoldAndRollBack_data() {
        QTest::addColumn<QString>("route");
        QTest::newRow("derived models") << "models";
        QTest::newRow("servers") << "servers";
    }
    void pinsOfFormatVersion1HoldAndRollBack() {
        QFETCH(QString, route);
        const Pc pc;
        const QByteArray first = pc.environment();
        const QString stored = sourcePath("tests/ollama/version-1/" + route) + u'/';
        for (const QString file : {"pc.json", "environment.json", "data/journal.jsonl", "data/ollama-made.json",
                                   "ollama/state.json", "drive_c/Users/Demo/AppData/Local/Tandem/ollama-pins.json"})
            pc.write(file, bytesOf(stored + file.section(u'/', -1)));

        const Ran status = cli(pc, {"ollama", "status"});
        QCOMPARE(status.verdict(), "0");
        QCOMPARE(status.ids(Status::Pass).count("ollama-pinned"), 2);
        const OllamaProof proof = proofOf(pc);
        QCOMPARE(proof.models.first().placement.addresses + proof.models.last().placement.addresses,
                 (QStringList{dgpu, igpu}));

        QCOMPARE(cli(pc, {"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(pc.environment(), first);
        QCOMPARE(modelsOf(pc), "gemma4:12b llama3.2:3b llama3.3:70b");
        QVERIFY(ollamaOf(pc.host())->isPortFree(11435) && ollamaOf(pc.host())->isPortFree(11436));
        QVERIFY(!pc.has("data/ollama-made.json") && !pc.has("drive_c/Users/Demo/AppData/Local/Tandem"));
    }
};

TANDEM_TEST(OllamaUpgradeTest)
#include "ollama_upgrade_test.moc"
