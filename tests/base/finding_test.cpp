#include "core/base/advice.h"
#include "core/base/language.h"
#include "core/base/sentences.h"
#include "core/gpu/stack.h"
#include "tests/runner/runner.h"
#include "tests/support/checks.h"
#include "tests/support/folders.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTranslator>

using namespace tandem;

namespace {

// Not a raw string: moc misreads one that holds a quote.
const char *const findingMade = "(Finding::(?:pass|warn|fail|skipped)\\(|failure\\(result, )\"([^\"]+)\"";

QString productSource() {
    QString source;
    for (const QString &folder : {sourcePath("app"), sourcePath("core")}) {
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QString path = files.next(); !path.contains("/base/sentences/"))
                source += QString::fromUtf8(bytesOf(path));
        }
    }
    return source;
}

class ShoutingTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int) const override {
        return QString::fromUtf8(source).toUpper();
    }
};

} // namespace

class FindingTest : public QObject {
    Q_OBJECT

private slots:
    void everyFindingHasSentencesAndEveryFailureAFix() {
        const QRegularExpression made(findingMade);
        int seen = 0;
        for (const QRegularExpressionMatch &match : made.globalMatch(productSource())) {
            const Sentences *row = sentencesFor(match.captured(2));
            QVERIFY2(row, qPrintable(match.captured(2)));
            if (match.captured(1).contains("fail") && match.captured(2) != u"variable-changed-since")
                QVERIFY2(row->fix, row->id);
            ++seen;
        }
        QVERIFY(seen > 100);
    }

    void everyRowIsUsedAndStandsOnce() {
        const QString source = productSource();
        for (const Sentences &row : allSentences()) {
            QVERIFY2(source.contains(u'"' + QString(row.id) + u'"'), row.id);
            QVERIFY2(sentencesFor(row.id) == &row, row.id);
        }
    }

    void aPlaceholderInAnArgumentStaysText() {
        QCOMPARE(Finding::fail("write-failed", {QStringLiteral("C:\\50%2"), QStringLiteral("full")}).message(),
                 "C:\\50%2 could not be written: full");
    }

    void adviceNamesTheSandboxInEveryCommandAndLanguage() {
        const auto restore = qScopeGuard([] {
            aimAdviceAt({});
            useLanguage("en");
        });
        aimAdviceAt("pc%1");
        const QRegularExpression forRealPc("tandem-cli (?!--sandbox pc%1 [a-z]|--help|help |sandbox create)");
        for (const QString &code : languageCodes()) {
            useLanguage(code);
            int commands = 0;
            for (const Sentences &row : allSentences()) {
                const Finding finding = Finding::fail(row.id, {QStringLiteral("argument")});
                QVERIFY2(!(finding.message() + finding.advice()).contains(forRealPc), row.id);
                QCOMPARE(finding.advice().remove(" --sandbox pc%1"), finding.fix());
                commands += finding.advice() != finding.fix() ? 1 : 0;
            }
            QVERIFY(commands > 20);
        }
        useLanguage("en");
        const Finding quoting = Finding::fail("fix-not-automatic", {1, QStringLiteral("C:\\tandem-cli test")});
        QCOMPARE(quoting.advice(), "C:\\tandem-cli test");
    }

    void aStacksNameFollowsAChangeOfLanguage() {
        const Stack stack{.kind = Stack::Kind::System, .root = "/opt/%1"};
        const Finding finding = Finding::pass("runtime-listed", {stack.phrase(), 1});
        QCOMPARE(finding.message(), "GPUs listed by ROCm in /opt/%1: 1.");
        ShoutingTranslator translator;
        QVERIFY(QCoreApplication::installTranslator(&translator));
        QCOMPARE(finding.message(), "GPUS LISTED BY ROCM IN /opt/%1: 1.");
    }

    void cancellingOutranksFailingAndWarningsDoNotFail() {
        QCOMPARE(outcomeOf({Finding::warn("windows-10"), Finding::skipped("no-runtime-yet")}), Outcome::Done);
        QCOMPARE(outcomeOf({Finding::fail("pip-failed"), Finding::pass("rewired")}), Outcome::Failed);
        QCOMPARE(outcomeOf({Finding::fail("pip-failed"), Finding::cancelled()}), Outcome::Cancelled);
    }
};

TANDEM_TEST(FindingTest)
#include "finding_test.moc"
