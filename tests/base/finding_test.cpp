#include "core/base/advice.h"
#include "core/base/language.h"
#include "core/gpu/stack.h"
#include "tests/runner/runner.h"
#include "tests/support/all_kinds.h"
#include "tests/support/checks.h"
#include "tests/support/folders.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTranslator>

using namespace tandem;

namespace {

QString productSource(bool declarations) {
    QString source;
    for (const QString &folder : {sourcePath("app"), sourcePath("core")}) {
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QString path = files.next(); path.endsWith("/findings.h") == declarations)
                source += QString::fromUtf8(bytesOf(path));
        }
    }
    return source;
}

QSet<QString> placeholdersIn(const QString &text) {
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : QRegularExpression(R"(%\d)").globalMatch(text))
        found += match.captured();
    return found;
}

template <typename... Values>
concept MakesDiskFull = requires(Values... values) { Finding::fail(kinds::diskFull, {values...}); };

static_assert(MakesDiskFull<QString, Bytes> && !MakesDiskFull<QString> && !MakesDiskFull<Bytes, QString>);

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
    void everyKindStandsOnceIsUsedAndHasItsArguments() {
        // Not a raw string: moc misreads one that holds a quote.
        const QRegularExpression declared("\\wKind<([^>]*)> (\\w+)\\{\"([^\"]+)\"");
        const QString source = productSource(false);
        QSet<QString> ids;
        for (const QRegularExpressionMatch &match : declared.globalMatch(productSource(true))) {
            const QString name = "kinds::" + match.captured(2);
            const Sentences *kind = sentencesFor(match.captured(3));
            QVERIFY2(kind && !ids.contains(kind->id) && source.contains(QRegularExpression(name + "\\b")),
                     qPrintable(name));
            ids += kind->id;
            const qsizetype count = match.captured(1).split(u',', Qt::SkipEmptyParts).size();
            for (const QString &placeholder : placeholdersIn(QString(kind->message) + kind->fix))
                QVERIFY2(placeholder.mid(1).toInt() <= count, kind->id);
            const bool fails =
                source.contains(QRegularExpression(R"((Finding::fail\(|failure\(result, ))" + name + "\\b"));
            QVERIFY2(!fails || kind->fix || kind->findingId() == kinds::variableChangedSince.findingId(), kind->id);
        }
        QCOMPARE(ids.size(), std::ssize(allSentences()));
    }

    void aHintNamesEveryPlaceholder() {
        const QStringList lines = productSource(true).split(u'\n');
        for (qsizetype i = 1; i < lines.size(); ++i) {
            const QString hint = lines[i - 1].contains("//: ") ? lines[i - 1] : QString();
            QVERIFY2(!lines[i].contains("QT_TRANSLATE_NOOP") || placeholdersIn(hint) == placeholdersIn(lines[i]),
                     qPrintable(lines[i]));
        }
    }

    void aPlaceholderInAnArgumentStaysText() {
        QCOMPARE(Finding::fail(kinds::writeFailed, {QStringLiteral("C:\\50%2"), QStringLiteral("full")}).message(),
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
                const Finding finding = Finding::of(row, Status::Fail, {QStringLiteral("argument")});
                QVERIFY2(!(finding.message() + finding.advice()).contains(forRealPc), row.id);
                QCOMPARE(finding.advice().remove(" --sandbox pc%1"), finding.fix());
                commands += finding.advice() != finding.fix() ? 1 : 0;
            }
            QVERIFY(commands > 20);
        }
        useLanguage("en");
        const Finding quoting = Finding::fail(kinds::fixNotAutomatic, {"id", QStringLiteral("C:\\tandem-cli test")});
        QCOMPARE(quoting.advice(), "C:\\tandem-cli test");
    }

    void aStacksNameFollowsAChangeOfLanguage() {
        const Stack stack{.kind = Stack::Kind::System, .root = "/opt/%1"};
        const Finding finding = Finding::pass(kinds::runtimeListed, {stack.phrase(), 1});
        QCOMPARE(finding.message(), "ROCm in /opt/%1 loads. The number of GPUs that it sees is 1.");
        ShoutingTranslator translator;
        QVERIFY(QCoreApplication::installTranslator(&translator));
        QCOMPARE(finding.message(), "ROCM IN /opt/%1 LOADS. THE NUMBER OF GPUS THAT IT SEES IS 1.");
    }

    void cancellingOutranksFailingAndWarningsDoNotFail() {
        QCOMPARE(outcomeOf({Finding::warn(kinds::windows10, {19045}), Finding::skipped(kinds::noRuntimeYet)}),
                 Outcome::Done);
        QCOMPARE(outcomeOf({Finding::fail(kinds::pipFailed), Finding::pass(kinds::rewired)}), Outcome::Failed);
        QCOMPARE(outcomeOf({Finding::fail(kinds::pipFailed), Finding::cancelled()}), Outcome::Cancelled);
    }
};

TANDEM_TEST(FindingTest)
#include "finding_test.moc"
