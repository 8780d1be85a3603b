#include "core/fetch/cache.h"
#include "core/host/files.h"
#include "core/python/venv.h"
#include "core/sandbox/stand_in_packages.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/index_server.h"
#include "tests/support/tree.h"

#include <QDir>

using namespace tandem;

namespace {

const QString ownVenv = QStringLiteral("C:\\rocm-sdk\\.venv");

QString siteOf(const Pc &pc, const QString &venv = ownVenv) {
    return pc.host().nativePath(readVenv(pc.host(), venv).sitePackages);
}

[[maybe_unused]] void addPackage(const QString &site, const QString &name, const QString &version) {
    QVERIFY(sandbox::unpack(packageFiles(name, version, {{name + "/__init__.py", {}}}), site));
}

} // namespace

/// Real pip, on wheels from a loopback server.
class InstallTest : public QObject {
    Q_OBJECT

    Ran install(const QString &label, const QStringList &options = {}) const {
        return cli(m_pc, QStringList{"install", "--yes", "--index", m_server.url(label) + "index"} + options);
    }

    [[nodiscard]] qint64 wheelBytesCached() const {
        qint64 bytes = 0;
        for (const QFileInfo &folder :
             QDir(cacheFolder(m_pc.host())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo &wheel : QDir(folder.filePath()).entryInfoList({"*.whl"}))
                bytes += QStringList{"rocm", "pip"}.contains(wheel.fileName().section(u'-', 0, 0)) ? 0 : wheel.size();
        }
        return bytes;
    }

    Pc m_pc;
    IndexServer m_server{m_pc.folder()};

private slots:
    void cleanup() { m_pc.reset(); }

    // The tests after this one use its venv and its cache.
    void installsTorchOnAPcWithoutPython() {
        m_pc.set("python", false);
        const Ran ran = install("plain.first", {"--triton"});
        QVERIFY2(ran.verdict() == "0", ran.errors.right(900));
        QVERIFY(ran.errors.contains("Successfully installed") && m_pc.has("drive_c/rocm-sdk/python/made-by-tandem"));
        QCOMPARE(m_server.count("plain.first", "bytes"), wheelBytesCached());
        const Venv venv = readVenv(m_pc.host(), ownVenv);
        for (const char *name : {"torch", "torchvision", "torchaudio", "triton-windows", "amd-torch-device-gfx1100",
                                 "amd-torch-device-gfx1151"})
            QVERIFY2(venv.packages.contains(name), name);
        QVERIFY(
            ran.json().value("pipLine").toString().contains("torch[device-gfx1151,device-gfx1100]==2.15.0+rocm10.2.0"));

        QCOMPARE(install("plain.again", {"--torch"}).json().value("plan")["actions"].toArray().size(), 0);
        QCOMPARE(m_server.count("plain.again", "requests"), 0);
    }

