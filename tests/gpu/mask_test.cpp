#include "core/gpu/mask.h"
#include "tests/runner/runner.h"

using namespace tandem;

class MaskTest : public QObject {
    Q_OBJECT

private slots:
    void endsAtTheFirstEntryThatIsNoIndex_data() {
        QTest::addColumn<QString>("mask");
        QTest::addColumn<QList<int>>("indices");
        QTest::newRow("in its own order") << "2,0" << QList<int>{2, 0};
        QTest::newRow("one twice") << "1,1,0" << QList<int>{1, 0};
        QTest::newRow("a space") << "0, 1" << QList<int>{0};
        QTest::newRow("a sign") << "-1,0" << QList<int>();
        QTest::newRow("too high") << "0,3,1" << QList<int>{0};
        QTest::newRow("too long for a number") << "99999999999999999999" << QList<int>();
        QTest::newRow("an empty entry") << "0,,1" << QList<int>{0, 1};
    }

    void endsAtTheFirstEntryThatIsNoIndex() {
        QFETCH(QString, mask);
        QTEST(*parseMask(mask, 3), "indices");
    }

    void doesNotJudgeUuids() { QVERIFY(!parseMask("0,GPU-0123456789abcdef", 3)); }
};

TANDEM_TEST(MaskTest)
#include "mask_test.moc"
