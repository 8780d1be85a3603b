#include "core/gpu/catalogue.h"
#include "core/gpu/probe_client.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/folders.h"

using namespace tandem;

/// AMD's own runtime, compiler and headers, none of which needs a GPU for this.
class RealRocmTest : public QObject {
    Q_OBJECT

    QString m_folder = qEnvironmentVariable("TANDEM_HIP_LIB_DIR");
    Stack m_stack{.kind = Stack::Kind::System, .runtime = m_folder + "/libamdhip64.so"};
    std::unique_ptr<Host> m_host = realHost(binFolder());

private slots:
    void initTestCase() { QVERIFY2(QFile::exists(m_stack.runtime), "TANDEM_HIP_LIB_DIR must name AMD's libraries"); }

    void compilesTheKernelsForTheCatalogue_data() {
        QTest::addColumn<QString>("failure");
        QSet<QString> archs;
        for (const Catalogue::Model &model : catalogue().models)
            archs += model.arch;
        QVERIFY(archs.size() > 20);
        // It is newer than ROCm 6.3, whose compiler crashes on what it does not know.
        for (const QString &arch : std::as_const(archs))
            QTest::newRow(qPrintable(arch)) << (arch == u"gfx1153" ? "compiler-crashed" : "");
    }
    void compilesTheKernelsForTheCatalogue() {
        const Result<> compiled = compileKernels(*m_host, m_stack, QTest::currentDataTag(), {});
        QTEST(compiled ? QString() : compiled.error().id, "failure");
    }

    void compilesTheCheckProgram() {
        const QTemporaryDir folder;
        const QString source = sourcePath("resources/hip/check_program.hip");
        const Ran ran = runProgram("clang-15", {"--driver-mode=g++", "-O2", "--offload-arch=gfx1030", "--hip-link",
                                                "--rocm-path=/usr", "--hip-version=5.2.0",
                                                "--hip-device-lib-path=/usr/lib/x86_64-linux-gnu/amdgcn/bitcode",
                                                "-lamdhip64", "-x", "hip", source, "-o", folder.filePath("program")});
        QVERIFY2(ran.status == 0, ran.errors);
        const Ran program = runProgram("/usr/bin/env", {"HIP_VISIBLE_DEVICES=-1", folder.filePath("program")});
        QCOMPARE(program.status, 1);
        QVERIFY2(program.output.startsWith("hipDeviceGetPCIBusId: "), program.output + program.errors);
    }

    void findsTheRuntimeOfALinuxPc() {
        qputenv("ROCM_PATH", QFile::encodeName(m_folder + "/.."));
        const Result<Machine> machine = survey(*m_host, {}, Part::Runtimes, {});
        QVERIFY(machine && !machine->stacks.isEmpty());
        const Stack &first = machine->stacks.first();
        QVERIFY(!first.failure);
        QCOMPARE(first.loadedRuntime, QFileInfo(m_stack.runtime).canonicalFilePath());
        QVERIFY(compileKernels(*m_host, first, "gfx1100", {}));
    }
};

TANDEM_TEST(RealRocmTest)
#include "real_rocm_test.moc"