    void validationChecksAProductOnEachGpu() {
        const QStringList check{"validate", "--check", "torch"};
        const Ran ran = cli(m_pc, check);
        QVERIFY2(ran.verdict() == "0" && ran.ids(Status::Pass).count("torch-correct") == 2, ran.errors);
        QVERIFY(ran.output.contains("\\\"bus\\\": 197") && ran.output.contains("\\\"bus\\\": 5"));
        m_pc.set("faults", QJsonArray{"torch-wrong-result"});
        QCOMPARE(cli(m_pc, check).verdict(), "1 torch-wrong torch-wrong");
        m_pc.reset();

        const QString kernels = siteOf(m_pc) + "/torch/.kpack/torch_gfx1100.kpack";
        QVERIFY(QFile::rename(kernels, kernels + ".away"));
        QCOMPARE(cli(m_pc, check).verdict(), "1 packages-damaged torch-failed");
        QCOMPARE(install("plain.first", {"--dry-run"}).ids(Status::Warn), "packages-damaged");
        QVERIFY(QFile::rename(kernels + ".away", kernels));

        const QString record = siteOf(m_pc) + "/torch-2.15.0+rocm10.2.0.dist-info";
        const QString forCpu = siteOf(m_pc) + "/torch-2.15.0+cpu.dist-info";
        QVERIFY(QDir().rename(record, forCpu));
        QCOMPARE(cli(m_pc, check).verdict(), "1 torch-not-rocm torch-not-rocm");
        QVERIFY(QDir().rename(forCpu, record));
    }

#ifndef Q_OS_WIN // Real pip takes a minute a run under Wine, and these differ in nothing that is Windows' own.
    void repairsAnotherAppsVenv() {
        const QString venv = QStringLiteral("D:\\AI 工具\\ComfyUI\\venv");
        QCOMPARE(cli(m_pc, {"install", "--into", "D:\\AI 工具"}).verdict(), "2 venv-not-found");
        QCOMPARE(runProgram(realHost({})->pythonCandidates().first(),
                            {"-m", "venv", "--without-pip", m_pc.host().nativePath(venv)})
                     .status,
                 0);
        addPackage(siteOf(m_pc, venv), "torch", "2.5.1+cpu");
        addPackage(siteOf(m_pc, venv), "comfy", "1.0");
        // Its owner's settings for pip, with a comment in code page 936.
        QVERIFY(sandbox::unpack({{"pip.conf", "# \xC7\xE5\xBB\xAA\n[global]\nrequire-hashes = true\n"}},
                                m_pc.host().nativePath(venv)));
        const QStringList into{"--into", "D:\\AI 工具\\ComfyUI"};
        const Ran plan = install("plain.first", into + QStringList{"--dry-run"});
        QVERIFY2(plan.ids(Status::Warn) == "torch-is-replaced", plan.errors);
        QCOMPARE(readVenv(m_pc.host(), venv).packages.value("torch"), "2.5.1+cpu");

        const qint64 sent = m_server.count("plain.first", "bytes");
        const Ran ran = install("plain.first", into);
        QVERIFY2(ran.verdict() == "0" && ran.ids(Status::Pass).count("torch-correct") == 2, ran.errors.right(900));
        QCOMPARE(m_server.count("plain.first", "bytes"), sent);
        const QMap<QString, QString> packages = readVenv(m_pc.host(), venv).packages;
        QCOMPARE(packages.value("torch") + u' ' + packages.value("comfy"), "2.15.0+rocm10.2.0 1.0");
        QVERIFY(!packages.contains("rocm-sdk-devel"));

        // A virus scanner's work, in a venv that also has a per-family ROCm of the same version.
        QVERIFY(QFile::remove(siteOf(m_pc, venv) + "/torch/__init__.py"));
        addPackage(siteOf(m_pc, venv), "rocm_sdk_libraries_gfx1151", "10.2.0");
        const Ran mended = install("plain.first", into);
        QVERIFY2(mended.ids(Status::Pass).count("torch-correct") == 2, mended.errors.right(900));
        QCOMPARE(readVenv(m_pc.host(), venv).packages, packages);
    }

    void addsToAnAdoptedVenvWithoutFetchingWhatItHas() {
        const Pc pc("single-gpu");
        QCOMPARE(cli(pc, {"install", "--yes"}).verdict(), "0");
        addPackage(siteOf(pc), "mine", "1.0");
        const QStringList command{"install", "--yes", "--torch", "--index"};

        // What fails before pip starts leaves all as it was.
        QCOMPARE(cli(pc, command + QStringList{m_server.url("login") + "index"}).verdict(), "1 login-page");
        QCOMPARE(cli(pc, {"validate"}).verdict(), "0");

        const Ran ran = cli(pc, command + QStringList{m_server.url("plain.added") + "index"});
        QVERIFY2(ran.verdict() == "0", ran.errors.right(900));
        QVERIFY(ran.errors.contains("index/torch-2.15") && !ran.errors.contains("index/rocm_sdk_core"));
        QCOMPARE(readVenv(pc.host(), ownVenv).packages.value("mine"), "1.0");
    }

    void installsFromAFolderOfWheelsAndChangesTheVersion() {
        const Pc pc("single-gpu");
        for (const QFileInfo &file : QDir(pc.folder() + "/index").entryInfoList({"rocm*10.1.0*"}, QDir::Files))
            pc.write("drive_e/wheels/" + file.fileName(), bytesOf(file.filePath()));
        QCOMPARE(cli(pc, {"install", "--yes", "--index", "E:\\wheels"}).verdict(), "0");
        QCOMPARE(cli(pc, {"install", "--yes", "--rocm", "9.9"}).verdict(), "1 release-not-offered");
        QCOMPARE(cli(pc, {"install", "--rocm", "newest", "--index", "E:\\wheels"}).verdict(), "0");

        pc.set("faults", QJsonArray{"sdk-init-fails"});
        const Ran ran = cli(pc, {"install", "--yes", "--rocm", "newest"});
        QVERIFY2(ran.verdict() == "1 rocm-sdk-failed" && ran.ids(Status::Pass).contains("went-back"),
                 ran.errors.right(900));
        QCOMPARE(readVenv(pc.host(), ownVenv).rocmVersion(), "10.1.0");
    }

