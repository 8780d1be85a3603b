#include "core/fetch/cache.h"
#include "core/host/files.h"
#include "core/python/aside.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/index_server.h"
#include "tests/support/tree.h"

#include <QDir>

using namespace tandem;

namespace {

const QString updatedVenv = QStringLiteral("C:\\rocm-sdk\\.venv");

// Every wheel of this size is unpacked by a pip of its own.
const QByteArray padding(9 << 20, 'p');

} // namespace

/// `update`, `status` and their neighbours, with real Python and pip, on wheels from a loopback server.
class UpdateTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString top(const QString &venv = updatedVenv) const { return m_pc.host().nativePath(venv); }
    [[nodiscard]] QString site(const QString &venv = updatedVenv) const {
        return m_pc.host().nativePath(readVenv(m_pc.host(), venv).sitePackages);
    }
    [[nodiscard]] QString index() const { return m_server.url("plain") + "index"; }
    [[nodiscard]] QJsonObject lastEntry(const QString &step) const {
        QJsonObject last;
        for (const auto entry : cli(m_pc, {"history"}).json().value("history").toArray())
            last = entry.toObject().value("step") == step ? entry.toObject() : last;
        return last;
    }

    // With no hash, as on AMD's index.
    void publish(const QString &name, const QString &version, const QList<sandbox::PackedFile> &files,
                 const QString &needs = {}) const {
        const QString wheel = name + u'-' + version + "-py3-none-any.whl";
        const QString page = "index/" + QString(name).replace(u'_', u'-') + "/index.html";
        QByteArrayList lines = m_pc.has(page) ? m_pc.read(page).split('\n') : QByteArrayList{"<!DOCTYPE html>"};
        lines.removeIf([&](const QByteArray &line) { return line.contains((name + u'-' + version).toUtf8()); });
        m_pc.write(page, lines.join('\n') + ("\n<a href=\"../" + wheel + "\">" + wheel + "</a>\n").toUtf8());
        m_pc.write("index/" + wheel, sandbox::zipOf(packageFiles(name, version, files, needs)));
    }

    Pc m_pc{"7900xtx-r9700"};
    IndexServer m_server{m_pc.folder()};
    QStringList m_first;

