#include "hipbackend/compiler.h"
#include "tests/hipbackend/fixture.h"
#include "tests/runner/runner.h"

#include <QTest>

#include <cstring>
#include <elf.h>

using namespace tandem::hip;
using namespace tandem::hip::test;

/// AMD's own libraries, which need no GPU for this.
class HipRealTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY2(QFile::exists(m_runtime), "TANDEM_HIP_LIB_DIR must name a folder with AMD's libamdhip64 and hiprtc");
    }

    void reportsNoDevice_data() {
        QTest::addColumn<QString>("runtime");
        QTest::addColumn<QString>("layout");
        QTest::addColumn<int>("oldestVersion");
        QTest::newRow("HIP 6 or later") << m_runtime << "R0600" << 60000000;
        QTest::newRow("Debian's HIP 5") << "/usr/lib/x86_64-linux-gnu/libamdhip64.so.5" << "R0000" << 50000000;
    }
    void reportsNoDevice() {
        QFETCH(QString, runtime);
        QFETCH(int, oldestVersion);
        Stack stack;
        // For a machine that does have a Radeon.
        stack.environment.insert("HIP_VISIBLE_DEVICES", "-1");
        const Run run = stack.probe({"--runtime", runtime});
        QVERIFY2(run.outline() == "load runtime list devices done", run.output + run.errors);
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.event("runtime")["path"].toString(), runtime);
        QTEST(run.event("runtime")["layout"].toString(), "layout");
        QVERIFY(run.event("runtime")["version"].toInt() >= oldestVersion);
        QCOMPARE(run.event("devices")["count"].toInt(-1), 0);
        QCOMPARE(run.event("devices")["status"].toString(), "hipErrorNoDevice");
    }

    void refusesALibraryThatIsNoRuntime() {
        const Run run = Stack().probe({"--runtime", QString::fromStdString(compilerFile())});
        QCOMPARE(run.outline(), "load error done");
        QVERIFY2(run.event("error")["message"].toString().contains("does not export hipInit"), run.output);
    }

    void compilesTheKernel_data() {
        QTest::addColumn<unsigned>("elfTarget");
        QTest::newRow("gfx1036") << 0x45U;
        QTest::newRow("gfx1100") << 0x41U;
        QTest::newRow("gfx1150") << 0x43U;
        QTest::newRow("gfx1151") << 0x4aU;
        QTest::newRow("gfx1201") << 0x4eU;
    }
    void compilesTheKernel() {
        const std::vector<char> code = Compiler(compilerFile()).compile(checkSource, QTest::currentDataTag());
        Elf64_Ehdr header{};
        QVERIFY(code.size() > sizeof header);
        std::memcpy(&header, code.data(), sizeof header);
        QCOMPARE(std::memcmp(header.e_ident, ELFMAG, SELFMAG), 0);
        QCOMPARE(header.e_machine, EM_AMDGPU);
        QTEST(header.e_flags & 0xffU, "elfTarget");
        QVERIFY(std::string_view(code.data(), code.size()).find("tandemCheck.kd") != std::string_view::npos);
    }

    void passesOnTheCompilersLog() {
        try {
            (void)Compiler(compilerFile()).compile({"bad.hip", "int value = neverDeclared;"}, "gfx1100");
            QFAIL("The source compiled");
        } catch (const Failure &failure) {
            QCOMPARE(failure.code(), 6);
            QVERIFY2(QString(failure.what()).contains("undeclared identifier 'neverDeclared'"), failure.what());
        }
    }

private:
    [[nodiscard]] std::filesystem::path compilerFile() const { return Compiler::beside(m_runtime.toStdString()); }

    QString m_runtime = qEnvironmentVariable("TANDEM_HIP_LIB_DIR") + "/libamdhip64.so";
};

TANDEM_TEST(HipRealTest)
#include "hip_real_test.moc"
