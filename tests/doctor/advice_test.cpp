#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/faults.h"

#include <QRegularExpression>

using namespace tandem;

namespace {

QList<QJsonObject> troublesIn(const Ran &ran) {
    QList<QJsonObject> troubles;
    for (const QJsonValue finding : ran.json().value("findings").toArray()) {
        if (finding["status"] == "warn" || finding["status"] == "fail")
            troubles += finding.toObject();
    }
    return troubles;
}

QStringList commandIn(const QJsonObject &finding) {
    static const QRegularExpression quoted("\x22tandem-cli ([^\x22]+)\x22");
    return quoted.match(finding["fix"].toString()).captured(1).split(u' ', Qt::SkipEmptyParts);
}

} // namespace

/// Whatever command the doctor advises is run, on every fault of faults.json.
class AdviceTest : public QObject {
    Q_OBJECT

    // This advice is for one program at a time, and changes nothing. It must work on a PC that is not set up too.
    static void checkRun(const Pc &pc, const QStringList &advised) {
        const QString pci = advised.value(2, cli(pc, {"detect"}).ofGpus("pci").section(u' ', -1));
        const Ran ran = cli(pc, {"run", "--gpu", pci, "--", builtProgram("tandem-cli"), "--version"});
        QVERIFY2(ran.verdict() == "0", ran.errors);
        QCOMPARE(ran.ofGpus("pci"), pci);
    }

    int m_followed = 0;

private slots:
    void theFindingGoes_data() {
        QTest::addColumn<QString>("fault");
        for (const Json &row : faultTable().at("faults")) {
            // ROCm's own tests need a real venv, so repair_test follows that advice.
            if (!QStringList{"", "warn rocm-sdk-failed"}.contains(textOf(row, "troubles")))
                QTest::newRow(qPrintable(textOf(row, "name"))) << textOf(row, "name");
        }
    }

    void theFindingGoes() {
        QFETCH(QString, fault);
        const Json profile = profileWith(fault);
        for (const QJsonObject &trouble : troublesIn(cli(*pcOf(profile), {"diagnose"}))) {
            const QStringList command = commandIn(trouble);
            if (command.isEmpty())
                continue;
            ++m_followed;
            const std::unique_ptr<Pc> pc = pcOf(profile);
            if (command.first() == u"run") {
                checkRun(*pc, command);
                continue;
            }
            const bool asks = !QStringList{"detect", "validate"}.contains(command.first());
            const Ran ran = cli(*pc, asks ? command + QStringList{"--yes"} : command);
            QVERIFY2(ran.status == 0, qPrintable(command.join(u' ') + ": " + ran.errors.right(900)));
            for (const QJsonObject &left : troublesIn(cli(*pc, {"diagnose"})))
                QVERIFY2(left["id"] != trouble["id"],
                         qPrintable(command.join(u' ') + ": " + left["message"].toString()));
        }
    }

    void cleanupTestCase() { QVERIFY2(m_followed >= 15, qPrintable(QString::number(m_followed))); }
};

TANDEM_TEST(AdviceTest)
#include "advice_test.moc"
