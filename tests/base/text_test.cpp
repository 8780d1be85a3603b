#include "core/base/log.h"
#include "core/base/text.h"
#include "tests/runner/runner.h"
#include "tests/support/checks.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace tandem;

class TextTest : public QObject {
    Q_OBJECT

    QString saved(const QByteArray &bytes) {
        QFile file(m_folder.filePath("文本.txt"));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }

    QTemporaryDir m_folder;

private slots:
    void readsEveryUnicodeForm() {
        const QString text = "Name: AMD Radeon™ 显卡\r\nsecond line";
        using Encoding = QStringConverter::Encoding;
        for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16LE, Encoding::Utf16BE, Encoding::Utf32LE})
            QCOMPARE(*readTextFile(saved(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text))), text);
        QCOMPARE(*readTextFile(saved(text.toUtf8()), Unicode::Required), text);
        for (const Encoding encoding : {Encoding::Utf16LE, Encoding::Utf16BE})
            QVERIFY(readTextFile(saved(QStringEncoder(encoding)(text))).error().fix().contains("UTF-8"));
    }

    void keepsTheAsciiOfACodePage() {
        const QStringList lines = splitLines(decodeText("C:\\Users\\Ren\xe9> hipInfo\r\ndevice# 0"));
        QVERIFY(lines.first().endsWith("> hipInfo"));
        QCOMPARE(lines.last(), "device# 0");
        QVERIFY(readTextFile(saved("Ren\xe9 Dupont"))->endsWith(" Dupont"));
        QVERIFY(readTextFile(saved("Ren\xe9 Dupont"), Unicode::Required).error().fix().contains("UTF-8"));
    }

    void splitsAtEveryLineEndAndDropsColour() {
        QCOMPARE(splitLines("a\r\nb\rc\n\x1b[31md\x1b[0m"), (QStringList{"a", "b", "c", "d"}));
    }

    void namesWhatIsWrongWithAFile() {
        QCOMPARE(readTextFile(m_folder.path()).error().id, "file-is-folder");
        QCOMPARE(readTextFile(m_folder.filePath("absent")).error().id, "file-unreadable");
        QCOMPARE(readTextFile(saved(QByteArray::fromHex("89504e470d0a1a0a0000000d49484452"))).error().id,
                 "file-not-text");
        QCOMPARE(*readFile(saved("1234"), 4), "1234");
        QCOMPARE(readFile(saved("12345"), 4).error().id, "file-too-large");
    }

    void theLogRotatesAndHoldsNoPassword() {
        const QString folder = m_folder.filePath("日志");
        openLog(folder);
        for (int i = 0; i < 12; ++i)
            logLine(QString(1'000'000, u'x'));
        logLine("pip --index-url https://me:secret@mirror.example/simple");
        closeLog();
        QCOMPARE(QDir(folder + "/logs").entryList(QDir::Files).size(), 4);
        QVERIFY(bytesOf(folder + "/logs/tandem.log").contains("https://****@mirror.example/simple"));
    }
};

TANDEM_TEST(TextTest)
#include "text_test.moc"
