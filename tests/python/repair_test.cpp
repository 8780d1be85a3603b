#include "core/host/files.h"
#include "core/python/venv.h"
#include "core/sandbox/archives.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/tree.h"

#include <QDir>

using namespace tandem;

namespace {

const QString appVenv = QStringLiteral("C:\\ComfyUI\\venv");

QList<sandbox::PackedFile> filesOf(const QString &name, const QString &version, const QString &needs = {}) {
    return packageFiles(name, version, {{name + "/__init__.py", "works = True\n"}}, needs);
}

} // namespace

/// A venv that is broken or about to change, with real Python and pip. Every command must judge it alike.
class RepairTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString inVenv(const QString &file, const QString &venv = "C:\\rocm-sdk\\.venv") const {
        return QDir(m_pc.folder()).relativeFilePath(m_pc.host().nativePath(readVenv(m_pc.host(), venv).sitePackages)) +
               u'/' + file;
    }

    void addToApp(const QString &name, const QString &version, const QString &needs = {}) const {
        QVERIFY(sandbox::unpack(filesOf(name, version, needs), m_pc.folder() + u'/' + inVenv({}, appVenv)));
    }

    Pc m_pc{"single-gpu"};

private slots:
    void initTestCase() {
        m_pc.set("testMiB", 1);
        m_pc.set("msvc", "14.44.35207");
        m_pc.set("windowsSdk", "10.0.26100.0");
        QCOMPARE(cli(m_pc, {"setup", "--torch", "--yes"}).verdict(), "0");
    }

    void damageShowsEverywhereAndInstallMendsIt_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isGarbled");
        QTest::addColumn<QString>("validated");
        QTest::addColumn<QString>("diagnosed");
        const QString arch = m_pc.get("gpus")[0]["arch"].toString();
        QTest::newRow("kernels") << "_rocm_sdk_libraries/stand-in-" + arch + ".kpack" << false << "packages-damaged"
                                 << "packages-damaged";
        QTest::newRow("the compiler's programs")
            << "_rocm_sdk_devel/bin" << false << "packages-damaged" << "packages-damaged";
        QTest::newRow("all of the compiler")
            << "_rocm_sdk_devel" << false << "packages-damaged" << "packages-damaged path-dangling";
        QTest::newRow("a module of torch") << "torch/pretend_pc.py" << true << "torch-failed" << "torch-import-fails";
    }

    void damageShowsEverywhereAndInstallMendsIt() {
        QFETCH(QString, file);
        QFETCH(bool, isGarbled);
        if (isGarbled)
            m_pc.write(inVenv(file), {});
        else
            QVERIFY(m_pc.has(inVenv(file)) && removeTree(m_pc.folder() + u'/' + inVenv(file), {}));
        QTEST(cli(m_pc, {"validate", "--check", "torch"}).ids(), "validated");
        QTEST(cli(m_pc, {"diagnose"}).ids(), "diagnosed");
        QCOMPARE(cli(m_pc, {"install", "--dry-run"}).ids(Status::Warn), "packages-damaged");
        // Without the other wheels in the cache, pip has to count what is installed.
        if (isGarbled)
            QCOMPARE(cli(m_pc, {"clear-cache", "--yes"}).verdict(), "0");
        const Ran mended = cli(m_pc, {"install", "--yes"});
        QVERIFY2(mended.verdict() == "0", mended.errors.right(1500));
        QVERIFY(m_pc.has(inVenv(file)));
        // The damage is no version to go back to.
        QCOMPARE(cli(m_pc, {"update", "--back"}).verdict(), "1 no-earlier-version");
        QCOMPARE(cli(m_pc, {"diagnose"}).json().value("verdict")["id"], "no-cause-found");
    }

    void aFailedTestOfRocmsStaysInSight() {
        m_pc.set("faults", QJsonArray{"sdk-test-fails"});
        QVERIFY(QFile::remove(m_pc.folder() + "/drive_c/rocm-sdk/.venv/tandem-tested.txt"));
        for (const QStringList &command : QList<QStringList>{{"install", "--yes"}, {"diagnose"}, {"install"}})
            QCOMPARE(cli(m_pc, command).ids(Status::Warn), "rocm-sdk-failed");
        m_pc.set("faults", QJsonArray());
        QCOMPARE(cli(m_pc, {"validate"}).verdict(), "0");
        QCOMPARE(cli(m_pc, {"diagnose"}).ids(Status::Warn), "");
    }

    void aMaskThatHidesTheGpuFailsEveryCommand() {
        m_pc.store(Scope::User, "HIP_VISIBLE_DEVICES", plain("-1"));
        for (const QStringList &command :
             QList<QStringList>{{"setup", "--yes"}, {"validate", "--check", "kernel"}, {"diagnose"}})
            QCOMPARE(cli(m_pc, command).verdict(), "1 gpu-hidden-by-env");
        m_pc.store(Scope::User, "HIP_VISIBLE_DEVICES", std::nullopt);
    }

    void anAppKeepsItsTorchUntilTheNewOneIsWhole() {
        QCOMPARE(runProgram(realHost({})->pythonCandidates().first(), {"-m", "venv", m_pc.host().nativePath(appVenv)})
                     .status,
                 0);
        addToApp("torch", "2.9.1+rocm7.2.0");
        addToApp("rocm_sdk_libraries_custom", "7.2.0");
        addToApp("xformers", "0.0.33", "torch (==2.9.1)");
        addToApp("kornia", "0.8", "torch>=2");
        addToApp("tool", "1", "torch<2; extra == 'old'");
        const QMap<QString, QString> before = readVenv(m_pc.host(), appVenv).packages;

        // The folder's torchaudio needs a small package that neither the folder nor the venv has.
        for (const QFileInfo &file : QDir(m_pc.folder() + "/index").entryInfoList({"*10.2.0*"}, QDir::Files)) {
            if (!file.fileName().startsWith("torchaudio"))
                m_pc.write("drive_e/wheels/" + file.fileName(), bytesOf(file.filePath()));
        }
        m_pc.write("drive_e/wheels/torchaudio-2.11.1+rocm10.2.0-py3-none-any.whl",
                   sandbox::zipOf(filesOf("torchaudio", "2.11.1+rocm10.2.0", "sympy")));
        const QStringList into{"install", "--into", "C:\\ComfyUI", "--index", "E:\\wheels", "--yes"};
        const Ran failed = cli(m_pc, into);
        QVERIFY2(failed.verdict() == "1 pip-failed" && failed.errors.contains("sympy"), failed.errors.right(1500));
        QCOMPARE(readVenv(m_pc.host(), appVenv).packages, before);
        QCOMPARE(m_pc.read(inVenv("torch/__init__.py", appVenv)), "works = True\n");
        QVERIFY2(failed.errors.contains("stop working: xformers (torch==2.9.1).") &&
                     failed.errors.contains("new version: kornia."),
                 failed.errors);

        const QString pip = m_pc.folder() + u'/' + inVenv("pip-%1.dist-info", appVenv);
        QVERIFY(QDir().rename(pip.arg(before.value("pip")), pip.arg("22.0.4")));
        QCOMPARE(cli(m_pc, into).verdict(), "1 pip-too-old");
        QVERIFY(QDir().rename(pip.arg("22.0.4"), pip.arg(before.value("pip"))));

        m_pc.write("drive_e/wheels/sympy-1.0-py3-none-any.whl", sandbox::zipOf(filesOf("sympy", "1.0")));
        const Ran ran = cli(m_pc, into);
        QVERIFY2(ran.verdict() == "0", ran.errors.right(1500));
        QVERIFY(!readVenv(m_pc.host(), appVenv).packages.contains("rocm-sdk-libraries-custom"));

        // The venv's notes still say that this torch was tested.
        m_pc.write(inVenv("torch/pretend_pc.py", appVenv), {});
        const Ran mended = cli(m_pc, into);
        QVERIFY2(mended.verdict() == "0" && mended.ids(Status::Pass).contains("torch-correct"),
                 mended.errors.right(1500));
    }
};

TANDEM_TEST(RepairTest)
#include "repair_test.moc"
