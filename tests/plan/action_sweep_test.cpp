#include "core/apps/pins.h"
#include "core/models/downloads.h"
#include "core/models/engine.h"
#include "core/models/serving.h"
#include "core/ollama/pull.h"
#include "core/ollama/records.h"
#include "core/setup/prerequisite.h"
#include "core/setup/storage.h"
#include "tests/models/support.h"
#include "tests/ollama/support.h"
#include "tests/plan/faulty_host.h"
#include "tests/runner/runner.h"
#include "tests/support/tree.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace tandem;

namespace {

const OllamaRequest pinBoth{.pins = {{"gemma4:12b", "dgpu"}, {"llama3.3:70b", "igpu"}}};
const OllamaRequest unpinBoth{.pins = {{"gemma4:12b", ""}, {"llama3.3:70b", ""}}};

const apps::PinRequest pinApp{"comfyui", "dgpu", true};

/// A change that is spoiled, and how the PC gets ready for it.
struct Scenario {
    const char *name;
    std::function<void(const Pc &)> prepare;
    Proposer proposer;
    void (*renew)(const Pc &) = nullptr; ///< Brings back what a copy of the prepared folder lacks.
};

void useServers(const Pc &pc) {
    setOllama(pc, "'version': '0.24.0'");
}

void pinModels(const Pc &pc) {
    QCOMPARE(idsOf(change(pc, pinBoth)), "");
}

void pinServers(const Pc &pc) {
    useServers(pc);
    pinModels(pc);
}

void setUp(const Pc &pc) {
    pc.installQuickly();
    QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
}

void replaceRocm(const Pc &pc) {
    pc.installQuickly({.rocmVersion = "10.1.0"});
    pc.installQuickly({.rocmVersion = "10.2.0"});
}

const QString smallModel = "unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M";
const models::ServeRequest serveSmall{"qwen3-4b", 11491, true};

void getModel(const Pc &pc) {
    QCOMPARE(cli(pc, {"models", "get", smallModel, "--yes"}).verdict(), "0");
}

// A tuning holds only while the model's file keeps its time.
void dateModel(const Pc &pc) {
    const Result<models::Model> model = models::modelNamed(pc.host(), serveSmall.model, {});
    QVERIFY(model);
    QFile file(pc.host().nativePath(model->path));
    QVERIFY(file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::fromSecsSinceEpoch(1'700'000'000), QFile::FileModificationTime));
}

void resumeServer(const Pc &pc) {
    dateModel(pc);
    QCOMPARE(idsOf(applyUnasked(models::serveProposer({}, {}), pc.host(), {})), "");
}

void tuneModel(const Pc &pc) {
    getModel(pc);
    dateModel(pc);
    QCOMPARE(cli(pc, {"models", "tune", serveSmall.model, "--yes"}).verdict(), "0");
}

void serveModel(const Pc &pc) {
    tuneModel(pc);
    QCOMPARE(idsOf(applyUnasked(serveProposer({}, serveSmall), pc.host(), {})), "");
}

void addModel(const Pc &pc) {
    QCOMPARE(idsOf(models::addModel(pc.host(), writeHollowModel(pc, R"(C:\own\Mine.gguf)"))), "");
}

QList<Scenario> scenarios() {
    const auto nothing = [](const Pc &) {};
    return {{"install, with Tandem's own Python", [](const Pc &pc) { pc.set("pythons", QJsonArray()); },
             stepProposer(Step::Install, {})},
            {"mend PyTorch",
             [](const Pc &pc) {
                 pc.installQuickly({.torch = true});
                 QVERIFY(QDir(pc.host().nativePath(readVenv(pc.host(), R"(C:\rocm-sdk\.venv)").sitePackages) + "/torch")
                             .removeRecursively());
             },
             stepProposer(Step::Install, {.torch = true})},
            {"free the earlier version", replaceRocm, discardProposer()},
            {"rewire for all users", [](const Pc &pc) { pc.installQuickly(); },
             stepProposer(Step::Rewire, {.scope = Scope::Machine})},
            {"finish a rewire",
             [](const Pc &pc) {
                 pc.installQuickly();
                 const QByteArray before = pc.environment();
                 QVERIFY(pc.complete({Step::Rewire}));
                 pc.cutLastJournalLine();
                 pc.write("environment.json", before);
             },
             recoveryProposer()},
            {"pin an app", nothing, apps::pinProposer({}, pinApp)},
            {"unpin an app",
             [](const Pc &pc) { QCOMPARE(idsOf(applyUnasked(apps::pinProposer({}, pinApp), pc.host(), {})), ""); },
             apps::pinProposer({}, {pinApp.app})},
            {"get a program", nothing, prerequisiteProposer("vc-runtime")},
            {"uninstall", setUp, uninstallProposer({})},
            {"pin by models", nothing, ollamaProposer({}, pinBoth)},
            {"pin by servers", useServers, ollamaProposer({}, pinBoth)},
            {"unpin models", pinModels, ollamaProposer({}, unpinBoth)},
            {"unpin servers", pinServers, ollamaProposer({}, unpinBoth)},
            {"roll back models", pinModels, rollbackProposer({})},
            {"turn servers off", pinServers, ollamaProposer({}, {.on = false})},
            {"have Ollama pull a model", nothing, ollamaPuller("qwen3:8b")},
            {"get llama.cpp", nothing, models::engineProposer({})},
            {"get a model", nothing, models::getProposer({}, smallModel)},
            {"delete a model", getModel, models::removeProposer(serveSmall.model)},
            {"forget a model", addModel, models::removeProposer("mine")},
            {"serve a model", tuneModel, serveProposer({}, serveSmall), dateModel},
            {"stop serving", serveModel, models::stopProposer(), resumeServer}};
}

int spoiledChild(const QStringList &words) {
    FaultyHost host(words[0], static_cast<Fault>(words[1].toInt()), words[2].toInt());
    std::ignore = applyUnasked(scenarios()[words[3].toInt()].proposer, host, {});
    return 0;
}

QString kindOf(const Action &action) {
    const auto *operation = std::get_if<Operation>(&action);
    return operation ? operation->record().kind : QString::number(action.index());
}

// Each alternative of Action by its number, and each kind of operation that the source describes.
QSet<QString> everyKind() {
    QSet<QString> kinds;
    for (std::size_t index = 0; index + 1 < std::variant_size_v<Action>; ++index)
        kinds += QString::number(index);
    const QRegularExpression record("(?:return \\{|OperationRecord record\\()\\s*\"([a-z-]+)\",\\s*\\{\"[A-Z]");
    for (QDirIterator files(sourcePath("core"), {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString text = QString::fromUtf8(bytesOf(files.next()));
        for (const QRegularExpressionMatch &match :
             record.globalMatch(text.contains("OperationRecord describe(") ? text : QString()))
            kinds += match.captured(1);
    }
    return kinds;
}

} // namespace

/// Spoils a change of every kind at each of Tandem's writes. The same request must then succeed, and a rollback must
/// give the PC as it was, whether it comes before that or after.
class ActionSweepTest : public QObject {
    Q_OBJECT

    // The test update_sweep spoils these, and compares the venv's every byte afterwards.
    QSet<QString> m_swept{"check-before-update", "check-after-update", "keep-packages", "restore-packages",
                          "settle-packages"};
    int m_runs = 0;

    static void checkRecovery(const Pc &pc, const Proposer &proposer, bool triesAgain, int strayServers) {
        FaultyHost host(pc.folder(), Fault::None);
        if (checkJournal(host))
            QCOMPARE(
                idsOf(applyUnasked(triesAgain ? recoveryProposer() : rollbackProposer({UndoRequest::Kind::Interrupted}),
                                   host, {})),
                "");
        if (triesAgain) {
            // What was to be unpinned or removed may be so already.
            QCOMPARE(idsOf(applyUnasked(proposer, host, {})).remove("ollama-not-pinned").remove("model-unknown"), "");
        }
        const Findings findings = rollBack(host);
        QCOMPARE(idsOf(findings) + idsOf(findings, Status::Warn), "");
        QVERIFY(!checkJournal(host) && !ollama::isSwitchedOn(host));
        QCOMPARE(modelsOf(pc).remove(" qwen3:8b"), "gemma4:12b llama3.2:3b llama3.3:70b");
        QVERIFY(!models::readServerState(host)->isRunning);
        QVERIFY(!pc.has("locked.txt") &&
                !pc.has("drive_c/Users/Demo/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup"));
        QVERIFY(!QDirIterator(pc.folder() + "/drive_c/Users", QDir::Files, QDirIterator::Subdirectories).hasNext());
        int servers = 0;
        for (const int port : {11435, 11436, 11437})
            servers += ollamaOf(host)->isPortFree(port) ? 0 : 1;
        QVERIFY(servers <= strayServers);
    }

private slots:
    void survivesEveryWriteBeingSpoiled_data() {
        QTest::addColumn<int>("number");
        int number = 0;
        for (const Scenario &scenario : scenarios())
            QTest::newRow(scenario.name) << number++;
    }
    void survivesEveryWriteBeingSpoiled() {
        QFETCH(int, number);
        const Scenario scenario = scenarios()[number];
        const Pc pc;
        pc.usePretendPython();
        QVERIFY(QDir(pc.folder() + "/drive_c/Users/Demo/.lmstudio").removeRecursively());
        const QByteArray first = pc.environment();
        scenario.prepare(pc);
        const QTemporaryDir prepared;
        copyFolder(pc.folder(), prepared.path());
        QSet<QString> kinds;
        for (const Plan &plan : scenario.proposer.propose(pc.host(), {}).plans) {
            for (const Action &action : plan.actions)
                kinds += kindOf(action);
        }
        m_swept += kinds;
        FaultyHost counting(pc.folder(), Fault::None);
        QCOMPARE(idsOf(applyUnasked(scenario.proposer, counting, {})), "");
        QVERIFY(!counting.writes.isEmpty());
        QCOMPARE(idsOf(applyUnasked(models::stopProposer(), pc.host(), {})), "");

        // A kill after a write and one before the next differ by what a child program or Ollama did in between.
        for (int at = 0; at < counting.writes.size(); ++at) {
            for (const Fault fault : {Fault::KillBefore, Fault::KillAfter, Fault::Fail, Fault::FailFromThenOn}) {
                // This server is a real process, which nobody could end if its id were lost as is said below.
                if (fault == Fault::KillBefore && at == counting.targets.indexOf("model-server.json"))
                    continue;
                copyFolder(prepared.path(), pc.folder());
                if (scenario.renew)
                    scenario.renew(pc);
                const QStringList arguments{"--spoiled", pc.folder(), QString::number(static_cast<int>(fault)),
                                            QString::number(at), QString::number(number)};
                QCOMPARE(runProgram(QCoreApplication::applicationFilePath(), arguments).status,
                         fault == Fault::KillBefore || fault == Fault::KillAfter ? killedStatus : 0);
                // A server's id is known only once it runs, so a kill in the instant before that is noted loses it.
                const bool losesId = fault == Fault::KillBefore && kinds.contains("start-server") &&
                                     counting.targets[at] == u"ollama-made.json";
                checkRecovery(pc, scenario.proposer, (at + static_cast<int>(fault)) % 2 == 0, losesId ? 1 : 0);
                QVERIFY2(!QTest::currentTestFailed() && pc.environment() == first,
                         qPrintable(QString::asprintf("write %d, fault %d: ", at, static_cast<int>(fault)) +
                                    counting.targets[at]));
                ++m_runs;
            }
        }
    }

    void everyKindOfActionWasSwept() const {
        QCOMPARE(QStringList((everyKind() - m_swept).values()).join(u' '), "");
        QCOMPARE(m_swept.size(), everyKind().size());
        qInfo("Recovered from %d spoiled runs, of %lld kinds of action.", m_runs,
              static_cast<long long>(m_swept.size()));
    }
};

TANDEM_TEST(ActionSweepTest)
TANDEM_TEST_CHILD("--spoiled", spoiledChild)
#include "action_sweep_test.moc"
