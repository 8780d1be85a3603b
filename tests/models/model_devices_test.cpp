#include "core/models/devices.h"
#include "tests/models/support.h"
#include "tests/runner/runner.h"

using namespace tandem;

/// What Tandem makes of llama.cpp's list of GPUs, and which of them ROCm's build is shown.
class ModelDevicesTest : public QObject {
    Q_OBJECT

    static constexpr qint64 m_gibibyte = qint64{1} << 30;

    static QStringList devicesTried(const Ran &ran, const QString &backend) {
        QStringList names;
        for (const auto &candidate : ran.json().value("candidates").toArray()) {
            for (const auto &place : candidate.toObject().value("landed").toArray()) {
                const QString name = place.toObject().value("device").toString();
                if (candidate.toObject().value("backend") == backend && !name.isEmpty() && !names.contains(name))
                    names += name;
            }
        }
        return names;
    }

private slots:
    void anotherMakersIgpuIsKnownByItsMemory() {
        Machine machine;
        machine.devices.adapters = {
            {.name = "Intel(R) UHD Graphics 770", .vendor = "8086", .memory = m_gibibyte / 8},
            {.name = "Intel(R) Arc(TM) A770 Graphics", .vendor = "8086", .memory = 16 * m_gibibyte}};
        const QList<models::Device> devices =
            models::devicesIn({"  Vulkan0: Intel(R) UHD Graphics 770 (32768 MiB, 48060 MiB free)",
                               "  Vulkan1: Intel(R) Arc(TM) A770 Graphics (16384 MiB, 15360 MiB free)"},
                              machine, {});
        QCOMPARE(devices.size(), 2);
        QVERIFY(devices[0].isIntegrated && !devices[1].isIntegrated);
        QCOMPARE(devices[0].ownMemory, m_gibibyte / 8);
        QCOMPARE(devices[0].free, 32 * m_gibibyte);
        QCOMPARE(devices[1].free, 15 * m_gibibyte);
    }

    void memoryThatOtherProgramsHoldIsNotFree() {
        const Pc pc("single-gpu");
        const QString model = writeHollowModel(pc, R"(C:\Mine.gguf)", 10 * gigabyte);
        const qint64 memory = pc.host().devices().adapters.first().memory;
        pc.setOnGpu(0, "usedMiB", (memory - 5 * m_gibibyte) >> 20);
        const Ran ran = cli(pc, {"models", "tune", model, "--yes"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 gpu-crowded");
        qint64 mostOnCard = 0;
        for (const auto &candidate : ran.json().value("candidates").toArray()) {
            for (const auto &place : candidate.toObject().value("landed").toArray()) {
                if (!candidate.toObject().value("isDefault").toBool() && place.toObject().value("device") != "")
                    mostOnCard = std::max(mostOnCard, place.toObject().value("bytes").toInteger());
            }
        }
        QVERIFY(mostOnCard > 2 * m_gibibyte && mostOnCard < 5 * m_gibibyte);
    }

    void rocmIsShownNoGpuThatItHasNoKernelsFor() {
        const Pc pc("desktop-igpu-9070xt");
        pc.installQuickly();
        const Ran ran = cli(pc, {"models", "tune", writeHollowModel(pc, R"(C:\Mine.gguf)"), "--sweep", "--yes"});
        QCOMPARE(devicesTried(ran, "rocm"), QStringList{"AMD Radeon RX 9070 XT"});
        QCOMPARE(devicesTried(ran, "vulkan").size(), 2);
    }

    void anOlderRocmIsShownOneArchitecture() {
        const Pc pc;
        pc.installQuickly();
        Machine machine = *survey(pc.host(), {}, Part::Runtimes, {});
        QCOMPARE(models::maskForRocm(machine), "");
        for (QString &version : machine.venv.packages)
            version = "10.0.0";
        QCOMPARE(models::maskForRocm(machine), "1");
    }
};

TANDEM_TEST(ModelDevicesTest)
#include "model_devices_test.moc"
