#include "core/host/linux/health.h"
#include "core/host/linux/sysfs.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/faults.h"

using namespace tandem;

class LinuxHealthTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatLinuxSays() {
        const Pc pc;
        pc.write("proc/sys/kernel/osrelease", "6.8.0-45-generic\n");
        pc.write("proc/meminfo", "MemTotal:       32768 kB\nMemFree:  1 kB\n");
        pc.write("dev/kmsg", "6,900,5000000,-;amdgpu 0000:03:00.0: amdgpu: SMU is initialized successfully!\n"
                             "6,901,812000123,-;amdgpu 0000:03:00.0: amdgpu: GPU reset begin!\n SUBSYSTEM=pci\n");
        for (const char *file :
             {"lib/gcc/x86_64-linux-gnu/9/crtbegin.o", "lib/gcc/x86_64-linux-gnu/12/crtbegin.o", "include/c++/9/cmath"})
            pc.write(QString("usr/") + file, {});
        const Health health = sysfs::readHealth(pc.folder());
        QCOMPARE(health.system, SystemKind::Linux);
        QCOMPARE(health.memory, 32 << 20);
        QCOMPARE(*health.resets, QStringList{"812 s after start-up, amdgpu 0000:03:00.0: amdgpu: GPU reset begin!"});
        QCOMPARE(health.gpuDevice, Health::GpuDevice::Missing);
        QCOMPARE(health.gccWithoutHeaders, "12");

        pc.write("proc/sys/kernel/osrelease", "6.6.87.2-microsoft-standard-WSL2\n");
        pc.write("dev/dxg", {});
        pc.write("usr/include/c++/12/cmath", {});
        const Health wsl = sysfs::readHealth(pc.folder());
        QCOMPARE(wsl.system, SystemKind::Wsl);
        QCOMPARE(wsl.gpuDevice, Health::GpuDevice::Usable);
        QVERIFY(!wsl.resets && wsl.gccWithoutHeaders.isEmpty());
    }

    void onlyAmdgpuCountsAsTheDriver() {
        const Pc pc;
        const QString devices = pc.folder() + "/sys/bus/pci/devices/";
        pc.write("sys/module/amdgpu/version", "6.12.12\n");
        for (const auto &[pci, driver] : {std::pair("0000:03:00.0", "amdgpu"), std::pair("0000:07:00.0", "vfio-pci")}) {
            pc.write(QString("sys/bus/pci/devices/") + pci + "/class", "0x030000\n");
            pc.write(QString("sys/drivers/") + driver + "/bind", {});
            QVERIFY(QFile::link(pc.folder() + "/sys/drivers/" + driver, devices + pci + "/driver"));
        }
        const QList<Adapter> adapters = sysfs::adapters(pc.folder() + "/sys");
        QCOMPARE(adapters.first().driverVersion, "amdgpu 6.12.12");
        QCOMPARE(adapters.last().driverVersion, "");
    }

    // The real host, with the simulated runtime as its ROCm: as on WSL2, only the runtime knows the GPUs.
    void diagnosesThisPcByItsOwnEnvironment() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("WSL2 is healthy"));
        qputenv("XDG_DATA_HOME", QFile::encodeName(pc->folder()));
        qputenv("ROCM_PATH", QFile::encodeName(pc->folder() + "/drive_c/opt/rocm"));
        qputenv("TANDEM_SIM_PC", QFile::encodeName(pc->folder() + "/pc.json"));
        for (const char *command : {"detect", "topology"})
            QCOMPARE(cli({command}).verdict(), "0");
        const Ran validated = cli({"validate", "--check", "kernel"});
        QCOMPARE(validated.verdict(), "0");
        QCOMPARE(validated.ids(Status::Pass).count("kernel-correct"), 2);

        qputenv("HSA_OVERRIDE_GFX_VERSION", "11.0.0");
        qputenv("SOME_TOKEN", "opensesame1");
        const Ran found = cli({"diagnose"});
        QCOMPARE(found.verdict(), "1 gfx-override-mixed");
        QCOMPARE(cli({"diagnose", "--fix", "gfx-override-mixed", "--yes"}).verdict(), "1 fix-not-automatic");
        const Ran report = cli({"report"});
        QVERIFY(!report.output.contains("opensesame1") && !report.output.contains("SOME_TOKEN"));
        const Ran replayed = cli(*pcOf(Json::parse(report.output.toStdString())), {"diagnose"});
        for (const Status status : {Status::Pass, Status::Warn, Status::Fail, Status::Skipped})
            QCOMPARE(replayed.ids(status), found.ids(status));
    }
};

TANDEM_TEST(LinuxHealthTest)
#include "linux_health_test.moc"
