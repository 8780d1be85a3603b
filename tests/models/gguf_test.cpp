#include "core/models/gguf.h"
#include "tests/models/support.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"

#include <QBuffer>
#include <QtEndian>

using namespace tandem;

namespace {

/// These bytes and then zeros, as many as are asked for.
class EndlessFile : public QIODevice {
public:
    explicit EndlessFile(QByteArray start) : m_start(std::move(start)) { QIODevice::open(ReadOnly | Unbuffered); }
    [[nodiscard]] qint64 size() const override { return 40 * gigabyte; }

    qint64 given = 0;

protected:
    qint64 readData(char *data, qint64 count) override {
        std::ranges::copy(m_start.mid(pos(), count).leftJustified(count, '\0'), data);
        given += count;
        return count;
    }
    qint64 writeData(const char * /*data*/, qint64 /*count*/) override { return -1; }

private:
    QByteArray m_start;
};

QByteArray inBytes(quint64 number, qsizetype count = 8) {
    QByteArray bytes(8, '\0');
    qToLittleEndian(number, bytes.data());
    return bytes.left(count);
}

QString refusalOf(QByteArray bytes) {
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    const Result<models::Shape> shape = models::readGguf(file, bytes.size(), "it.gguf");
    return shape ? QString() : shape.error().id;
}

} // namespace

class GgufTest : public QObject {
    Q_OBJECT

    // llama.cpp's own library wrote it: two layers, two experts, and four tensors of 16 bytes.
    QByteArray m_sound = bytesOf(sourcePath("tests/logs/fuzz/seed.gguf"));

private slots:
    void findsWhereTheBytesAre() {
        QBuffer file(&m_sound);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Result<models::Shape> shape = models::readGguf(file, m_sound.size(), "it.gguf");
        QVERIFY(shape && shape->layers.size() == 3);
        QCOMPARE((QList{shape->inputBytes, shape->layers[0].dense, shape->layers[1].experts, shape->layers[2].dense}),
                 QList<qint64>(4, 16));
        QCOMPARE(shape->expertShare, 0.5);
        QCOMPARE(shape->trainedContext, 64);
    }

    void aFileThatIsCutAnywhereSaysSo() const {
        constexpr qsizetype finalPadding = 16;
        for (qsizetype size = 4; size < m_sound.size() - finalPadding; ++size)
            QCOMPARE(refusalOf(m_sound.left(size)), "model-cut");
    }

    void otherFilesAreNamedForWhatTheyAre() const {
        for (const char *start : {"", "GG", "<!DOCTYPE html>", "version https://git-lfs.github.com/spec/v1"})
            QCOMPARE(refusalOf(start), "model-foreign");
        QCOMPARE(refusalOf(QByteArray(m_sound).replace("ggml.tokens", "ggml.others")), "model-not-for-chat");
    }

    void hostileHeadersAreRefusedAfterLittleReading_data() {
        QTest::addColumn<QByteArray>("header");
        const QByteArray start = "GGUF" + inBytes(3, 4);
        const QByteArray oneKey = start + inBytes(0) + inBytes(1) + inBytes(1) + "k";
        constexpr quint64 huge = ~quint64{0};
        QTest::newRow("version") << "GGUF" + inBytes(99, 4);
        QTest::newRow("tensors") << start + inBytes(huge);
        QTest::newRow("keys") << start + inBytes(0) + inBytes(huge);
        QTest::newRow("a long key") << start + inBytes(0) + inBytes(1) + inBytes(huge);
        QTest::newRow("a long text") << oneKey + inBytes(8, 4) + inBytes(30 * gigabyte);
        QTest::newRow("a long list") << oneKey + inBytes(9, 4) + inBytes(10, 4) + inBytes(huge / 4);
        QTest::newRow("lists in a list") << oneKey + inBytes(9, 4) + inBytes(9, 4) + inBytes(1);
        QTest::newRow("a tensor's size") << start + inBytes(1) + inBytes(0) + inBytes(1) + "t" + inBytes(2, 4) +
                                                inBytes(huge) + inBytes(huge);
    }
    void hostileHeadersAreRefusedAfterLittleReading() {
        QFETCH(QByteArray, header);
        EndlessFile file(header);
        const Result<models::Shape> shape = models::readGguf(file, file.size(), "it.gguf");
        QVERIFY(!shape && shape.error().message().contains("it.gguf"));
        QCOMPARE(shape.error().id, "model-malformed");
        QVERIFY(file.given < 1 << 20);
    }

    void aLargeModelsWeightsAreNotRead() {
        EndlessFile file(sandbox::hollowModel(39 * gigabyte, 80, 0));
        const Result<models::Shape> shape = models::readGguf(file, file.size(), "it.gguf");
        QVERIFY(shape && qAbs(shape->bytes() - 39 * gigabyte) < 1000);
        QVERIFY(file.given < 1 << 20);
    }
};

TANDEM_TEST(GgufTest)
#include "gguf_test.moc"
