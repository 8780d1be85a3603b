#include "core/gpu/identify.h"
#include "tests/runner/runner.h"
#include "tests/support/pc.h"

using namespace tandem;

namespace {

// Each word is a PCI device id, with a problem code after a "!".
Machine machineWith(const QString &devices, const QString &sdkVersion = {}) {
    Machine machine{.parts = Part::Runtimes};
    for (const QString &word : devices.split(u' ', Qt::SkipEmptyParts)) {
        machine.devices.adapters +=
            Adapter{.name = "AMD " + word.left(4),
                    .vendor = "1002",
                    .device = word.left(4),
                    .pci = pciAddress(0, static_cast<int>(machine.devices.adapters.size()), 0, 0),
                    .problemCode = word.mid(5).toInt(),
                    .driverVersion = "32.0"};
    }
    machine.gpus = joinGpus(machine.devices.adapters, {});
    if (sdkVersion.isEmpty())
        return machine;
    machine.stacks += Stack{.kind = Stack::Kind::Sdk, .version = sdkVersion, .compiler = "hiprtc"};
    for (Gpu &gpu : machine.gpus) {
        machine.stacks.last().devices += HipDevice{.pci = gpu.pci};
        gpu.listedByHip = true;
    }
    return machine;
}

QString stacksOf(const Arrangement &arrangement) {
    QStringList words{layoutId(arrangement.layout)};
    for (const Placement &placement : arrangement.placements)
        words += !placement.chosen ? placement.verdict.id : placement.stack == Stack::Kind::Sdk ? "sdk" : "venv";
    return words.join(u' ');
}

} // namespace

class ArrangementTest : public QObject {
    Q_OBJECT

private slots:
    void recommendsALayout_data() {
        QTest::addColumn<QString>("devices");
        QTest::addColumn<QString>("sdk");
        QTest::addColumn<QString>("stacks");
        QTest::newRow("iGPU, dGPU and SDK") << "1586 744C" << "7.1" << "split venv sdk";
        QTest::newRow("the dGPU first") << "744C 1586" << "7.1" << "split sdk venv";
        QTest::newRow("an SDK newer than the table") << "1586 744C" << "7.10" << "split venv sdk";
        QTest::newRow("an SDK too old for the card") << "150E 7550" << "6.2" << "unified venv venv";
        QTest::newRow("no SDK") << "1586 744C" << "" << "unified venv venv";
        QTest::newRow("two cards") << "744C 7551" << "7.1" << "unified venv venv";
        QTest::newRow("three GPUs") << "1586 744C 7551" << "7.1" << "unified venv venv venv";
        QTest::newRow("a display iGPU") << "13C0 7550" << "7.1" << "unified gpu-display-only venv";
        QTest::newRow("a Vega iGPU") << "1638 744C" << "7.1" << "unified gpu-unsupported venv";
        QTest::newRow("a disabled iGPU") << "1586!22 744C" << "7.1" << "unified gpu-disabled venv";
        QTest::newRow("only a display iGPU") << "13C0" << "" << "unified venv";
        QTest::newRow("only a Vega iGPU, and no runtime to ask") << "1638" << "" << "unified venv";
        QTest::newRow("a display iGPU does not stand in for an unknown card")
            << "13C0 FFFE" << "" << "unified gpu-display-only gpu-unknown";
        QTest::newRow("an unknown GPU") << "FFFE 744C" << "" << "unified gpu-unknown venv";
    }
    void recommendsALayout() {
        QFETCH(QString, devices);
        QFETCH(QString, sdk);
        QTEST(stacksOf(arrange(machineWith(devices, sdk), {})), "stacks");
    }

    void blocksSplitWithTheReason() {
        const SetupRequest split{.settings = {.layout = Layout::Split}};
        QCOMPARE(arrange(machineWith("1586 744C"), split.settings).obstacle()->id, "split-needs-sdk");
        Machine unlisted = machineWith("150E 7550", "6.2");
        QCOMPARE(idsOf(planStep(Step::Detect, unlisted, split).findings, Status::Warn), "split-sdk-unsuitable");
        unlisted.stacks.last().devices.removeLast();
        QCOMPARE(idsOf(planStep(Step::Detect, unlisted, split).findings), "split-sdk-unsuitable");
        QCOMPARE(arrange(machineWith("744C 7551", "7.1"), split.settings).obstacle()->id, "split-needs-both");
    }

    void onlyTickedGpusDecide() {
        const Machine machine = machineWith("1586 744C 7551", "7.1");
        Settings settings;
        settings.tick(machine.gpus[2], false);
        QCOMPARE(stacksOf(arrange(machine, settings)), "split venv sdk gpu-left-out");
        QCOMPARE(stacksOf(arrange(machineWith("7551 1586 744C", "7.1"), settings)), "split gpu-left-out venv sdk");
    }

    void namesAProblemCodeAndAnEmptyDock() {
        QCOMPARE(idsOf(planStep(Step::Detect, machineWith("1586 744C!43"), {}).findings), "gpu-problem-code");
        QCOMPARE(idsOf(planStep(Step::Detect, machineWith("1586 744C!12"), {}).findings), "gpu-no-resources");
        for (const auto &[devices, warning] : {std::pair("1586", "dock-without-gpu"), std::pair("1586 744C", "")}) {
            Machine machine = machineWith(devices);
            machine.devices.docks += Dock{"USB4 Router"};
            QCOMPARE(idsOf(planStep(Step::Detect, machine, {}).findings, Status::Warn), warning);
        }
    }

    void theDriverOutranksTheCatalogue() {
        const Machine machine = machineWith("FFFE 744C");
        const Stack driver{.devices = {{0, "AMD Radeon RX 7900 GRE", "gfx1101", false, machine.gpus[1].pci},
                                       {1, "AMD Future", "gfx1310", true, machine.gpus[0].pci}}};
        const QList<Gpu> gpus = joinGpus(machine.devices.adapters, {driver});
        QCOMPARE(gpus.size(), 2);
        QCOMPARE(gpus[0].arch + kindId(gpus[0].kind) + gpus[1].arch, "gfx1310integratedgfx1101");
    }

    void neverGuessesBetweenTwins() {
        const QList<Gpu> present{{.pci = "0000:09:00.0", .hardwareId = "twin"}};
        QCOMPARE(matchGpus({{"twin", "0000:03:00.0"}}, present), QList<qsizetype>{0});
        QCOMPARE(matchGpus({{"twin", "0000:03:00.0"}, {"twin", "0000:07:00.0"}}, present), (QList<qsizetype>{-1, -1}));
    }
};

TANDEM_TEST(ArrangementTest)
#include "arrangement_test.moc"
