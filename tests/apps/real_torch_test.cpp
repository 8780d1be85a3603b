#include "core/apps/remedies.h"
#include "core/validation/torch_operations.h"
#include "tests/apps/support.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/folders.h"

using namespace tandem;

namespace {

const QString realTorchApp = QStringLiteral("D:\\tools\\real");

QString operationsOf(const Ran &ran, const char *status) {
    QStringList words;
    for (const auto one : ran.json().value("findings").toArray()) {
        const QJsonObject finding = one.toObject();
        if (finding["status"] == status && finding["id"].toString().startsWith("torch-"))
            words += finding["evidence"].toString().section(u'\n', 0, 0);
    }
    return words.join(u' ');
}

} // namespace

/// The check of an app on conda-forge's PyTorch for the CPU, which TANDEM_TORCH_PYTHON names.
class RealTorchTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Ran check(const QString &spoiled) const {
        m_pc.store(Scope::User, "SPOIL", plain(spoiled));
        return cli(m_pc, {"apps", "check", realTorchApp});
    }

    Pc m_pc{"single-gpu"};

private slots:
    void initTestCase() {
        const QString python = qEnvironmentVariable("TANDEM_TORCH_PYTHON");
        QVERIFY2(QFile::exists(python), "TANDEM_TORCH_PYTHON must name a Python that has PyTorch");
        QCOMPARE(runProgram(python, {"-m", "venv", "--without-pip", "--system-site-packages",
                                     m_pc.host().nativePath(realTorchApp)})
                     .status,
                 0);
        const QString site = readVenv(m_pc.host(), realTorchApp).sitePackages;
        putFile(m_pc, site + "\\torch-2.13.0.dist-info\\RECORD");
        putFile(m_pc, site + "\\spoil_torch.py", bytesOf(sourcePath("tests/apps/spoil_torch.py")));
        // After the system's packages have joined the path.
        putFile(m_pc, site + "\\sitecustomize.py", "import spoil_torch\n");
    }

    void everyOperationIsRight() {
        const Ran ran = check({});
        QCOMPARE(operationsOf(ran, "pass"),
                 "matmul-fp32 matmul-fp16 matmul-bf16 linear convolution normalisation attention");
        QCOMPARE(ran.verdict(), "1 app-on-cpu");
    }

    void aSpoiledResultFails() {
        const Ran ran = check("results");
        QCOMPARE(operationsOf(ran, "fail"), "matmul-bf16 linear convolution attention");
        QCOMPARE(ran.verdict(), "1 app-on-cpu torch-wrong torch-wrong torch-wrong torch-wrong");
    }

    void aCrashHidesNoOtherOperation() {
        const Ran ran = check("runs");
        QCOMPARE(operationsOf(ran, "pass"), "matmul-fp32 matmul-fp16 matmul-bf16 linear normalisation");
        QVERIFY2(ran.errors.contains("crashed in a convolution") && ran.errors.contains("No available kernel"),
                 ran.errors);
    }

    void norDoesAHang() {
        m_pc.write("data/catalogue.json", "{\"probeSeconds\": {\"torch\": 30}}");
        const Ran ran = check("time");
        QCOMPARE(operationsOf(ran, "fail"), "convolution");
        QVERIFY(ran.errors.contains("did not finish a convolution") && operationsOf(ran, "pass").endsWith("attention"));
    }

    // PyTorch itself refuses to load with this value.
    void theSearchFindsAVariableThatBreaksIt() {
        m_pc.store(Scope::User, "SPOIL", std::nullopt);
        m_pc.store(Scope::User, "TORCH_LOGS", plain("no-such-log"));
        m_pc.store(Scope::User, "TORCH_CPP_LOG_LEVEL", plain("WARNING"));
        const Ran ran = cli(m_pc, {"diagnose", "--app", realTorchApp});
        QCOMPARE(ran.json().value("examination")["remedies"].toArray(), QJsonArray{"drop-TORCH_LOGS"});
        QCOMPARE(ran.verdict(), "1 app-on-cpu");
        m_pc.store(Scope::User, "TORCH_LOGS", std::nullopt);
    }

    void theSwitchesReachIt() {
        m_pc.store(Scope::User, "SPOIL", std::nullopt);
        const QString script = m_pc.folder() + "/switched.py";
        // It restarts itself first, as ComfyUI's manager does.
        m_pc.write("switched.py", "import os, sys\n"
                                  "if 'again' not in sys.argv:\n"
                                  "    os.execv(sys.executable, [sys.executable, *sys.argv, 'again'])\n"
                                  "import torch\n"
                                  "from torch.nn.attention import SDPBackend, sdpa_kernel\n"
                                  "one = torch.ones(1, 1, 4, 8)\n"
                                  "with sdpa_kernel(SDPBackend.EFFICIENT_ATTENTION):\n"
                                  "    torch.nn.functional.scaled_dot_product_attention(one, one, one)\n"
                                  "torch.jit.script(torch.nn.MultiheadAttention(8, 1))\n"
                                  "print(torch.backends.cudnn.enabled, sys.argv[1:])\n");
        const QString python = qEnvironmentVariable("TANDEM_TORCH_PYTHON");
        const QStringList arguments{"-X", "utf8", script, "-m", "a b"};
        QCOMPARE(runProgram(python, arguments).status, 1);
        const Ran ran = runProgram(python, apps::withSwitches(arguments, {"no-miopen", "plain-attention"}));
        QCOMPARE(ran.output.trimmed(), "False ['-m', 'a b', 'again']");
    }

    void inTandemsOwnVenvOnlyEssentialsFail() {
        const auto judge = [](const QList<OperationResult> &results) {
            const Findings findings =
                judgeOperations({{}, "{\"torch\": \"2\"}", results}, nullptr, Strictness::Essentials);
            return idsOf(findings) + u'/' + idsOf(findings, Status::Warn) + u'/' + idsOf(findings, Status::Pass);
        };
        const OperationResult right{"matmul-fp32", 9};
        QCOMPARE(judge({right, {.id = "attention", .trouble = ProcessResult()}}), "/torch-failed/torch-correct");
        QCOMPARE(judge({right, {"attention", 9, 1}}), "torch-wrong//");
        QCOMPARE(judge({{.id = "matmul-fp32", .trouble = ProcessResult()}, {"attention", 9}}), "torch-failed//");
    }
};

TANDEM_TEST(RealTorchTest)
#include "real_torch_test.moc"
