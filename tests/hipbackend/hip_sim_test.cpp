#include "hipbackend/buffer.h"
#include "hipbackend/compiler.h"
#include "hipbackend/copies/staged_copy.h"
#include "hipbackend/module.h"
#include "hipbackend/os/system.h"
#include "tests/hipbackend/fixture.h"
#include "tests/runner/runner.h"

#include <QTest>

using namespace tandem::hip;
using namespace tandem::hip::test;

namespace {

using Words = std::vector<unsigned>;

/// The code of the Failure that this throws, or 0.
template <typename Action>
int statusOf(Action action) {
    try {
        action();
    } catch (const Failure &failure) {
        return failure.code();
    }
    return 0;
}

} // namespace

/// The simulator must refuse what a GPU would refuse, or it would hide the probe's mistakes.
class HipSimTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // The variable passes through the ANSI code page here, so the file needs a plain name.
        QVERIFY(QFile::copy(m_stack.file("pc.json"), m_plainFolder.filePath("pc.json")));
        qputenv("TANDEM_SIM_PC", QFile::encodeName(m_plainFolder.filePath("pc.json")));
        qunsetenv("HIP_VISIBLE_DEVICES");
        qunsetenv("CUDA_VISIBLE_DEVICES");
    }

    void init() { m_runtime.hipSetDevice(0); }

    void runsTheKernelSource() {
        const Module loaded(m_runtime, m_code);
        const Buffer<unsigned> a(m_runtime, Words{3, 0x00200000, 9});
        const Buffer<unsigned> b(m_runtime, Words{5, 0x00300000, 9});
        const Buffer<unsigned> result(m_runtime, Words{0, 0, 42});
        loaded.launch("tandemCheck", 2, 64, a.address(), b.address(), result.address(), 2U);
        QCOMPARE(result.read(), (Words{15, 7, 42}));
    }

    void refusesAnotherSource() {
        const std::string edited = std::string(checkSource.text) + "// edited\n";
        QCOMPARE(statusOf([&] { return m_compiler.compile({checkSource.name, edited.c_str()}, "gfx1151"); }), 6);
    }

    void refusesCodeForAnotherTarget() {
        m_runtime.hipSetDevice(1);
        QCOMPARE(statusOf([&] { const Module loaded(m_runtime, m_code); }), 209);
    }

    void refusesAForeignImage() {
        const std::vector<char> image(64, 'x');
        QCOMPARE(statusOf([&] { const Module loaded(m_runtime, image); }), 200);
    }

    void refusesAnUnknownKernel() {
        const Module loaded(m_runtime, m_code);
        QCOMPARE(statusOf([&] { loaded.launch("other", 1, 1, 0); }), 500);
    }

    void boundsCopies() {
        const Buffer<char> buffer(m_runtime, 16);
        char *const middle = static_cast<char *>(buffer.address()) + 8;
        char onHost[16] = {};
        constexpr int toDevice = 1;
        constexpr int toHost = 2;
        QCOMPARE(m_runtime.hipMemcpy.unchecked(middle, onHost, 8, toDevice), 0);
        QCOMPARE(m_runtime.hipMemcpy.unchecked(middle, onHost, 9, toDevice), 1);
        QCOMPARE(m_runtime.hipMemcpy.unchecked(onHost, middle, 9, toHost), 1);
        QCOMPARE(m_runtime.hipMemcpy.unchecked(onHost, middle, 8, toDevice), 1);
        QCOMPARE(m_runtime.hipFree.unchecked(middle), 1);
    }

    void boundsLaunches() {
        m_runtime.hipSetDevice(1);
        const Buffer<unsigned> elsewhere(m_runtime, 4);
        m_runtime.hipSetDevice(0);
        const Buffer<unsigned> here(m_runtime, 4);
        const Module loaded(m_runtime, m_code);
        const auto launch = [&](void *result, unsigned count) {
            return statusOf(
                [&] { loaded.launch("tandemCheck", count, 64, here.address(), here.address(), result, count); });
        };
        QCOMPARE(launch(here.address(), 4), 0);
        QCOMPARE(launch(here.address(), 5), 700);
        QCOMPARE(launch(elsewhere.address(), 4), 700);
    }

    void doesNoWorkThatNobodyWaitsFor() {
        const Block onHost(m_runtime, host, 8);
        const Block onGpu(m_runtime, 0, 8);
        const Stream stream(m_runtime, 0);
        const auto pattern = [](std::uint32_t position) { return patternWord(7 + position); };
        onGpu.writePattern(8, 7);
        stream.copy(onHost.address(), onGpu.address(), 8, 2);
        QCOMPARE(onHost.compare(8, pattern).wrong, 2);
        stream.wait();
        QCOMPARE(onHost.compare(8, pattern).wrong, 0);
    }

    void refusesAnEventOfAnotherDevice() {
        const Stream stream(m_runtime, 1);
        const Event event(m_runtime, 0, stream.handle());
        QCOMPARE(statusOf([&] { event.record(); }), 400);
    }

    void thePipelineDeliversEverySize() {
        constexpr std::size_t chunk = 64;
        constexpr std::size_t room = 20 * chunk;
        const Block source(m_runtime, 0, room);
        const Block target(m_runtime, 1, room);
        for (const std::size_t slotCount : {1, 2, 3, 8}) {
            const StagedCopy staged(m_runtime, 0, 1, slotCount, chunk);
            for (std::uint32_t bytes = 0; bytes <= room; bytes += 4) {
                source.writePattern(room, bytes + 1);
                target.clear(room);
                staged.copy(target.address(), source.address(), bytes, chunk);
                const auto expected = [bytes](std::uint32_t i) {
                    return i < bytes / 4 ? patternWord(bytes + 1 + i) : 0;
                };
                QCOMPARE(target.compare(room, expected).wrong, 0);
            }
        }
    }

    void copiesShareNoState() {
        const Runtime other(os::toPath(m_stack.compiler().toStdString()));
        const Buffer<char> buffer(m_runtime, 16);
        QCOMPARE(other.hipFree.unchecked(buffer.address()), 1);
    }

    void namesAMissingExport() {
        QCOMPARE(statusOf([&] { return m_runtime.library().function<int()>("hipNothing"); }), os::missingSymbolError);
    }

private:
    Stack m_stack;
    QTemporaryDir m_plainFolder;
    Runtime m_runtime{os::toPath(m_stack.runtime().toStdString())};
    Compiler m_compiler{os::toPath(m_stack.compiler().toStdString())};
    std::vector<char> m_code = m_compiler.compile(checkSource, "gfx1151");
};

TANDEM_TEST(HipSimTest)
#include "hip_sim_test.moc"
