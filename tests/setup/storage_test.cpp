#include "core/base/json.h"
#include "core/base/text.h"
#include "core/python/python.h"
#include "core/python/venv.h"
#include "core/python/winget.h"
#include "core/sandbox/sandbox_host.h"
#include "core/setup/prerequisite.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QDir>
#include <QUrl>

using namespace tandem;

namespace {

class HostThatWantsChildrenSpared : public sandbox::SandboxHost {
public:
    using SandboxHost::SandboxHost;
    ProcessResult run(const Command &command, const Task &) const override {
        return {.end = ProcessResult::End::Exited, .exitCode = command.sparesChildren ? 0 : 1};
    }
};

} // namespace

/// Prerequisites, disk space and uninstalling.
class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void uninstallRemovesOnlyWhatTandemMade() {
        const Pc pc;
        const QByteArray first = pc.environment();
        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        pc.write("drive_c/rocm-sdk/notes.txt", "mine");
        pc.write("drive_c/rocm-sdk/python/python.exe", "mine");
        pc.write("drive_d/models/big.bin", "mine");
        const QString site = pc.host().nativePath(readVenv(pc.host(), "C:\\rocm-sdk\\.venv").sitePackages);
        QVERIFY(pc.host().writeFile(site + "/diffusers-1.0.dist-info/REQUESTED", {}, false));
        QVERIFY(QFile::link(pc.folder() + "/drive_d/models", site + "/models.lnk"));

        const QJsonArray storage = cli(pc, {"storage"}).json().value("storage").toArray();
        QCOMPARE(storage.size(), 3);
        QCOMPARE(storage[1]["bytes"], 4);
        QCOMPARE(storage[1]["madeByTandem"], false);
        QVERIFY(storage[0]["bytes"].toInteger() > storage[2]["bytes"].toInteger() &&
                storage[2]["bytes"].toInteger() > 0);

