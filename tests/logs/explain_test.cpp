#include "core/logs/scanner.h"
#include "tests/logs/samples.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace tandem;

namespace {

const QByteArray noKernel = "RuntimeError: HIP error: invalid device function\n";

Finding only(const QByteArray &text) {
    const Findings findings = explain({.bytes = text})->findings;
    return findings.size() == 1 ? findings.first() : Finding();
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void everyCauseHasASampleSentencesAndSoundRules() {
        QStringList sampled;
        for (const Sample &sample : samplesIn("logs.txt"))
            sampled += sample.expected.split(u' ');
        QStringList ids;
        for (const logs::Cause &cause : logs::allCauses())
            ids += cause.kind->findingId();
        QCOMPARE(QSet(ids.begin(), ids.end()).size(), 46);
        const auto isSound = [](const logs::Sign &sign) {
            return !sign ||
                   ((!sign->pattern || sign->pattern->isValid()) && (!sign->exception || sign->exception->isValid()));
        };
        for (const logs::Cause &cause : logs::allCauses()) {
            QVERIFY2(sampled.contains(cause.kind->findingId()), cause.kind->id);
            QVERIFY2(cause.kind->fix && (!cause.kindWithGpus || cause.kindWithGpus->fix), cause.kind->id);
            for (const QString &id : QString(cause.givesWayTo).split(u'|', Qt::SkipEmptyParts))
                QVERIFY2(ids.contains(id), qPrintable(id));
            for (const logs::Proof &proof : cause.proofs) {
                QVERIFY2(isSound(proof.sign), cause.kind->id);
                QVERIFY2(std::ranges::all_of(proof.conditions, isSound, &logs::Condition::sign), cause.kind->id);
            }
        }
    }

    void findsWordsThatOverlap() {
        std::vector<WordFinder::Found> found;
        WordFinder(alternatives("he|she|hers|a b")).find("uSHErs a \t b", found);
        QString outline;
        for (const WordFinder::Found &one : found)
            outline += QString::number(one.word) + u'@' + QString::number(one.end) + u' ';
        QCOMPARE(outline, "1@4 0@4 2@6 3@12 ");
    }

    void tellsHealthyFromUnknown() {
        QCOMPARE(only("load_tensors: offloaded 33/33 layers to GPU").id, "log-healthy");
        QCOMPARE(only("Milk, eggs, bread").id, "log-not-recognised");
        QCOMPARE(only("").status, Status::Skipped);
        const Finding unknown = only("llama_model_load: loading\nValueError: something new");
        QCOMPARE(unknown.id, "log-not-recognised");
        QCOMPARE(unknown.evidence, "ValueError: something new");
    }

    void showsOnlyTheProvingLinesAndNoPassword() {
        QCOMPARE(only("a\nset HIP_VISIBLE_DEVICES=3\nb\n> \x1b[31mNo HIP GPUs are available\x1b[0m\nc").evidence,
                 "set HIP_VISIBLE_DEVICES=3\nNo HIP GPUs are available");
        QCOMPARE(only("ProxyError: http://me:secret@proxy:80").evidence, "ProxyError: http://****@proxy:80");
    }

    void readsAnEnormousLineWhereverTheCauseLies() {
        for (const qsizetype at : {16'340, 16'384, 65'510, 3'000'000}) {
            const Finding finding = only(QByteArray(at, 'x') + noKernel.trimmed() + QByteArray(100'000, 'y'));
            QCOMPARE(finding.id, "arch-not-in-build");
            QVERIFY(finding.evidence.contains("invalid device function") && finding.evidence.size() < 700);
        }
    }

    void keepsAProofTogetherWhereverTheWindowMoves() {
        const QByteArray notable = "Copying C:\\work\\a.dll\n";
        for (int lines = 2995; lines < 3002; ++lines) {
            QCOMPARE(causesIn(notable.repeated(lines) + "HIP_VISIBLE_DEVICES=3\n" + notable.repeated(3) +
                              "hipErrorNoDevice\n" + notable.repeated(7000)),
                     "gpu-hidden-by-env");
        }
    }

    void readsALogWithZerosOrAddedUtf16() {
        const QByteArray start = "Starting the program, which takes a moment\n";
        QCOMPARE(causesIn(start + QByteArray(5000, '\0') + noKernel), "arch-not-in-build");
        QCOMPARE(causesIn(start.repeated(5) + QByteArray(QStringEncoder(QStringConverter::Utf16LE)(QString(noKernel)))),
                 "arch-not-in-build");
    }

    void refusesBinaryFiles() {
        QByteArray random(100'000, 0);
        QRandomGenerator generator(1);
        std::ranges::generate(random, [&] { return static_cast<char>(generator.generate()); });
        for (const QByteArray &bytes : {random, QByteArray("\xff\xfe" + random), QByteArray(9000, '\0'),
                                        QByteArray::fromHex("89504e470d0a1a0a0000000d49484452"),
                                        bytesOf(QCoreApplication::applicationFilePath()).left(100'000)}) {
            QCOMPARE(causesIn(bytes), "file-not-text");
            QCOMPARE(gpusIn(bytes), "file-not-text");
        }
    }

    void refusesAFilePastTheLimit() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.log"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxLogBytes + 1));
        QCOMPARE(cli({"explain", file.fileName()}).verdict(), "2 file-too-large");
        QCOMPARE(cli({"detect", "--from", file.fileName()}).verdict(), "2 file-too-large");
    }

    void stopsWhenAsked() {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(explain({.bytes = noKernel}, {}, {.stop = stop.get_token()}).error().id, "cancelled");
    }

    void theCommandWorksWithNoSandbox() {
        QCOMPARE(cli({"explain", "-"}, noKernel).verdict(), "1 arch-not-in-build");
        QCOMPARE(cli({"explain", "-"}, "Milk").verdict(), "0");
        QCOMPARE(cli({"explain", "absent.log"}).verdict(), "2 file-unreadable");
        QCOMPARE(cli({"explain"}).verdict(), "2 usage");
        QCOMPARE(cli({"detect", "--from", "-"}, "deviceName = AMD Radeon RX 7800 XT").ofGpus("arch"), "gfx1101");
    }

    void theFixNamesThisPcsGpus() {
        const Ran ran = cli(Pc("strix-halo-7900xtx"), {"explain", "-"}, noKernel);
        const QString fix = ran.json().value("findings")[0]["fix"].toString();
        QVERIFY2(fix.contains("RX 7900 XTX (gfx1100)") && fix.contains("device-gfx1151"), qPrintable(fix));
    }
};

TANDEM_TEST(ExplainTest)
#include "explain_test.moc"
