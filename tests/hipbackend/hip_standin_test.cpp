#include "tests/hipbackend/fixture.h"
#include "tests/runner/runner.h"

#include <QTest>

using namespace tandem::hip::test;

class HipStandinTest : public QObject {
    Q_OBJECT

private slots:
    void hipInfoListsTheSimulatedGpus() {
        const Run run = Stack().standIn("hipInfo");
        QCOMPARE(run.exitCode, 0);
        const QStringList blocks = QString::fromUtf8(run.output).split(QString(80, '-'));
        QCOMPARE(blocks.size(), 3);
        QCOMPARE(blocks[0], "\n");
        QVERIFY2(blocks[1].startsWith("\ndevice#                           0"
                                      "\nName:                             AMD Radeon(TM) 8060S Graphics"
                                      "\npciBusID:                         197\n"),
                 run.output);
        QVERIFY(blocks[1].contains("\nmultiProcessorCount:              20\n"));
        QVERIFY(blocks[1].contains("\nmajor:                            11\nminor:                            5\n"));
        QVERIFY(blocks[1].contains("\nisIntegrated:                     1\n"));
        QVERIFY(blocks[2].contains("\nisIntegrated:                     0\n"));
        QVERIFY2(blocks[2].endsWith("\ngcnArchName:                      gfx1100"
                                    "\npeers:                            "
                                    "\nnon-peers:                        device#0 device#1 \n"
                                    "\nmemInfo.total:                    23.98 GB"
                                    "\nmemInfo.free:                     23.98 GB (100%)\n"),
                 run.output);
    }

    void hipInfoFailsWithoutAGpu() {
        const Stack stack;
        stack.setPc({});
        const Run run = stack.standIn("hipInfo");
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.errors, "checkHipErrors() HIP API error = 0100 \"no ROCm-capable device is detected\" "
                             "from file <hipInfo.cpp>, line 181.\n");
    }

    void hipInfoNeedsARuntimeBesideIt() {
        const Stack stack;
        QVERIFY(QFile::remove(stack.runtime()));
        const Run run = stack.standIn("hipInfo");
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.errors.contains("no amdhip64 DLL"), run.errors);
    }

    void hipConfigDescribesItsOwnStack() {
        const Stack stack;
        QCOMPARE(stack.standIn("hipconfig", {"--version"}).output, "7.1.51803-d3a86bd04");
        QCOMPARE(stack.standIn("hipconfig", {"--path"}).output, stack.root().toUtf8());
        QCOMPARE(stack.standIn("hipconfig", {"-R"}).output, stack.root().toUtf8());
        QCOMPARE(stack.standIn("hipconfig", {"--platform", "-n"}).output, "amd\n");
        stack.setVersion(7, 16, 1);
        QVERIFY(stack.standIn("hipconfig", {"--full"}).output.startsWith("HIP version: 7.16.1-abc123\n"));
        QCOMPARE(stack.standIn("hipconfig").output, stack.standIn("hipconfig", {"--full"}).output);
        QCOMPARE(stack.standIn("hipconfig", {"--colour"}).exitCode, 1);
    }

    void hipConfigBelievesTheEnvironment() {
        const Stack other;
        other.setVersion(6, 4, 2);
        Stack stack;
        stack.setVersion(7, 16, 1);
        stack.environment.insert("HIP_PATH", other.root());
        QCOMPARE(stack.standIn("hipconfig", {"-p"}).output, other.root().toUtf8());
        QCOMPARE(stack.standIn("hipconfig", {"--rocmpath"}).output, other.root().toUtf8());
        QCOMPARE(stack.standIn("hipconfig", {"-v"}).output, "6.4.2-abc123");
        stack.environment.insert("ROCM_PATH", "D:\\rocm\\");
        QCOMPARE(stack.standIn("hipconfig", {"--rocmpath"}).output, "D:\\rocm\\");
    }

    void compilersCompileNothing() {
        const Stack stack;
        for (const char *name : {"hipcc", "clang", "clang++", "amdclang++"}) {
            const Run version = stack.standIn(name, {"--version"});
            QVERIFY2(version.exitCode == 0 && version.output.contains("Tandem's stand-in"), name);
            const Run build = stack.standIn(name, {"kernel.hip"});
            QVERIFY2(build.exitCode == 1 && build.errors.contains("compiles nothing"), name);
        }
    }

    void refusesAnUnknownName() { QCOMPARE(Stack().standIn("rocminfo").exitCode, 2); }
};

TANDEM_TEST(HipStandinTest)
#include "hip_standin_test.moc"
