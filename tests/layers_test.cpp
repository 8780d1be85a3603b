#include "tests/runner/runner.h"
#include "tests/support/checks.h"
#include "tests/support/folders.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace tandem;

namespace {

// A folder of core/ includes only those before it.
const QStringList layers{"base",   "env",     "host",   "plan",       "gpu",      "logs",   "fetch",
                         "python", "machine", "launch", "validation", "topology", "ollama", "apps",
                         "models", "setup",   "update", "goals",      "doctor",   "sandbox"};

/// "file: match" for each match in the folder's sources.
QStringList matchesIn(const QString &layer, const QRegularExpression &pattern) {
    QStringList found;
    for (QDirIterator files(sourcePath("core/" + layer), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString text = QString::fromUtf8(bytesOf(files.next()));
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
            found += files.fileName() + ": " + match.captured();
    }
    return found;
}

QRegularExpression includeOutside(const QStringList &allowed) {
    return QRegularExpression("#include \x22(?!core/(" + allowed.join(u'|') + ")/).*");
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void everyFolderHasItsPlace() {
        QStringList sorted = layers;
        sorted.sort();
        QCOMPARE(QDir(sourcePath("core")).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name), sorted);
    }

    void aFolderIncludesOnlyThoseBeforeIt() {
        for (qsizetype i = 0; i < layers.size(); ++i)
            QCOMPARE(matchesIn(layers[i], includeOutside(layers.first(i + 1))).join(u'\n'), "");
        QVERIFY(!matchesIn("plan", includeOutside({"base", "plan"})).isEmpty());
    }

    void theHostAndThePlanNameNoFeature() {
        const QRegularExpression feature("ollama|torch|winget|doctor|(?<![a-z])pip(?![a-z])",
                                         QRegularExpression::CaseInsensitiveOption);
        QCOMPARE((matchesIn("host", feature) + matchesIn("plan", feature)).join(u'\n'), "");
    }
};

TANDEM_TEST(LayersTest)
#include "layers_test.moc"
