#include "core/host/gpu_counters.h"
#include "core/host/linux/sysfs.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"
#include "tests/support/pc.h"

using namespace tandem;

class GpuFactsTest : public QObject {
    Q_OBJECT

private slots:
    void theLoadIsTheBusiestEngineOfItsOwnGpu() {
        const GpuCounters counters{
            .dedicated = {{"luid_0x00000000_0x0001A2B0_phys_0", 4096}, {"luid_0x00000000_0x0001A3C1_phys_0", 7}},
            .engines = {{"pid_4_luid_0x00000000_0x0001A2B0_phys_0_eng_0_engtype_3D", 50},
                        {"pid_4_luid_0x00000000_0x0001A2B0_phys_0_eng_2_engtype_Compute 0", 30},
                        {"pid_88_luid_0x00000000_0x0001a2b0_phys_0_eng_2_engtype_Compute 0", 35},
                        {"pid_4_luid_0x00000000_0x0001A3C1_phys_0_eng_0_engtype_3D", 130}}};
        const GpuUsage usage = counters.usageOf("000000000001a2b0");
        QCOMPARE(usage.loadPercent, 65);
        QCOMPARE(usage.dedicatedBytes, 4096);
        QVERIFY(!usage.sharedBytes);
        QCOMPARE(counters.usageOf("000000000001a3c1").loadPercent, 100);
        QVERIFY(!counters.usageOf({}).loadPercent && !counters.usageOf("0000000000000001").dedicatedBytes);
    }

    void aCardsLinkIsReadAboveItsOwnSwitch() {
        const PciNode gpu{"1002:744C", {4, 16, 4, 16}};
        const PciNode inner{"1002:1479", {4, 16, 4, 16}};
        const PciNode upstream{"1002:1478", {3, 4, 4, 16}};
        QCOMPARE(cardLink({gpu, inner, upstream}), upstream.link);
        QCOMPARE(cardLink({gpu, {"1022:14DB", {5, 8, 5, 16}}}), gpu.link);
        QCOMPARE(cardLink({gpu, inner}), PciLink());
        QCOMPARE(cardLink({gpu}), PciLink());
        QCOMPARE(upstream.link.rating(), 3.94);
    }

    void theRealPcAnswersForEveryAdapter() {
        const QList<GpuUsage> usage =
            realHost(binFolder())->usage({{.pci = "0000:fe:1f.7", .luid = "ffffffffffffffff"}}, {});
        QCOMPARE(usage.size(), 1);
        QVERIFY(!usage.first().loadPercent && !usage.first().dedicatedBytes);
    }

#ifndef Q_OS_WIN
    void readsSysfs() {
        const Pc pc;
        const QString root = pc.folder() + "/sys";
        const auto put = [&](const QString &folder, const QMap<QString, QByteArray> &files) {
            for (const QString &name : files.keys())
                pc.write("sys/" + folder + u'/' + name, files[name] + '\n');
        };
        const QString port = "devices/pci0000:00/0000:01:00.0";
        const QString gpu = port + "/0000:02:00.0/0000:03:00.0";
        put(port, {{"vendor", "0x1002"},
                   {"device", "0x1478"},
                   {"current_link_speed", "8.0 GT/s PCIe"},
                   {"current_link_width", "4"},
                   {"max_link_speed", "16.0 GT/s PCIe"},
                   {"max_link_width", "16"}});
        put(port + "/0000:02:00.0", {{"vendor", "0x1002"}, {"device", "0x1479"}});
        put(gpu, {{"class", "0x030000"},
                  {"vendor", "0x1002"},
                  {"device", "0x744c"},
                  {"gpu_busy_percent", "12"},
                  {"resource", "0x000000f000000000 0x000000f7ffffffff 0x000000000014220c\n0x0000000000000000 "
                               "0x0000000000000000 0x0000000000000000"}});
        QVERIFY(QDir().mkpath(root + "/bus/pci/devices"));
        QVERIFY(QFile::link(root + u'/' + gpu, root + "/bus/pci/devices/0000:03:00.0"));
        const QString nodes = "class/kfd/kfd/topology/nodes/";
        put(nodes + "1", {{"properties", "location_id 768\ndomain 0"}});
        put(nodes + "2", {{"properties", "location_id 1792\ndomain 0"}});
        put(nodes + "1/io_links/0", {{"properties", "node_from 1\nnode_to 0\nweight 20"}});
        put(nodes + "1/p2p_links/0", {{"properties", "node_from 1\nnode_to 2\nweight 40"}});

        const Adapter adapter = sysfs::adapters(root).value(0);
        QCOMPARE(adapter.pci + u' ' + adapter.device, "0000:03:00.0 744C");
        QCOMPARE(adapter.link, (PciLink{3, 4, 4, 16}));
        QCOMPARE(adapter.largestBar, qint64{32} << 30);
        QCOMPARE(sysfs::usage(root, adapter.pci).loadPercent, 12);
        QCOMPARE(sysfs::linkWeight(root, adapter.pci, "0000:07:00.0"), 40);
        QVERIFY(!sysfs::linkWeight(root, "0000:07:00.0", adapter.pci));
    }
#endif
};

TANDEM_TEST(GpuFactsTest)
#include "gpu_facts_test.moc"