        const Ran asked = cli(pc, {"uninstall"});
        QVERIFY2(asked.status == 3 && asked.errors.contains("they go with it: diffusers"), asked.errors);
        QVERIFY(pc.environment() != first && pc.has("drive_c/rocm-sdk/.venv"));
        QCOMPARE(cli(pc, {"uninstall", "--yes"}).verdict(), "0");
        QCOMPARE(pc.environment(), first);
        QCOMPARE(
            QDir(pc.folder() + "/drive_c/rocm-sdk").entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            (QStringList{"notes.txt", "python"}));
        QVERIFY(pc.has("drive_d/models/big.bin") && pc.has("data/journal.jsonl") && !pc.has("data/cache"));
        QVERIFY(cli(pc, {"uninstall"}).ids(Status::Pass).contains("nothing-to-uninstall"));
    }

    void anAdoptedVenvStaysAndTheCacheCanGoAlone() {
        const Pc pc;
        pc.write("drive_c/rocm-sdk/.venv/theirs.txt", "mine");
        pc.installQuickly();
        QCOMPARE(cli(pc, {"clear-cache", "--dry-run"}).verdict(), "0");
        QVERIFY(pc.has("data/cache"));
        QCOMPARE(cli(pc, {"clear-cache", "--yes"}).ids(Status::Pass), "folder-removed");
        QVERIFY(!pc.has("data/cache"));
        QVERIFY(cli(pc, {"uninstall", "--yes"}).ids(Status::Pass).contains("folder-kept"));
        QCOMPARE(cli(pc, {"validate", "--check", "kernel"}).verdict(), "0");
    }

    void thePrivatePythonIsCheckedAndSparesOthersFiles() {
        const Pc pc;
        pc.set("python", false);
        pc.write("drive_c/rocm-sdk/python/thesis.txt", "mine");
        QCOMPARE(cli(pc, {"install", "--yes"}).verdict(), "1 python-folder-taken");
        const QString url = QUrl::fromLocalFile(pc.folder() + "/index/python.tar.gz").toString();
        pc.write("data/catalogue.json", "{\"privatePython\": {\"url\": \"" + url.toUtf8() + "\"}}");
        QCOMPARE(cli(pc, {"install", "--yes", "--root", "C:\\other"}).verdict(), "1 download-hash-mismatch");
        QVERIFY(!pc.has("drive_c/other") && pc.has("drive_c/rocm-sdk/python/thesis.txt"));
    }

    void knowsTheStoreStub() {
        const QString alias = QStringLiteral("C:\\Users\\a\\AppData\\Local\\Microsoft\\WindowsApps\\python.exe");
        QVERIFY(Python{.path = alias}.isStoreStub());
        QVERIFY((Python{.path = "C:\\x\\python.exe", .evidence = "找不到 Python\n[exit status 9009]"}.isStoreStub()));
        QVERIFY(!(Python{.path = alias, .version = QVersionNumber(3, 12)}.isStoreStub()));
        QVERIFY(!(Python{.path = "C:\\x\\python.exe", .evidence = "[exit status 1]"}.isStoreStub()));
    }

    void theTorchCheckSkipsTorchsCleanUp() {
        const auto run = [](const QString &version) {
            const QString torch = "import atexit, os, sys\nfrom types import SimpleNamespace as N\n"
                                  "atexit.register(os._exit, 7)\n"
                                  "sys.modules['torch'] = N(__version__='2', cuda=N(is_available=bool), version=" +
                                  version + ")\n";
            return runProgram(realHost({})->pythonCandidates().first(),
                              {"-I", "-c", torch + *readTextFile(":/python/check_torch.py")});
        };
        const Ran answered = run("N(hip=None)");
        QCOMPARE(answered.status, 0);
        QCOMPARE(textOf(parseJson(answered.output.trimmed().split('\n').last()), "torch"), "2");
        const Ran failed = run("None");
        QCOMPARE(failed.status, 1);
        QVERIFY(failed.errors.contains("AttributeError"));
    }

    void whatWingetStartsMayRunOn() {
        const Pc pc;
        HostThatWantsChildrenSpared host(pc.folder(), pc.host().programFolder());
        QCOMPARE(idsOf(perform(InstallProgram{"ollama"}, host, {}), Status::Pass), "program-installed");
    }

    void wingetMendsPreflightOnlyWithConsent() {
        const Pc pc;
        pc.set("vcRuntime", "");
        pc.set("msvc", "");
        QCOMPARE(cli(pc, {"get", "vc-runtime"}).status, 3);
        QCOMPARE(cli(pc, {"get", "hip-sdk", "--yes"}).verdict(), "2 usage");
        QStringList wanted;
        for (const Finding &finding : runStep(Step::Preflight, pc.host()).findings)
            wanted += prerequisiteFor(finding);
        wanted.removeAll(QString());
        QCOMPARE(wanted, (QStringList{"vc-runtime", "build-tools"}));
        QVERIFY(cli(pc, {"get", "vc-runtime", "--yes"})
                    .errors.contains("install --id Microsoft.VCRedist.2015+.x64 --exact"));
        QVERIFY(cli(pc, {"get", "build-tools", "--yes"})
                    .errors.contains("--add Microsoft.VisualStudio.Component.VC.Tools.x86.x64"));
        const Findings after = runStep(Step::Preflight, pc.host()).findings;
        QCOMPARE(idsOf(after) + idsOf(after, Status::Warn), "");

        for (const auto &[status, id] : {std::pair<qint64, QString>{0x8A15002B, "program-installed"},
                                         {0x8A150109, "program-needs-restart"},
                                         {0x8A15010A, "program-needs-restart"},
                                         {0x8A15010B, "program-needs-restart"},
                                         {0x8A15010C, "cancelled"},
                                         {0x8A150005, "cancelled"},
                                         {0x8A15010E, "program-installed"},
                                         {0x8A150107, "winget-failed"}}) {
            pc.set("wingetStatus", status);
            QCOMPARE(applyUnasked(prerequisiteProposer("vc-runtime"), pc.host(), {}).first().id, id);
        }
        // winget turns "restart to finish" into success.
        pc.set("wingetStatus", 0);
        pc.set("vcRuntime", "");
        QCOMPARE(cli(pc, {"get", "vc-runtime", "--yes"}).ids(Status::Warn), "program-needs-restart");
        // Build tools that are there without the C++ parts.
        QVERIFY(!cli(pc, {"get", "build-tools", "--yes"}).errors.contains("--force"));
        pc.set("wingetStatus", qint64{0x8A15002B});
        QCOMPARE(cli(pc, {"get", "build-tools", "--yes"}).errors.count("--force"), 1);
        QVERIFY(!cli(pc, {"get", "vc-runtime", "--yes"}).errors.contains("--force"));
        pc.set("faults", QJsonArray{"winget-missing"});
        QCOMPARE(cli(pc, {"get", "ollama", "--yes"}).verdict(), "1 winget-missing");
    }
};

TANDEM_TEST(StorageTest)
#include "storage_test.moc"
