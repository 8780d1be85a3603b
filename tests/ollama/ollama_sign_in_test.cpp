#include "core/ollama/start.h"
#include "core/plan/executor.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

#include <QDir>
#include <QOperatingSystemVersion>

using namespace tandem;

namespace {

const QString script =
    "drive_c/Users/Demo/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup/Tandem - Ollama.cmd";
const QStringList pinCard{"ollama", "pin", "gemma4:12b", "--gpu", "dgpu", "--yes"};

/// Ends every server, as a restart of the PC does. With `trayStarts`, Windows has then started Ollama's tray.
void restartPc(const Pc &pc, bool trayStarts) {
    Json state = Json::parse(pc.read("ollama/state.json").toStdString());
    state["servers"] = Json::object();
    pc.write("ollama/state.json", dumpJson(state));
    QVERIFY(!trayStarts || ollamaOf(pc.host())->startTray({}));
}

bool isServed(const Pc &pc) {
    return idsOf(statusOf(pc).findings, Status::Pass).contains("ollama-pinned");
}

// Only Windows has a shell for the script, so elsewhere its command is run.
void signIn(const Pc &pc) {
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows) {
        QVERIFY(pc.read(script).endsWith("\"--sandbox\" \"" + pc.folder().toUtf8() + "\" \"ollama\" \"resume\"\r\n"));
        QCOMPARE(cli(pc, {"ollama", "resume"}).verdict(), "0");
        return;
    }
    QProcess shell;
    shell.start("cmd.exe", {"/c", QDir::toNativeSeparators(pc.folder() + u'/' + script)});
    QVERIFY(shell.waitForFinished(-1) && eventually([&] { return isServed(pc) && !Executor::isBusy(pc.host()); }));
}

} // namespace

class OllamaSignInTest : public QObject {
    Q_OBJECT

private slots:
    void aServerSurvivesARestartOfThePc() {
        const Pc pc;
        setOllama(pc, "'version': '0.24.0'");
        QCOMPARE(cli(pc, pinCard).verdict(), "0");
        const QByteArray journal = pc.read("data/journal.jsonl");
        restartPc(pc, true);
        // The GPUs may come back in another order.
        const QJsonArray gpus = pc.get("gpus").toArray();
        pc.set("gpus", QJsonArray{gpus[1], gpus[0]});
        QVERIFY(!isServed(pc));
        signIn(pc);
        QVERIFY(isServed(pc));
        QCOMPARE(proofOf(pc).models.first().placement.addresses, QStringList{dgpu});
        QCOMPARE(pc.read("data/journal.jsonl"), journal);

        restartPc(pc, true);
        QCOMPARE(idsOf(rollBack(pc.host())), "");
        QVERIFY(!pc.has(script) && !pc.has("data/ollama-made.json"));
    }

    void onlyWhileItIsWantedAndNeeded() {
        const Pc pc;
        QCOMPARE(cli(pc, pinCard).verdict(), "0");
        QVERIFY2(!pc.has(script), "A derived model needs no server.");
        QCOMPARE(cli(pc, {"ollama", "off", "--yes"}).verdict(), "0");

        setOllama(pc, "'version': '0.24.0'");
        const auto starts = [&](const QStringList &arguments) {
            const bool isSaid = cli(pc, arguments).json().value("ollama")["startsAtSignIn"].toBool();
            return isSaid && pc.has(script) ? "yes" : isSaid || pc.has(script) ? "in part" : "no";
        };
        QCOMPARE(starts(pinCard), "yes");
        QCOMPARE(starts({"ollama", "on", "--at-sign-in", "no", "--yes"}), "no");
        QCOMPARE(starts({"ollama", "pin", "llama3.2:3b", "--gpu", "dgpu", "--yes"}), "no");
        QCOMPARE(starts({"ollama", "on", "--at-sign-in", "yes", "--yes"}), "yes");
        QCOMPARE(starts({"ollama", "unpin", "llama3.2:3b", "--yes"}), "yes");
        QCOMPARE(starts({"ollama", "unpin", "gemma4:12b", "--yes"}), "no");
        QCOMPARE(cli(pc, {"ollama", "off", "--at-sign-in", "no"}).verdict(), "2 usage");
    }

    void waitsForOllamaAndNeverStartsIt() {
        const Pc pc;
        setOllama(pc, "'version': '0.24.0'");
        QCOMPARE(cli(pc, pinCard).verdict(), "0");
        restartPc(pc, false);
        std::stop_source stop;
        const Task givesUp{.stop = stop.get_token(), .onProgress = [&](const Progress &) { stop.request_stop(); }};
        QCOMPARE(outcomeOf(resumeOllama(pc.host(), givesUp)), Outcome::Cancelled);
        QVERIFY(!stateOf(pc).hasTray && !isServed(pc));

        const Task trayComesLate{.onProgress = [&](const Progress &) {
            if (!stateOf(pc).hasTray)
                std::ignore = ollamaOf(pc.host())->startTray({});
        }};
        QCOMPARE(idsOf(resumeOllama(pc.host(), trayComesLate)), "");
        QVERIFY(isServed(pc));
    }

    void aScriptThatIsOutOfDateIsNotCalledOn() {
        const Pc pc;
        setOllama(pc, "'version': '0.24.0'");
        QCOMPARE(cli(pc, pinCard).verdict(), "0");
        pc.write(script, pc.read(script).replace("tandem-cli", "moved"));
        const Ran stale = cli(pc, {"ollama", "status"});
        QCOMPARE(stale.ids(Status::Warn), "ollama-sign-in-stale");
        QVERIFY(!stale.json().value("ollama")["startsAtSignIn"].toBool());
        QCOMPARE(cli(pc, {"ollama", "on", "--yes"}).verdict(), "0");
        QCOMPARE(cli(pc, {"ollama", "status"}).ids(Status::Warn), "");
    }

    void resumingUnloadsNothing() {
        const Pc pc;
        setOllama(pc, "'version': '0.24.0'");
        QCOMPARE(cli(pc, pinCard).verdict(), "0");
        restartPc(pc, true);
        QVERIFY(ollama::Client(*ollamaOf(pc.host()), stateOf(pc).address, {}).load("llama3.2:3b", Json::object()));
        pc.store(Scope::User, "OLLAMA_MAX_LOADED_MODELS", plain("5"));
        QCOMPARE(cli(pc, {"ollama", "resume"}).verdict(), "0");
        QVERIFY(isServed(pc));
        QCOMPARE(stateOf(pc).loaded, QStringList{"llama3.2:3b"});
    }
};

TANDEM_TEST(OllamaSignInTest)
#include "ollama_sign_in_test.moc"
