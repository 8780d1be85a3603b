#include "core/logs/scanner.h"
#include "core/logs/wordings.h"
#include "tests/apps/support.h"
#include "tests/logs/samples.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

using namespace tandem;

namespace {

QString outlineOf(const QByteArray &text) {
    const Json failure = toJson(explain({.bytes = text})->failure);
    QStringList words;
    for (const char *member : {"program", "exitCode", "module", "moduleOwner", "line"})
        words += failure.at(member).is_null() ? "-" : textOf(failure, member);
    return words.join(" | ");
}

} // namespace

/// What `explain` says beside a cause, or without one.
class LogFailureTest : public QObject {
    Q_OBJECT

private slots:
    void aFailingLogIsSummedUp_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        for (const Sample &sample : samplesIn("failures.txt"))
            QTest::newRow(qPrintable(sample.name)) << sample.text << sample.expected;
    }
    void aFailingLogIsSummedUp() {
        QFETCH(QByteArray, text);
        QTEST(outlineOf(text), "expected");
        QVERIFY(explain({.bytes = text})->findings.first().id != u"log-healthy");
        const QByteArray harmless = "Found comfy_kitchen backend a: {'reason': 'ImportError: b'}\n\n";
        const QString line = explain({.bytes = text})->failure.line;
        QCOMPARE(explain({.bytes = harmless.repeated(700) + text + "\n\n" + harmless.repeated(700)})->failure.line,
                 line);
    }

    void aSuccessIsNotTheEndWhileTroubleFollowsIt() {
        const QByteArray success = "To see the GUI go to: http://127.0.0.1:8188\n";
        for (const QByteArray line :
             {"Access is denied.", "The system cannot find the path specified.", "Request timed out",
              "Connection refused", "Model not found: a.safetensors", "Terminated", "loss is NaN", "invalid prompt: {}",
              "Got an OOM, unloading all loaded models."}) {
            const Explanation after = *explain({.bytes = success + line});
            QCOMPARE(after.findings.first().id + u' ' + after.failure.line, "log-not-recognised " + QString(line));
            QCOMPARE(explain({.bytes = line + '\n' + success})->findings.first().id, "log-healthy");
        }
        for (const QByteArray line : {"Bus error", "free(): invalid pointer", "python.exe has stopped working"})
            QCOMPARE(explain({.bytes = line + '\n' + success})->failure.line, QString(line));
        QCOMPARE(explain({.bytes = success + "Loaded nanollava, error=<nil>"})->findings.first().id, "log-healthy");
    }

    void anExitCodeIsReadInEverySpelling() {
        for (const QString spelled : {"0xc0000409", "C0000409", "3221226505", "-1073740791", "0xFFFFFFFFC0000409",
                                      "18446744072635810825", "18446744072635812000"}) {
            const logs::ExitCode exit = logs::exitCodeIn("(Exit code: " + spelled + ").").value_or(logs::ExitCode());
            QCOMPARE(spelled + exit.code + exit.name, spelled + "0xC0000409STATUS_STACK_BUFFER_OVERRUN");
            QCOMPARE(exit.isRounded, spelled.endsWith("000"));
        }
        const auto codeIn = [](const char *line) { return logs::exitCodeIn(line).value_or(logs::ExitCode()).code; };
        QCOMPARE(codeIn("exitCode=3221225781, signal=null"), "0xC0000135");
        QCOMPARE(codeIn("Command 'a' returned non-zero exit status 4294967295."), "-1");
        QCOMPARE(codeIn("Command 'a' died with <Signals.SIGSEGV: 11>."), "-11");
        for (const char *none :
             {"exit code 0", "Exit code: null", "total: 3221225472", "at 0xc0000005a0", "(error code: 100)"})
            QCOMPARE(codeIn(none), "");
    }

    void gpusAndVersionsAreGiven() {
        const Json failure = toJson(explain({.bytes = "** Python version: 3.12.10 (tags/v3.12.10)\n"
                                                      "pytorch version: 2.9.1+rocm7.2.1\nAMD arch: gfx1201\n"
                                                      "Device: cuda:0 AMD Radeon RX 9070 : native\nKeyError: 'a'\n"})
                                        ->failure);
        QCOMPARE(failure.at("gpus").get<QStringList>(), QStringList{"AMD Radeon RX 9070 (gfx1201)"});
        QVERIFY(failure.at("versions") ==
                Json({{"PyTorch", "2.9.1+rocm7.2.1"}, {"ROCm", "7.2.1"}, {"Python", "3.12.10"}}));
        QVERIFY(textOf(failure, "nextCheck").contains("diagnose --app"));
    }

    void workThatDoesNotEndIsNotHealthy() {
        const QByteArray started = "To see the GUI go to: http://127.0.0.1:8188\n";
        QCOMPARE(explain({.bytes = started})->findings.first().id, "log-healthy");
        QCOMPARE(explain({.bytes = started + "got prompt\n"})->findings.first().id, "log-not-recognised");
        QCOMPARE(explain({.bytes = started + "got prompt\nPrompt executed in 3 s"})->findings.first().id,
                 "log-healthy");
    }

    void linuxNeverGetsWindowsAdvice() {
        const QStringList onlyOnWindows{"app-control-block",   "gfx-override-ignored-on-windows",
                                        "hip-dll-shadowed",    "hip-path-conflict",
                                        "long-paths-disabled", "hipblaslt-gemm-fails",
                                        "msvc-too-new",        "path-non-ascii",
                                        "vc-runtime-missing",  "wsl-adapter-unsupported"};
        const QRegularExpression windows(
            R"(Windows|Visual C|\.dll|DLL|Microsoft|TEMP|Tdr|AMD Software|Tandem|tandem-cli (?!run)|py -3)");
        for (const logs::Cause &cause : logs::allCauses()) {
            const Sentences *wording = logs::wordingFor(cause, {.system = LogOrigin::System::Linux});
            const QString fix = (wording ? wording : cause.kind)->fix;
            QVERIFY2(onlyOnWindows.contains(cause.kind->findingId()) || !fix.contains(windows), qPrintable(fix));
        }
    }

    void adviceFitsTheText_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("told");
        const QByteArray none = "no ROCm-capable device is detected\n";
        QTest::newRow("Windows") << none << "fail .*tandem-cli diagnose";
        QTest::newRow("WSL") << QByteArray("WSL environment detected.\n" + none)
                             << "fail .*librocdxg.*HSA_ENABLE_DXG_DETECTION";
        QTest::newRow("Linux") << QByteArray("Initializing HSA stack.\n" + none) << "fail .*libhsa-runtime64";
        QTest::newRow("a runtime of its own")
            << QByteArray("HIP Library Path: D:\\a\\amdhip64_7.dll\n" + none) << "fail .*amdhip64";
        const QByteArray noLt = "rocblaslt error: Could not load TensileLibrary_lazy_gfx1201.dat\n";
        QTest::newRow("hipBLASLt alone") << noLt << "fail Use a ROCm";
        QTest::newRow("rocBLAS goes on") << QByteArray(noLt + "hipBlasLT failed, falling back to tensile.")
                                         << "warn rocBLAS went on";
        QTest::newRow("a cure of Tandem's")
            << QByteArray("MSVCP140.dll was not found") << "fail .*tandem-cli get vc-runtime";
    }
    void adviceFitsTheText() {
        QFETCH(QByteArray, text);
        QFETCH(QString, told);
        const Finding finding = explain({.bytes = text})->findings.first();
        const QString found = statusId(finding.status) + u' ' + finding.fix();
        QVERIFY2(found.contains(QRegularExpression(told)), qPrintable(found));
    }

    void thePublicCasesGetTheirAdvice_data() {
        QTest::addColumn<QString>("told");
        QTest::newRow("54") << "fail no-hip-device .*libhsa-runtime64";
        QTest::newRow("55") << "fail no-hip-device .*librocdxg";
        QTest::newRow("56") << "fail no-hip-device .*amdhip64";
        QTest::newRow("57") << "warn blas-kernels-missing";
        QTest::newRow("58") << "pass log-healthy";
    }
    void thePublicCasesGetTheirAdvice() {
        if (casesFolder().isEmpty())
            QSKIP("TANDEM_CASES is not set.");
        QFETCH(QString, told);
        const Finding finding =
            explain({casesFolders().last() + "/logs/log-" + QTest::currentDataTag() + ".txt"})->findings.first();
        const QString found = statusId(finding.status) + u' ' + finding.id + u' ' + finding.fix();
        QVERIFY2(found.contains(QRegularExpression(told)) && !found.contains("Visual C"), qPrintable(found));
    }

    void aLogsPathsLeadToItsApp() {
        const Pc pc;
        putVenv(pc, "E:\\my work\\.venv");
        const auto appOf = [&pc](const QByteArray &line) {
            const Ran ran = cli(pc, {"explain", "-"}, line + "\nValueError: something new\n");
            const QString app = ran.json().value("failure")["app"].toString();
            return app.isEmpty() == ran.finding("log-is-from-app").isEmpty() ? app : "no offer";
        };
        QCOMPARE(appOf("  File \x22"
                       "c:/comfyui_windows_portable/ComfyUI/main.py\x22, line 1"),
                 "C:\\ComfyUI_windows_portable");
        QVERIFY(appOf("in E:\\\\my work\\\\.venv\\\\Lib\\\\site-packages\\\\a.py").startsWith("E:\\my work"));
        QCOMPARE(appOf("in C:\\ComfyUI_windows_portable2\\Lib\\site-packages\\a.py"), "");
    }
};

TANDEM_TEST(LogFailureTest)
#include "log_failure_test.moc"