    void saysSoWhenAVenvMustChangeItsPython() {
        const Pc pc;
        pc.write("drive_c/rocm-sdk/.venv/pyvenv.cfg", "home = gone\nversion = 3.9.1\n");
        addPackage(siteOf(pc), "torch", "2.15.0+rocm10.2.0");
        QVERIFY(
            sandbox::unpack({{"torch-2.15.0+rocm10.2.0.dist-info/WHEEL", "Tag: cp39-cp39-win_amd64\n"}}, siteOf(pc)));
        const StepReport report = prepareStep(Step::Install, pc.host(), {}, {});
        QCOMPARE(idsOf(report.findings, Status::Warn), "venv-broken packages-damaged");
        QCOMPARE(report.findings.first().wording, "new-python");
    }

    void refusesBeforeDownloadingWhatWillNotFit() {
        const Pc pc;
        pc.set("freeGiB", 0.001);
        QCOMPARE(cli(pc, {"install", "--yes", "--index", m_server.url("plain.full") + "index"}).verdict(),
                 "1 disk-full");
        QCOMPARE(m_server.count("plain.full", "bytes"), 0);
        pc.reset();
        pc.set("faults", QJsonArray{"pip-disk-full"});
        QCOMPARE(cli(pc, {"install", "--yes"}).verdict(), "1 disk-full");
    }

    // It ends the server, so it comes last.
    void aCancelledInstallIsRepairedOfflineFromTheCache() {
        QVERIFY(removeTree(m_pc.host().nativePath(ownVenv), {}));
        const SetupRequest request{.index = m_server.url("plain.first") + "index", .torch = true};
        m_server.stop();
        std::stop_source stop;
        const Task task{.stop = stop.get_token(), .onLine = [&](const QString &line) {
                            if (line.startsWith("Installing collected"))
                                stop.request_stop();
                        }};
        SetupRequest kept = request;
        const StepReport planned = prepareStep(Step::Install, m_pc.host(), request, task);
        QCOMPARE(idsOf(planned.findings, Status::Warn), "installing-from-cache");
        const StepReport cancelled = completeStep(planned, m_pc.host(), kept, task);
        QCOMPARE(cancelled.outcome(), Outcome::Cancelled);
        QVERIFY(readVenv(m_pc.host(), ownVenv).packages.keys().filter("rocm").isEmpty());
        QVERIFY(!QFile::exists(m_pc.host().nativePath(ownVenv + "\\.tandem")));

        // As a pip that was killed in the venv itself has left it, with Tandem's note of that.
        QVERIFY(sandbox::unpack({{"~orch/x", {}}}, siteOf(m_pc)));
        m_pc.write("drive_c/rocm-sdk/.venv/tandem-installing.txt", "rocm==10.2.0\ntorch==2.15.0+rocm10.2.0");
        m_pc.write("drive_c/rocm-sdk/.venv/tandem-index.txt", request.index.toUtf8());
        addPackage(siteOf(m_pc), "mine", "1.0");
        addPackage(siteOf(m_pc), "rocm_sdk_core", "10.2.0");
        const Ran ran = cli(m_pc, {"install", "--yes"});
        QVERIFY2(ran.verdict() == "0" && ran.ids(Status::Warn).contains("install-unfinished"), ran.errors.right(900));
        QCOMPARE(cli(m_pc, {"validate"}).ids(Status::Pass).count("torch-correct"), 2);
        QVERIFY(!QFile::exists(siteOf(m_pc) + "/~orch") && QFile::exists(siteOf(m_pc) + "/mine"));
        QVERIFY(readVenv(m_pc.host(), ownVenv).unfinished.isEmpty());
    }
#endif
};

TANDEM_TEST(InstallTest)
#include "install_test.moc"
