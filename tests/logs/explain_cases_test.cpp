#include "tests/logs/samples.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/folders.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace tandem;

namespace {

// Qt for Windows has no code page but the system's, so Python writes these.
const char *const writeCodePages = "import pathlib, sys\n"
                                   "for file in list(pathlib.Path(sys.argv[1]).iterdir()):\n"
                                   "    text = file.read_bytes().decode()\n"
                                   "    for page in ('cp936', 'cp932', 'cp949', 'cp1252'):\n"
                                   "        file.with_suffix('.' + page).write_bytes(text.encode(page, 'replace'))\n";

QString around(const QString &text, const QString &before, const QString &after = {}) {
    QStringList lines = QString(text).remove(u'\r').split(u'\n');
    for (QString &line : lines)
        line = before + line + after;
    return lines.join(u'\n');
}

// Its folder's name has characters whose second byte is a backslash, a bar or a letter in the code pages.
QString withLocalPrompt(const QString &text) {
    return around(text, "PS C:\\Users\\表ポ能똠> ");
}

QByteArray otherOutput(qsizetype size) {
    const QByteArray lines = "llama_model_loader: - kv  12:   general.name str = Example\n"
                             "[GIN] 2026/01/02 - 10:00:00 | 200 |  41.2µs | 127.0.0.1 | GET \"/api/tags\"\n"
                             " 45%|####5     | 9/20 [00:03<00:04, 2.61it/s]\r\n"
                             "Copying C:\\work\\build\\example.dll\n"
                             "........................................\n"
                             "step 1200: loss 0.4312, learning rate 0.0001\n";
    return lines.repeated(size / lines.size());
}

} // namespace

class ExplainCasesTest : public QObject {
    Q_OBJECT

    struct Case {
        QString name;
        QString text;
        QString expected;
        QString (*read)(const QByteArray &) = nullptr;
    };

    QList<Case> m_cases;
    QTemporaryDir m_folder;

    void check(const Case &one, const QByteArray &bytes, const QString &form) {
        const QString found = one.read(bytes);
        QVERIFY2(found == one.expected, qPrintable(one.name + ", " + form + ": " + found));
    }

    void addOwn(const QString &file, QString (*read)(const QByteArray &)) {
        for (const Sample &sample : samplesIn(file))
            m_cases += Case{sample.name, QString::fromUtf8(sample.text), sample.expected, read};
    }

    void addPublic(const QString &folder) {
        const QJsonDocument expected = QJsonDocument::fromJson(bytesOf(folder + "/expected.json"));
        const auto textOf = [&folder](const QString &name) { return QString::fromUtf8(bytesOf(folder + u'/' + name)); };
        for (const QString &name : expected["logs"].toObject().keys()) {
            QStringList causes = expected["logs"][name]["causes"].toVariant().toStringList();
            causes.sort();
            m_cases += Case{name, textOf(name), causes.join(u' '), causesIn};
        }
        for (const QString &name : expected["gpus"].toObject().keys()) {
            QStringList gpus;
            for (const QJsonValue gpu : expected["gpus"][name]["gpus"].toArray())
                gpus += gpu["name"].toString() + ", " + gpu["arch"].toString("-") + ", " + gpu["kind"].toString();
            m_cases += Case{name, textOf(name), gpus.join("; "), gpusIn};
        }
    }

private slots:
    void initTestCase() {
        addOwn("logs.txt", causesIn);
        addOwn("listings.txt", gpusIn);
        const qsizetype own = m_cases.size();
        for (const QString &folder : casesFolders())
            addPublic(folder);
        QVERIFY(own > 100 && (casesFolder().isEmpty() || m_cases.size() > own));
    }

    void asWritten() {
        for (const Case &one : std::as_const(m_cases))
            check(one, one.text.toUtf8(), "as written");
    }

    void inEveryUnicodeForm() {
        using Flag = QStringConverter::Flag;
        for (const Case &one : std::as_const(m_cases)) {
            for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
                check(one, QStringEncoder(encoding, Flag::WriteBom)(one.text),
                      QStringConverter::nameForEncoding(encoding));
            for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
                QCOMPARE(one.read(QStringEncoder(encoding)(one.text)), "file-not-text");
        }
    }

    void inCodePages() {
        for (qsizetype i = 0; i < 2 * m_cases.size(); ++i) {
            QFile file(m_folder.filePath(QString::number(i)));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write((i % 2 == 0 ? m_cases[i / 2].text : withLocalPrompt(m_cases[i / 2].text)).toUtf8());
        }
        const QString python = realHost(binFolder())->pythonCandidates().value(0);
        const Ran ran = runProgram(python, {"-c", writeCodePages, m_folder.path()});
        QVERIFY2(ran.status == 0, ran.errors);
        for (qsizetype i = 0; i < 2 * m_cases.size(); ++i) {
            for (const QString page : {"cp936", "cp932", "cp949", "cp1252"})
                check(m_cases[i / 2], bytesOf(m_folder.filePath(QString::number(i) + u'.' + page)), page);
        }
    }

    void decorated() {
        const QList<std::pair<QString, QString>> decorations{{"", "\r"},
                                                             {"\x1b[1;31m", "\x1b[0m\x1b[K"},
                                                             {"> ", ""},
                                                             {"> > ", "\r"},
                                                             {"\"", "\""},
                                                             {"'", "'"},
                                                             {"`", "`"},
                                                             {"“", "”"},
                                                             {"(venv) C:\\My Work>", ""},
                                                             {"PS C:\\Users\\张伟> ", ""},
                                                             {"$ ", ""},
                                                             {">>> ", "\n"},
                                                             {"me@box:~/work$ ", ""}};
        for (const Case &one : std::as_const(m_cases)) {
            check(one, around(one.text, {}).replace(u'\n', u'\r').toUtf8(), "carriage returns");
            check(one, QString(one.text).replace(u' ', QChar::Nbsp).toUtf8(), "no-break spaces");
            for (const auto &[before, after] : decorations)
                check(one, around(one.text, before, after).toUtf8(), before + after);
        }
    }

    // Enough for the scanner's window to move on several times. The benchmark tries every case in 50 MB.
    void insideOtherOutput() {
        const QByteArray other = otherOutput(1'200'000);
        const QByteArray less = otherOutput(20'000);
        for (qsizetype i = 0; i < m_cases.size(); ++i) {
            const QByteArray &padding = i % 20 == 0 ? other : less;
            check(m_cases[i], padding + m_cases[i].text.toUtf8() + '\n' + padding, "inside other output");
        }
    }

    void inside50Megabytes() {
        const QByteArray half = otherOutput(25'000'000);
        for (const Case &one : {m_cases.first(), m_cases.last()})
            check(one, half + one.text.toUtf8() + '\n' + half, "inside 50 MB");
    }
};

TANDEM_TEST(ExplainCasesTest)
#include "explain_cases_test.moc"
