#include "core/gpu/listing/listing.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace tandem;

namespace {

const QString listing = R"(device#                           0
Name:                             AMD Radeon(TM) 890M Graphics
pciBusID:                         197
pciDeviceID:                      0
totalGlobalMem:                   13.11 GB
isIntegrated:                     1
gcnArchName:                      gfx1150
non-peers:                        device#0 device#1

device#                           1
Name:                             AMD Radeon RX 9070 XT
pciBusID:                         5
pciDeviceID:                      0
totalGlobalMem:                   15.92 GB
isIntegrated:                     0
gcnArchName:                      gfx1201:sramecc-:xnack-
)";
const QString both = "gfx1150 integrated 0000:c5:00.0, gfx1201 discrete 0000:05:00.0";

QString edited(const QString &pattern, const QString &replacement) {
    return QString(listing).replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), replacement);
}

} // namespace

class HipInfoTest : public QObject {
    Q_OBJECT

private slots:
    void readsAListing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("gpus");
        QTest::newRow("clean") << listing << both;
        QTest::newRow("with prompts") << "PS C:\\Users\\张伟> hipInfo\r\n" + listing + "PS C:\\> " << both;
        QTest::newRow("quoted in a mail") << edited("^", "> ") << both;
        QTest::newRow("time stamps") << edited("^", "12:00:01 ") << both;
        QTest::newRow("no-break spaces") << edited(" {2,}", QString(2, QChar::Nbsp)) << both;
        QTest::newRow("collapsed spaces") << edited(" +", " ") << both;
        QTest::newRow("pasted twice") << listing + listing << both;
        QTest::newRow("no device lines") << edited("^device#.*", "") << both;
        QTest::newRow("no architecture lines") << edited("^gcn.*", "") << both;
        QTest::newRow("a runtime that never sets the flag") << edited("(isIntegrated: +)1", "\\10") << both;
        QTest::newRow("twins without addresses") << "Name: AMD Radeon AI PRO R9700\ngcnArchName: gfx1201\nName: AMD "
                                                    "Radeon AI PRO R9700\ngcnArchName: gfx1201"
                                                 << "gfx1201 discrete , gfx1201 discrete ";
        QTest::newRow("a name that settles nothing") << "device# 0\nName: AMD Radeon(TM) Graphics" << " integrated ";
        QTest::newRow("another maker") << "device# 0\nName: NVIDIA GeForce RTX 4090\npciBusID: 1" << "";
        QTest::newRow("no device") << R"(checkHipErrors() HIP API error = 0100 "no ROCm-capable device")" << "";
        QTest::newRow("other text") << "Name: Ada\nName: Grace" << "listing-not-recognised";
    }
    void readsAListing() {
        QFETCH(QString, text);
        const Result<QList<Gpu>> gpus = parseListing(text);
        QStringList found;
        for (const Gpu &gpu : gpus ? *gpus : QList<Gpu>())
            found += gpu.arch + u' ' + kindId(gpu.kind) + u' ' + gpu.pci;
        QTEST(gpus ? found.join(", ") : gpus.error().id, "gpus");
    }

    void takesUtf16OnStandardInput() {
        const QByteArray bytes = QStringEncoder(QStringConverter::Utf16LE,
                                                QStringConverter::Flag::WriteBom)(edited("\n", "\r\n") + "道 \x1a");
        const Ran ran = cli(Pc("no-amd"), {"detect", "--from", "-"}, bytes);
        QCOMPARE(ran.verdict(), "0");
        QCOMPARE(ran.ofGpus("arch"), "gfx1150 gfx1201");
    }

    void agreesWithPublicReports() {
        if (casesFolder().isEmpty())
            QSKIP("TANDEM_CASES is not set.");
        const QJsonObject cases = QJsonDocument::fromJson(bytesOf(casesFolder() + "/expected.json"))["gpus"].toObject();
        const Pc pc("no-amd");
        int listings = 0;
        for (const QString &name : cases.keys()) {
            const QString file = casesFolder() + u'/' + name;
            const Ran ran = cli(pc, {"detect", "--from", file});
            QJsonArray found;
            for (const QJsonValue gpu : ran.json().value("gpus").toArray())
                found += QJsonObject{{"name", gpu["name"]}, {"arch", gpu["arch"]}, {"kind", gpu["kind"]}};
            QCOMPARE(ran.verdict(), "0");
            QCOMPARE(found, cases[name]["gpus"].toArray());
            ++listings;
        }
        QVERIFY(listings > 0);
    }
};

TANDEM_TEST(HipInfoTest)
#include "hipinfo_test.moc"