private slots:
    void initTestCase() {
        m_pc.set("testMiB", 1);
        publish("rocm_sdk_libraries", "10.2.0",
                {{"_rocm_sdk_libraries/__init__.py", {}}, {"_rocm_sdk_libraries/big", padding}}, "small");
        publish("rocm_sdk_device_gfx1100", "10.2.0", {{"_rocm_sdk_libraries/big.kpack", padding}});
        publish("small", "1.0", {{"small/__init__.py", {}}});
        QCOMPARE(cli(m_pc, {"update", "--check"}).verdict(), "1 nothing-to-update");
        QCOMPARE(cli(m_pc, {"setup", "--yes", "--torch", "--rocm", "10.1.0", "--index", index()}).verdict(), "0");
        QVERIFY(!QFileInfo::exists(top() + "/.tandem"));
        m_first = treeListing(top());
    }

    void usageIsChecked() {
        QCOMPARE(cli(m_pc, {"update", "--back", "--check"}).status, 2);
        QCOMPARE(cli(m_pc, {"update", "10.2.0"}).status, 2);
        QCOMPARE(cli(m_pc, {"update", "--rocm", "9.9"}).verdict(), "1 release-not-offered");
        QCOMPARE(cli(m_pc, {"update", "--back", "--yes"}).verdict(), "1 no-earlier-version");
        QCOMPARE(cli(m_pc, {"update", "--rocm", "10.1"}).ids(Status::Pass), "up-to-date");
    }

    void lookingChangesNothing() {
        const qint64 sent = m_server.count("plain", "requests");
        const Ran checked = cli(m_pc, {"update", "--check"});
        QCOMPARE(checked.verdict() + u' ' + checked.json().value("update")["available"].toString(), "0 10.2.0");
        // The mirror of the install is asked again.
        QVERIFY(m_server.count("plain", "requests") > sent);
        QCOMPARE(cli(m_pc, {"status"}).json().value("update")["available"], "10.2.0");
        QCOMPARE(cli(m_pc, {"update", "--dry-run"}).json().value("plan")["irreversible"].toArray().size(), 0);
        QCOMPARE(cli(m_pc, {"update"}).status, 3);
        QCOMPARE(cli(m_pc, {"update", "--check", "--index", m_server.url("down") + "index"}).verdict(),
                 "1 index-unreachable");
        QCOMPARE(differences(m_first, treeListing(top())), "");
    }

    void aProgramThatUsesTheVenvIsNamed() {
        QProcess app;
        app.start(top() + "/bin/python", {"-c", "print(flush=True); input()"});
        QVERIFY(app.waitForReadyRead());
        const qint64 sent = m_server.count("plain", "bytes");
        const Ran ran = cli(m_pc, {"update", "--yes"});
        QCOMPARE(ran.verdict(), "1 python-in-use");
        QVERIFY(ran.finding("python-in-use").value("message").toString().contains(QString::number(app.processId())));
        QVERIFY(m_server.count("plain", "bytes") - sent < padding.size());
        app.closeWriteChannel();
        QVERIFY(app.waitForFinished());
    }

    void aLockedInstallSaysSoBeforeDownloading() {
        QCOMPARE(cli(m_pc, {"rewire", "--yes", "--scope", "machine"}).verdict(), "0");
        const qint64 sent = m_server.count("plain", "bytes");
        const Ran ran = cli(m_pc, {"update", "--yes"});
        QVERIFY2(ran.verdict() == "1 venv-locked" && ran.errors.contains("administrator"), ran.errors);
        QVERIFY(m_server.count("plain", "bytes") - sent < padding.size());
        QCOMPARE(cli(m_pc, {"update", "--check"}).verdict(), "0");
        QCOMPARE(cli(m_pc, {"rollback", "--yes"}).verdict(), "0");
        m_first = treeListing(top());
    }

    void aPyTorchThatComputesWronglyIsTakenBack() {
        m_pc.set("faults", QJsonArray{"torch-wrong-result@10.2.0"});
        const Ran ran = cli(m_pc, {"update", "--yes"});
        QVERIFY2(ran.verdict() == "1 torch-wrong torch-wrong update-broke-checks", ran.errors.right(3000));
        QVERIFY(ran.finding("update-broke-checks").value("message").toString().endsWith("before: PyTorch."));
        QVERIFY(ran.ids(Status::Pass).contains("went-back"));
        QCOMPARE(differences(m_first, treeListing(top())), "");
        QVERIFY(!QFileInfo::exists(top() + "/.tandem"));
        QCOMPARE(lastEntry("update").value("state"), "undone");

        QCOMPARE(cli(m_pc, {"update", "--yes"}).ids(Status::Pass), "up-to-date update-passed-over");
        QVERIFY(cli(m_pc, {"status"}).json().value("update")["available"].isNull());
        m_pc.set("faults", QJsonArray());
    }

    void aGoodUpdateStaysAndGivesTheSpeeds() {
        // Damage that only unpacking can show.
        const QString cached = cacheFolderOf(m_pc.host(), index()) + "/rocm_sdk_libraries-10.2.0-py3-none-any.whl";
        QVERIFY(m_pc.host().writeFile(cached, bytesOf(cached).replace(1 << 20, 1, "q"), false));
        const QString small = cacheFolderOf(m_pc.host(), index()) + "/small-1.0-py3-none-any.whl";
        QVERIFY(m_pc.host().writeFile(small, bytesOf(small).left(100), false));
        const Ran ran = cli(m_pc, {"update", "--yes", "--rocm", "10.2.0"});
        QVERIFY2(ran.verdict() == "0" && ran.errors.contains("is damaged, and is fetched again"),
                 ran.errors.right(3000));
        QCOMPARE(bytesOf(site() + "/_rocm_sdk_libraries/big"), padding);
        QCOMPARE(ran.output.count("\"speed-"), 4);
        const QJsonValue update = ran.json().value("update");
        QCOMPARE(update["before"]["rocm"].toString() + u' ' + update["after"]["rocm"].toString(), "10.1.0 10.2.0");
        QVERIFY(update["after"]["gpus"][1]["speeds"]["memoryGbPerSecond"].toDouble() > 0);
        QCOMPARE(ran.json().value("gpus")[1]["speeds"], update["after"]["gpus"][1]["speeds"]);

        // The launchers and the records are right for their final place, and pip takes them for its own.
        QCOMPARE(runProgram(top() + "/bin/rocm-sdk", {"version"}).output, "10.2.0\n");
        QCOMPARE(runProgram(top() + "/bin/python", {"-m", "pip", "check"}).status, 0);
        const Ran shown = runProgram(top() + "/bin/python", {"-m", "pip", "show", "--files", "rocm"});
        QVERIFY2(shown.output.contains("  ../../../bin/rocm-sdk\n"), shown.output);
        QVERIFY(!cli(m_pc, {"uninstall", "--dry-run"}).ids(Status::Warn).contains("own-packages-go"));

        const QJsonObject status = cli(m_pc, {"status"}).json();
        QCOMPARE(status["earlier"]["torch"], "2.14.0+rocm10.1.0");
        QCOMPARE(status["runs"].toArray().last(), update["after"]);
        QCOMPARE(status["update"]["failed"].toArray().size(), 0);
    }

    void whatIsSetAsideIsLockedAndUnlockedWithTheVenv() {
        QCOMPARE(cli(m_pc, {"rewire", "--yes", "--scope", "machine"}).verdict(), "0");
        QCOMPARE(cli(m_pc, {"update", "--back", "--yes"}).verdict(), "1 venv-locked");
        QCOMPARE(cli(m_pc, {"storage", "--free", "--yes"}).verdict(), "1 venv-locked");
        QCOMPARE(cli(m_pc, {"rollback", "--all", "--yes"}).verdict(), "0");
        QVERIFY(!m_pc.has("locked.txt"));
        QCOMPARE(readVenv(m_pc.host(), updatedVenv).rocmVersion(), "10.2.0");
    }

    void goingBackNeedsNoLineAndKeepsTheUsersPackages() {
        QCOMPARE(cli(m_pc, {"clear-cache", "--yes"}).verdict(), "0");
        QVERIFY(sandbox::unpack(packageFiles("mine", "1", {{"mine.py", {}}}, "torch>=2.15"), site()));
        const qint64 requests = m_server.count("plain", "requests");
        const Ran ran = cli(m_pc, {"update", "--back", "--yes"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 packages-depend");
        QCOMPARE(m_server.count("plain", "requests"), requests);
        QVERIFY(QFile::remove(site() + "/mine.py") && removeTree(site() + "/mine-1.dist-info", {}));
        QCOMPARE(differences(m_first, treeListing(top())), "");
        QCOMPARE(lastEntry("update").value("state"), "undone");
        QCOMPARE(cli(m_pc, {"status"}).ids(Status::Warn), "packages-untested");
    }

    void installingAVersionIsTheSameAndItsSpaceCanBeFreed() {
        QCOMPARE(cli(m_pc, {"install", "--yes", "--rocm", "10.0.0"}).verdict(), "0");
        const QString older = QString::number(lastEntry("install").value("id").toInt());
        QVERIFY(lastEntry("install").value("canBeUndone").toBool());
        // A check that failed before the update does not take it back.
        m_pc.set("faults", QJsonArray{"torch-wrong-result"});
        const Ran ran = cli(m_pc, {"update", "--yes", "--rocm", "10.1.0"});
        m_pc.set("faults", QJsonArray());
        QVERIFY2(ran.verdict() == "1 torch-wrong torch-wrong" && ran.ids(Status::Warn).contains("failed-before-update"),
                 ran.errors.right(2000));
        QCOMPARE(cli(m_pc, {"rollback", "--yes", "--entry", older}).verdict(), "1 no-earlier-version");
        QVERIFY(cli(m_pc, {"history"}).errors.contains("can no longer be restored"));

        const QStringList present = treeListing(top());
        const QJsonObject aside = cli(m_pc, {"storage"}).json().value("storage").toArray().last().toObject();
        QVERIFY(aside["id"] == "earlier" && aside["bytes"].toDouble() > 0);
        QCOMPARE(cli(m_pc, {"storage", "--free", "--yes"}).verdict(), "0");
        QVERIFY(!QFileInfo::exists(top() + "/.tandem") && !lastEntry("update").value("canBeUndone").toBool());
        QCOMPARE(differences(present, treeListing(top())), "");
    }

    void anAppsVenvWithoutPipComesBackFromHistory() {
        const QString app = QStringLiteral("D:\\ComfyUI\\venv");
        QCOMPARE(runProgram(realHost({})->pythonCandidates().first(), {"-m", "venv", "--without-pip", top(app)}).status,
                 0);
        QVERIFY(
            sandbox::unpack(packageFiles("torch", "2.5.1+cpu", {{"torch/__init__.py", "cpu = True\n"}}), site(app)));
        const QStringList before = treeListing(top(app));
        const QStringList repair{"install", "--yes", "--into", app};
        m_pc.set("faults", QJsonArray{"torch-wrong-result"});
        QCOMPARE(cli(m_pc, repair).verdict(), "1 torch-wrong torch-wrong");
        m_pc.set("faults", QJsonArray());
        QCOMPARE(differences(before, treeListing(top(app))), "");

        QCOMPARE(cli(m_pc, repair).verdict(), "0");
        QCOMPARE(cli(m_pc, {"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(readVenv(m_pc.host(), app).packages.value("torch"), "2.15.0+rocm10.2.0");
        const QString entry = QString::number(lastEntry("install").value("id").toInt());
        QCOMPARE(cli(m_pc, {"rollback", "--yes", "--entry", entry}).verdict(), "0");
        QCOMPARE(differences(before, treeListing(top(app))), "");

        QCOMPARE(cli(m_pc, repair).verdict(), "0");
        QCOMPARE(cli(m_pc, {"update", "--yes"}).verdict(), "0");
        QCOMPARE(cli(m_pc, {"uninstall", "--yes"}).verdict(), "0");
        QVERIFY(!QFileInfo::exists(top()) && !QFileInfo::exists(top(app) + "/.tandem"));
        QCOMPARE(readVenv(m_pc.host(), app).packages.value("torch"), "2.15.0+rocm10.2.0");
    }
};

TANDEM_TEST(UpdateTest)
#include "update_test.moc"
