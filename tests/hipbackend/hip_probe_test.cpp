#include "tests/hipbackend/fixture.h"
#include "tests/runner/runner.h"

#include <QJsonArray>
#include <QTest>

using namespace tandem::hip::test;

namespace {

const QString listing = "load runtime list device device devices ";

QJsonObject withFault(const QString &fault) {
    return {{"faults", QJsonArray{fault}}};
}

QString archesIn(const Run &run) {
    QStringList arches;
    for (const QJsonObject &device : run.events("device"))
        arches.append(QString("%1=%2").arg(device["index"].toInt(-1)).arg(device["arch"].toString()));
    return arches.join(' ');
}

} // namespace

class HipProbeTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryGpu() {
        const Stack stack;
        const Run run = stack.list();
        QCOMPARE(run.outline(), listing + "done");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.event("runtime")["path"].toString(), stack.runtime());
        QCOMPARE(run.event("runtime")["version"].toInt(), 70151803);
        QCOMPARE(run.event("runtime")["layout"].toString(), "R0600");
        QCOMPARE(run.events("device")[0], parseObject(R"json({"event":"device","index":0,"arch":"gfx1151",
            "name":"AMD Radeon(TM) 8060S Graphics","integrated":true,"pci":"0000:c5:00.0",
            "luid":"000000070001a2b3","memory":68719476736})json"));
        QCOMPARE(run.events("device")[1], parseObject(R"json({"event":"device","index":1,"arch":"gfx1100",
            "name":"AMD Radeon RX 7900 XTX","integrated":false,"pci":"0000:05:00.0",
            "luid":null,"memory":25753026560})json"));
        QCOMPARE(run.event("devices"), parseObject(R"json({"event":"devices","count":2,"status":"hipSuccess"})json"));
    }

    void noGpuIsACleanAnswer() {
        Stack stack;
        stack.environment.remove("TANDEM_SIM_PC");
        const Run run = stack.list();
        QCOMPARE(run.outline(), "load runtime list devices done");
        QCOMPARE(run.event("devices"),
                 parseObject(R"json({"event":"devices","count":0,"status":"hipErrorNoDevice"})json"));
        QCOMPARE(run.exitCode, 0);
    }

    void integratedIsUnknownBeforeHip62() {
        const Stack stack;
        stack.setVersion(6, 1, 40252);
        const Run before = stack.list();
        QCOMPARE(before.event("runtime")["version"].toInt(), 60140252);
        QVERIFY(before.events("device").value(0).value("integrated").isNull());
        stack.setVersion(6, 2, 0);
        QVERIFY(stack.list().events("device").value(0).value("integrated").toBool());
    }

    void readsTheOldLayout() {
        const Stack stack;
        stack.useHip5Runtime();
        const Run run = stack.check(igpuPci);
        QCOMPARE(run.event("runtime")["layout"].toString(), "R0000");
        QCOMPARE(run.events("device").value(0), parseObject(R"json({"event":"device","index":0,"arch":"gfx1151",
            "name":"AMD Radeon(TM) 8060S Graphics","integrated":null,"pci":"0000:c5:00.0",
            "luid":null,"memory":68719476736})json"));
        QCOMPARE(run.exitCode, 0);
    }

    void replacesInvalidBytesInAName() {
        const Stack stack;
        // The name field holds 255 bytes, which cuts the last character in two.
        const QString start(254, 'x');
        stack.setPc({dgpu({{"name", start + "显"}})});
        QCOMPARE(stack.list().event("device")["name"].toString(), start + QChar(QChar::ReplacementCharacter));
    }

    void leavesOutWhatTheDriverDoesNotOffer() {
        const Stack stack;
        stack.setPc({QJsonObject{{"vendor", "10de"}}, dgpu({{"problemCode", 43}}), dgpu(withFault("hidden-from-hip")),
                     igpu({{"vendor", "1002"}, {"problemCode", 0}})});
        QCOMPARE(archesIn(stack.list()), "0=gfx1151");
    }

    void masks_data() {
        QTest::addColumn<QStringList>("variables");
        QTest::addColumn<QString>("visible");
        const QString both = "0=gfx1151 1=gfx1100";
        QTest::newRow("survivors are renumbered") << QStringList{"HIP_VISIBLE_DEVICES=1"} << "0=gfx1100";
        QTest::newRow("never reorders") << QStringList{"HIP_VISIBLE_DEVICES=1,0"} << both;
        QTest::newRow("a space ends the list") << QStringList{"HIP_VISIBLE_DEVICES=0, 1"} << "0=gfx1151";
        QTest::newRow("an index too high ends the list") << QStringList{"HIP_VISIBLE_DEVICES=1,2,0"} << "0=gfx1100";
        QTest::newRow("-1 hides all") << QStringList{"HIP_VISIBLE_DEVICES=-1"} << "";
        QTest::newRow("empty hides all") << QStringList{"HIP_VISIBLE_DEVICES="} << "";
        QTest::newRow("CUDA's applies") << QStringList{"CUDA_VISIBLE_DEVICES=1"} << "0=gfx1100";
        QTest::newRow("HIP's wins") << QStringList{"HIP_VISIBLE_DEVICES=0", "CUDA_VISIBLE_DEVICES=1"} << "0=gfx1151";
        QTest::newRow("ROCr's is ignored") << QStringList{"ROCR_VISIBLE_DEVICES=1"} << both;
    }
    void masks() {
        QFETCH(QStringList, variables);
        Stack stack;
        for (const QString &variable : variables)
            stack.environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        const Run run = stack.list();
        QCOMPARE(run.exitCode, 0);
        QTEST(archesIn(run), "visible");
    }

    void checksTheGpuAtTheAddress() {
        const Stack stack;
        stack.setPc({igpu(withFault("wrong-result")), dgpu({{"arch", "gfx1010:xnack-"}})});
        const Run run = stack.check(dgpuPci);
        QCOMPARE(run.outline(), listing + "compile launch check done");
        QCOMPARE(run.event("check"), parseObject(R"json({"event":"check","check":"kernel","pci":"0000:05:00.0",
            "arch":"gfx1010","elements":1048579,"wrong":0,"detail":""})json"));
        QCOMPARE(run.exitCode, 0);
    }

    void findsOneWrongElementInFreshData() {
        const Stack stack;
        stack.setPc({dgpu(), igpu(withFault("wrong-result"))});
        const Run run = stack.check(igpuPci.toUpper());
        QCOMPARE(run.outline(), listing + "compile launch check done");
        QCOMPARE(run.event("check")["wrong"].toInt(), 1);
        QCOMPARE(run.exitCode, 1);
        const QString detail = run.event("check")["detail"].toString();
        QVERIFY2(detail.startsWith("element 524289: expected 0x"), qPrintable(detail));
        QVERIFY(stack.check(igpuPci).event("check")["detail"].toString() != detail);
    }

    void givesFiguresWhenEventsRunBackwards() {
        const Stack stack;
        stack.setPc({dgpu({{"faults", QJsonArray{"time-runs-backwards"}}})});
        const Run run = stack.probe(
            {"--runtime", stack.runtime(), "--check", "triad,bandwidth", "--device", dgpuPci, "--mib", "1"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.event("check")["rate"].toDouble() > 0 && run.event("check")["copyRate"].toDouble() > 0);
        QVERIFY(!run.events("copy").isEmpty());
        for (const QJsonObject &copy : run.events("copy"))
            QVERIFY2(copy["seconds"].toDouble() > 0, run.output);
    }

    void neverFallsBackToAnotherGpu() {
        Stack stack;
        stack.environment.insert("HIP_VISIBLE_DEVICES", "0");
        const Run run = stack.check(dgpuPci);
        QCOMPARE(run.outline(), "load runtime list device devices error done");
        QCOMPARE(run.event("error")["stage"].toString(), "select");
        QCOMPARE(run.exitCode, 1);
    }

    void errors_data() {
        QTest::addColumn<QJsonObject>("changes");
        QTest::addColumn<QString>("stage");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("no-code") << withFault("no-code") << "launch" << 209
                                 << "hipModuleLoadData: hipErrorNoBinaryForGpu: no kernel image is available";
        QTest::newRow("out-of-memory") << withFault("out-of-memory") << "launch" << 2
                                       << "hipMalloc: hipErrorOutOfMemory";
        QTest::newRow("too little memory") << QJsonObject{{"memoryMiB", 9}} << "launch" << 2 << "hipMalloc";
        QTest::newRow("the compiler's log")
            << QJsonObject{{"arch", "sm_90"}} << "compile" << 5
            << "hiprtcCompileProgram: HIPRTC_ERROR_INVALID_OPTION\nerror: 'sm_90' is not";
        QTest::newRow("start-up fails") << QJsonObject{{"pci", "nowhere"}} << "list" << 999 << "hipInit";
    }
    void errors() {
        QFETCH(QJsonObject, changes);
        QFETCH(QString, message);
        const Stack stack;
        stack.setPc({igpu(), dgpu(changes)});
        const Run run = stack.check(dgpuPci);
        QVERIFY2(run.outline().endsWith(" error done"), run.output);
        QTEST(run.event("error")["stage"].toString(), "stage");
        QTEST(run.event("error")["code"].toInt(), "code");
        QCOMPARE(run.event("error")["message"].toString().left(message.size()), message);
        QCOMPARE(run.exitCode, 1);
    }

    void crashLeavesItsStageLast_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("outline");
        QTest::newRow("at start-up") << "probe-crash" << "load runtime list";
        QTest::newRow("in the compiler") << "compiler-crash" << listing + "compile";
        QTest::newRow("in the kernel") << "kernel-crash" << listing + "compile launch";
    }
    void crashLeavesItsStageLast() {
        QFETCH(QString, fault);
        const Stack stack;
        stack.setPc({igpu(), dgpu(withFault(fault))}, {fault});
        const Run run = stack.check(dgpuPci);
        QTEST(run.outline(), "outline");
        QVERIFY(run.crashed);
    }

    void hangLeavesItsStageLast_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("outline");
        QTest::newRow("at start-up") << "probe-hang" << "load runtime list";
        QTest::newRow("in the kernel") << "kernel-hang" << listing + "compile launch";
    }
    void hangLeavesItsStageLast() {
        QFETCH(QString, fault);
        QFETCH(QString, outline);
        const Stack stack;
        stack.setPc({igpu(), dgpu(withFault(fault))}, {fault});
        QProcess process;
        stack.startProbe(process, stack.checkArguments(dgpuPci));
        Run run;
        while (!run.outline().startsWith(outline) && process.waitForReadyRead(-1))
            run.output += process.readAllStandardOutput();
        // A slow machine cannot fail this: a hung probe never ends.
        const bool ended = process.waitForFinished(1000);
        process.kill();
        process.waitForFinished(-1);
        run.output += process.readAllStandardOutput();
        QVERIFY(!ended);
        QCOMPARE(run.outline(), outline);
    }

    void unloadableRuntime_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("missing") << "missing.dll";
        QTest::newRow("not a library") << "pc.json";
        QTest::newRow("a folder") << "";
    }
    void unloadableRuntime() {
        QFETCH(QString, name);
        const Stack stack;
        const Run run = stack.probe({"--runtime", stack.file(name)});
        QCOMPARE(run.outline(), "load error done");
        QCOMPARE(run.event("error")["stage"].toString(), "load");
        QVERIFY(run.event("error")["code"].toInt() != 0);
        QVERIFY2(run.event("error")["message"].toString().contains(stack.file(name)), run.output);
        QCOMPARE(run.exitCode, 1);
    }

    void usesTheNamedCompilerOnly() {
        const Stack stack;
        const QStringList arguments = stack.checkArguments(dgpuPci) << "--compiler" << stack.file("other.dll");
        QCOMPARE(stack.probe(arguments).event("error")["stage"].toString(), "compile");
        QVERIFY(QFile::rename(stack.compiler(), stack.file("other.dll")));
        QCOMPARE(stack.probe(arguments).outline(), listing + "compile launch check done");
    }

    void builtinsAreNotTheCompiler() {
        const Stack stack;
        QVERIFY(QFile::rename(stack.compiler(), stack.file("hiprtc-builtins0701.dll")));
        const Run run = stack.check(dgpuPci);
        QCOMPARE(run.outline(), listing + "compile error done");
        QVERIFY2(run.event("error")["message"].toString().contains("no hiprtc library"), run.output);
    }

    void badUsage_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char *arguments, const char *message) {
            QTest::newRow(message) << arguments << QByteArray(message);
        };
        row("", "--runtime is required");
        row("--help", "Usage: tandem-probe");
        row("--runtime", "--runtime needs a value");
        row("--runtime amdhip64_7.dll", "--runtime needs an absolute path");
        row("--runtime FILE --runtime FILE", "--runtime is given twice");
        row("--runtime FILE --fast yes", "unknown option --fast");
        row("--runtime FILE --device 0000:05:00.0", "need --check");
        row("--runtime FILE --check colour", "unknown check colour");
        row("--runtime FILE --check copy --device 0000:05:00.0,0000:05:00.0", "names 0000:05:00.0 twice");
        row("--runtime FILE --check copy --device 0000:05:00.0 --mib 0", "--mib needs a number");
        row("--runtime FILE --check serial --device 0000:05:00.0", "needs two GPUs");
        row("--runtime FILE --check copy --compile-for gfx1100", "cannot be used together");
        row("--runtime FILE --check kernel", "--device is required");
        row("--runtime FILE --check kernel --device 1", "--device needs a PCI address");
        row("--runtime FILE --check kernel --device 0000:05:00.0 --compiler x.dll", "--compiler needs an absolute");
    }
    void badUsage() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, message);
        const Stack stack;
        const Run run = stack.probe(arguments.split(' ', Qt::SkipEmptyParts).replaceInStrings("FILE", stack.runtime()));
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.output, "");
        QVERIFY2(run.errors.contains(message), run.errors);
    }
};

TANDEM_TEST(HipProbeTest)
#include "hip_probe_test.moc"
