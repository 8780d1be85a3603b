#include "core/base/json.h"
#include "tests/logs/samples.h"
#include "tests/runner/runner.h"

#include <QDir>

using namespace tandem;

namespace {

enum class Wrap { AsAConsole, Trimmed, BetweenWords };

QString wrapped(const QString &text, qsizetype width, Wrap wrap) {
    QStringList lines;
    for (QString line : QString(text).remove(u'\r').split(u'\n')) {
        while (line.size() > width) {
            const qsizetype space = wrap == Wrap::BetweenWords ? line.lastIndexOf(u' ', width) : -1;
            const bool isAtSpace = space > 0 && !line.left(space).trimmed().isEmpty();
            lines += line.left(isAtSpace ? space : width);
            line.remove(0, isAtSpace ? space + 1 : width);
        }
        lines += line;
    }
    for (QString &line : lines) {
        while (wrap != Wrap::AsAConsole && line.endsWith(u' '))
            line.chop(1);
    }
    return lines.join("\r\n");
}

QString verdictOn(const QByteArray &text) {
    const QString causes = causesIn(text);
    return causes.isEmpty() ? explain({.bytes = text})->findings.first().id : causes;
}

} // namespace

/// Logs and listings that a console has wrapped, or that were saved inside JSON.
class WrappedTextTest : public QObject {
    Q_OBJECT

    static QList<Sample> casesOf(const QString &samples, const QString &folder) {
        QList<Sample> cases = samplesIn(samples);
        for (const QString &top : casesFolders()) {
            for (const QFileInfo &file : QDir(top + folder).entryInfoList(QDir::Files))
                cases += Sample{file.fileName(), {}, bytesOf(file.filePath())};
        }
        return cases;
    }

    struct Tally {
        int right = 0;
        int refused = 0;
        QStringList wrong;
    };

    static Tally tallyOf(const QList<Sample> &cases, QString (*read)(const QByteArray &), const QString &refusal) {
        QFETCH(int, wrap);
        Tally tally;
        for (const Sample &one : cases) {
            const QString expected = read(one.text);
            for (const qsizetype width : {40, 53, 60, 72, 79, 80, 97, 100, 120, 132, 157, 200}) {
                const QString found =
                    read(wrapped(QString::fromUtf8(one.text), width, static_cast<Wrap>(wrap)).toUtf8());
                if (found == expected)
                    ++tally.right;
                else if (found == refusal)
                    ++tally.refused;
                else
                    tally.wrong += one.name + " at " + QString::number(width) + ": " + found + " != " + expected;
            }
        }
        qInfo() << tally.right << "right," << tally.refused << "refused," << tally.wrong.size() << "otherwise";
        return tally;
    }

    static void addWraps() {
        QTest::addColumn<int>("wrap");
        QTest::newRow("as a console") << static_cast<int>(Wrap::AsAConsole);
        QTest::newRow("copied from one") << static_cast<int>(Wrap::Trimmed);
        QTest::newRow("between words") << static_cast<int>(Wrap::BetweenWords);
    }

    QList<Sample> m_logs = casesOf("logs.txt", "/logs");
    QList<Sample> m_listings = casesOf("listings.txt", "/gpus");

private slots:
    void aListingIsRightOrRefused_data() { addWraps(); }
    void aListingIsRightOrRefused() {
        const Tally tally = tallyOf(m_listings, gpusIn, "listing-not-recognised");
        // An editor's line end can hide a space in the middle of a name, which nothing in a short text betrays.
        QFETCH(int, wrap);
        const int allowed = static_cast<Wrap>(wrap) == Wrap::BetweenWords ? tally.right / 200 : 0;
        QVERIFY2(tally.wrong.size() <= allowed, qPrintable(tally.wrong.join(u'\n')));
        QVERIFY(tally.right > 5 * tally.refused);
    }

    void aFailingLogIsNeverHealthy_data() { addWraps(); }
    void aFailingLogIsNeverHealthy() {
        const Tally tally = tallyOf(m_logs, verdictOn, "log-not-recognised");
        QCOMPARE(tally.wrong.filter(": log-healthy"), QStringList());
        QFETCH(int, wrap);
        // Seven misreadings are of the project's own samples, so they are there without the public cases too.
        const int allowed = std::max(7, tally.right / (static_cast<Wrap>(wrap) == Wrap::BetweenWords ? 60 : 300));
        QVERIFY2(tally.wrong.size() <= allowed, qPrintable(tally.wrong.join(u'\n')));
        QVERIFY(tally.right > 15 * tally.refused);
    }

    void textInsideJsonReadsTheSame() {
        for (const auto &[cases, read] : {std::pair{m_logs, &verdictOn}, std::pair{m_listings, &gpusIn}}) {
            for (const Sample &one : cases) {
                const QString text = QString::fromUtf8(one.text) + u'\n';
                QByteArray docker;
                for (const QString &line : text.split(u'\n'))
                    docker += dumpJson({{"log", line + u'\n'}, {"stream", "stderr"}, {"time", "2026-01-02T10:00:00Z"}});
                for (const QByteArray &json : {docker, dumpJson(Json(text)), dumpJson({{"output", text}})})
                    QVERIFY2(read(json) == read(one.text), qPrintable(one.name + ": " + read(json)));
            }
        }
    }

    void aLongLineOfJsonIsReadWholeUpToItsLimit() {
        const QString filler = QString("Copying a file\n").repeated(20000);
        QCOMPARE(causesIn(dumpJson(Json(filler + "HIP error: invalid device function\n" + filler))),
                 "arch-not-in-build");
        QCOMPARE(causesIn(dumpJson(Json(filler.repeated(30)))), "file-too-large");
        QCOMPARE(causesIn("HIP error: invalid device function " + QByteArray(R"("a" )").repeated(3'000'000)),
                 "arch-not-in-build");
    }

    void healthNeedsASignOfSuccess() {
        QCOMPARE(verdictOn("llama_model_load: loading\nggml_cuda_init: found 1 ROCm devices"), "log-not-recognised");
        QCOMPARE(verdictOn("load_tensors: offloaded 0/33 layers to GPU"), "log-not-recognised");
        QCOMPARE(verdictOn("Successfully installed rocm-10.2.0"), "log-healthy");
    }
};

TANDEM_TEST(WrappedTextTest)
#include "wrapped_text_test.moc"
