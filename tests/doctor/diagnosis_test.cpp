#include "core/doctor/bug_report.h"
#include "core/doctor/fixes.h"
#include "core/doctor/privacy.h"
#include "core/machine/findings.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"
#include "core/topology/topology.h"
#include "tests/runner/runner.h"
#include "tests/support/faults.h"
#include "tests/support/folders.h"

#include <QRegularExpression>

using namespace tandem;

namespace {

// The rules are the same everywhere, and processes are slow to start under Wine, so there a sample is enough.
#ifdef Q_OS_WIN
constexpr int stride = 6;
#else
constexpr int stride = 1;
#endif

Diagnosis diagnosisOf(const Pc &pc) {
    const Result<Diagnosis> diagnosis = diagnose(pc.host(), {*loadSettings(pc.host())}, {});
    if (!diagnosis)
        qFatal("%s", qPrintable(diagnosis.error().message() + diagnosis.error().evidence));
    return *diagnosis;
}

QString troublesOf(const Diagnosis &diagnosis) {
    QStringList troubles;
    for (const Finding &finding : diagnosis.findings()) {
        if (finding.status == Status::Fail || finding.status == Status::Warn)
            troubles += statusId(finding.status) + u' ' + finding.id;
    }
    return troubles.join(", ");
}

QString verdictOf(const Diagnosis &diagnosis) {
    const Verdict &verdict = diagnosis.verdict;
    return QStringList{statusId(verdict.status), verdict.layer, verdict.cause.id}.join(u' ').simplified();
}

/// All that a report tells its reader, but for the evidence.
QStringList toldBy(const Json &report) {
    QStringList lines;
    for (Json finding : report.at("findings")) {
        finding.erase("evidence");
        lines += QString::fromUtf8(dumpJson(finding));
    }
    for (const char *member : {"gpus", "verdict", "versions"})
        lines += QString::fromUtf8(dumpJson(report.at(member)));
    return lines;
}

void checkReplay(const Diagnosis &original) {
    const Json report = toJson(bugReportOf(original));
    const QStringList told = toldBy(report);
    const QStringList again = toldBy(toJson(bugReportOf(diagnosisOf(*pcOf(report)))));
    for (qsizetype i = 0; i < std::max(told.size(), again.size()); ++i)
        QVERIFY2(told.value(i) == again.value(i), qPrintable(told.value(i) + again.value(i)));
}

// The rules see nothing but the Machine, and its JSON form holds all of that.
void checkJsonForm(const Diagnosis &original) {
    const Machine again = machineFromJson(parseJson(QString::fromUtf8(dumpJson(toJson(original.state.machine)))));
    QVERIFY(toJson(bugReportOf(diagnose({again, original.state.request}))) == toJson(bugReportOf(original)));
}

void checkFix(const Pc &pc, const Diagnosis &before, const Proposal &fix) {
    const QString environment = spelled(pc.stored());
    const QString &id = before.verdict.cause.id;
    const auto after = std::make_shared<std::optional<Diagnosis>>();
    QCOMPARE(apply(fixProposer(before.state.request, id, after), fix, pc.host(), {}).last().id, "fix-done");
    QCOMPARE(troublesOf(**after), "");
    QCOMPARE(readHistory(pc.host())->last().step, id.startsWith("ollama") ? ollamaStep : fixStep);
    QCOMPARE(idsOf(rollBack(pc.host(), {UndoRequest::Kind::Setup})), "");
    QCOMPARE(spelled(pc.stored()), environment);
}

Json plainValue(const char *text) {
    return {{"type", "string"}, {"value", text}};
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultGivesItsFindingAndVerdictAndReplays_data() {
        QTest::addColumn<QString>("troubles");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<bool>("fixable");
        int number = 0;
        for (const Json &row : faultTable().at("faults")) {
            if (number++ % stride != 0)
                continue;
            QTest::newRow(qPrintable(textOf(row, "name")))
                << textOf(row, "troubles") << textOf(row, "verdict") << row.value("fixable", false);
        }
    }
    void aFaultGivesItsFindingAndVerdictAndReplays() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith(QTest::currentDataTag()));
        const QByteArray environment = pc->environment();
        const Diagnosis diagnosis = diagnosisOf(*pc);
        QTEST(troublesOf(diagnosis), "troubles");
        QTEST(verdictOf(diagnosis), "verdict");
        QVERIFY(!diagnosis.verdict.cause.fix().isEmpty());
        for (const Finding &finding : diagnosis.findings())
            QVERIFY2(!(finding.message() + finding.fix()).contains(u'%'), qPrintable(finding.message()));
        QCOMPARE(pc->environment(), environment);
        QVERIFY(!pc->has("data/journal.jsonl"));
        checkReplay(diagnosis);
        checkJsonForm(diagnosis);

        const Proposal fix = proposeFix(diagnosis, diagnosis.verdict.cause.id);
        QTEST(fix.hasWork(), "fixable");
        if (fix.hasWork())
            checkFix(*pc, diagnosis, fix);
    }

    void thePublicProfilesGetTheirNextStep() {
        if (casesFolder().isEmpty())
            QSKIP("TANDEM_CASES is not set.");
        const auto diagnosisFor = [](const char *name) {
            return diagnosisOf(Pc(casesFolders().last() + "/profiles/" + name + ".json"));
        };
        QCOMPARE(verdictOf(diagnosisFor("r9700-old-driver")), "warn driver driver-mismatch");
        QCOMPARE(verdictOf(diagnosisFor("rdna2-rocm721-crash")), "fail runtime arch-not-in-build");
        const Findings ollamas = diagnosisFor("dual-r9700-ollama-cpu").layers.last().findings;
        QCOMPARE(idsOf(ollamas), "ollama-gpu-left-out ollama-cpu-fallback");
        QCOMPARE(ollamas[1].gpu, "0000:03:00.0");
    }

    void everyCauseThatIsDetectableHasAFault() {
        QStringList covered;
        for (const Json &row : faultTable().at("faults"))
            covered += textOf(row, "troubles").remove(u',').split(u' ');
        QStringList detectable{"igpu-picked", "venv-moved"};
        if (!casesFolder().isEmpty()) {
            const QRegularExpression cause("### `([a-z-]+)`(?:(?!###).)*Detectable beforehand:\\*\\* (?!No\\b)",
                                           QRegularExpression::DotMatchesEverythingOption);
            for (const auto &match : cause.globalMatch(QString::fromUtf8(bytesOf(casesFolder() + "/causes.md"))))
                detectable += match.captured(1);
            QVERIFY(detectable.size() > 30);
        }
        for (const QString &id : std::as_const(detectable))
            QVERIFY2(covered.contains(id), qPrintable(id));
    }

    void aHealthyProfileHasNoFailure_data() {
        QTest::addColumn<QString>("troubles");
        const QMap<QString, QString> warnings{{"desktop-igpu-9070xt", "warn igpu-picked"},
                                              {"single-gpu", "warn cpp-headers-missing"}};
        for (const QString &name : profileNames()) {
            if (name != u"no-amd" && (stride == 1 || name == defaultProfile))
                QTest::newRow(qPrintable(name)) << warnings.value(name);
        }
    }
    void aHealthyProfileHasNoFailure() {
        const Pc pc(QTest::currentDataTag());
        const Diagnosis before = diagnosisOf(pc);
        QTEST(troublesOf(before), "troubles");
        QCOMPARE(idsOf(before.findings(), Status::Skipped).count("rocm-not-installed"), 1);
        checkReplay(before);

        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        const Diagnosis after = diagnosisOf(pc);
        QTEST(troublesOf(after), "troubles");
        QCOMPARE(idsOf(after.findings(), Status::Pass).count("venv-works"), 1);
        checkReplay(after);
    }

    void aVenvThatIsReallyMovedIsNoticed() {
        const Pc pc("dual-r9700");
        QVERIFY(pc.complete({Step::Install}));
        QCOMPARE(troublesOf(diagnosisOf(pc)), "");
        QVERIFY(QDir(pc.folder()).rename("drive_c/rocm-sdk", "drive_c/moved"));
        const Result<Diagnosis> moved = diagnose(pc.host(), {.settings = {.root = "C:\\moved"}}, {});
        QCOMPARE(verdictOf(*moved), "fail runtime venv-moved");
        QVERIFY2(moved->verdict.cause.message().contains("C:\\rocm-sdk\\.venv"),
                 qPrintable(moved->verdict.cause.message()));
    }

    void theVersionsTableMarksWhatDoesNotFit_data() {
        QTest::addColumn<QString>("marked");
        QTest::newRow("an installed PC is healthy") << "";
        QTest::newRow("a driver older than ROCm asks for") << "driver";
        QTest::newRow("MSVC 14.51 with SDK 7.1") << "sdk";
        QTest::newRow("an old ROCm over unlike GPUs") << "venv";
        QTest::newRow("torch lacks the kernels") << "torch";
    }
    void theVersionsTableMarksWhatDoesNotFit() {
        const QList<PartVersion> versions = diagnosisOf(*pcOf(profileWith(QTest::currentDataTag()))).versions;
        QStringList marked;
        for (qsizetype i = 0; i < versions.size(); ++i) {
            if (tableOf(versions).rows[i].last().startsWith("Mismatch"))
                marked += versions[i].id;
        }
        QTEST(marked.join(u' '), "marked");
    }

    void detectValidateAndTopologyHoldOnWsl() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("WSL2 is healthy"));
        QVERIFY(pc->host().devices().adapters.isEmpty());
        QCOMPARE(idsOf(prepareStep(Step::Detect, pc->host(), {}, {}).findings), "");
        const Findings checks = prepareStep(Step::Validate, pc->host(), {}, {}).findings;
        QCOMPARE(idsOf(checks), "");
        QCOMPARE(idsOf(checks, Status::Pass).count("kernel-correct"), 2);
        const Topology topology = measureTopology(pc->host(), {}, false, {});
        QCOMPARE(idsOf(topology.findings), "");
        QCOMPARE(topology.pairs.size(), 2);
        const Diagnosis overridden = diagnosisOf(*pcOf(profileWith("WSL2: an R9700 shows up as gfx1100")));
        QCOMPARE(overridden.state.machine.gpus.last().arch, "gfx1100");
        QVERIFY(overridden.verdict.cause.evidence.contains("R9700 (0000:07:00.0): gfx1201"));
    }

    void aReportSaysNothingOfWhoseItIs() {
        Json profile = profileWith("an installed PC is healthy");
        profile.merge_patch(
            {{"userName", "qlogin"},
             {"hostName", "ZBOX-77"},
             {"builtIn", {{"USERPROFILE", "C:\\Users\\Xénon Yttrium"}, {"LOCALAPPDATA", "C:\\Users\\XENONY~1\\Local"}}},
             {"settings", {{"root", "D:\\qlogin\\rocm"}, {"helperFolder", "D:\\hobbyfolder"}}},
             {"systemProxy", "gatehouse:8080"},
             {"venv",
              {{"packages", {{"clientproject", "1.0"}, {"rocm-sdk-device-gfx1100", "10.0.0"}}},
               {"movedFrom", "\\\\fileserver\\share\\Yttrium\\python.exe"},
               {"torchError", "C:\\\\Users\\\\Xénon Yttrium\\\\x.py on zbox-77: opensesame1, hf_abcdefghijklmnop"}}},
             {"index",
              {{"finding", "index-unreachable"},
               {"arguments", {"https://mirror.corpnet.example/t/pathtoken/simple?sig=querytoken"}},
               {"evidence", "Failed to connect to squid.corpnet.example port 3128"}}}});
        profile["environment"]["user"] = {{"Path", plainValue("D:\\hobbyfolder;C:\\Users\\otherone\\rocm\\bin")},
                                          {"MY_API_KEY", plainValue("opensesame1")},
                                          {"FAVOURITE", plainValue("hobbyvalue")},
                                          {"ALL_PROXY", plainValue("socks5://pu:p@ss@10.20.30.40:1080")},
                                          {"HTTPS_PROXY", plainValue("proxyuser:pw9@squid.corpnet.example:3128")}};
        const Diagnosis diagnosis = diagnosisOf(*pcOf(profile));
        for (const char *id :
             {"venv-moved", "torch-import-fails", "path-non-ascii", "path-dangling", "proxy-misconfigured"})
            QVERIFY2(troublesOf(diagnosis).contains(id), id);
        const BugReport report = bugReportOf(diagnosis);
        const QString text = QString::fromUtf8(dumpJson(toJson(report))) + markdownOf(report);
        for (const char *word :
             {"qlogin",     "zbox",          "Xénon",      "Yttrium",    "xenony", "otherone",  "hobby",
              "gatehouse",  "clientproject", "fileserver", "opensesame", "hf_abc", "corpnet",   "pathtoken",
              "querytoken", "MY_API_KEY",    "FAVOURITE",  "10.20.30",   "p@ss",   "proxyuser", "pw9"}) {
            const qsizetype place = text.indexOf(QString::fromUtf8(word), 0, Qt::CaseInsensitive);
            QVERIFY2(place < 0, qPrintable(text.mid(place - 80, 160)));
        }
        checkReplay(diagnosis);
    }

    void aNameThatIsAlsoAWordSpoilsNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("scrubbed");
        QTest::newRow("AMD") << "C:\\Program Files\\AMD\\ROCm" << "C:\\Program Files\\AMD\\ROCm";
        QTest::newRow("c") << "C:\\c\\rocm" << "C:\\user\\rocm";
        QTest::newRow("pack") << "/srv/pack/site-packages" << "/srv/user/site-packages";
        QTest::newRow("o'x") << "'/mnt/c/Users/o'x/a' /home/b/c" << "'/mnt/c/Users/user/a' /home/user2/c";
    }
    void aNameThatIsAlsoAWordSpoilsNothing() {
        QFETCH(QString, text);
        Examination state;
        state.machine.clues.emplace().health.userNames = {QTest::currentDataTag()};
        QTEST(Scrubber(state).text(text), "scrubbed");
    }

    void namesAndSecretsGoHoweverTheyAreWritten_data() {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("scrubbed");
        QTest::newRow("8.3") << "Jonathan Smithers" << "D:\\JONATH~1\\Temp" << "D:\\user\\Temp";
        QTest::newRow("as one word") << "Jon Doe" << "D:\\JonDoe\\pip" << "D:\\user\\pip";
        QTest::newRow("inside a word") << "jsmith" << "D:\\jsmithAI" << "D:\\userAI";
        QTest::newRow("two characters") << "王伟" << "D:\\王伟的项目" << "D:\\üser的项目";
        QTest::newRow("mangled") << "Müller" << "C:\\Users\\M?ller\\x" << "C:\\Users\\user\\x";
        QTest::newRow("a system word") << "System" << "C:\\Windows\\System32" << "C:\\Windows\\System32";
        QTest::newRow("servers") << "admin" << "\\\\?\\UNC\\nas02\\s //nas01/share"
                                 << "\\\\?\\UNC\\host.invalid\\s //host.invalid/share";
        QTest::newRow("JSON") << "admin" << "{\"token\": \"abcdef123456\"}" << "{\"token\": ****";
        QTest::newRow("a header") << "admin" << "Authorization: Basic Ym9iOnB3" << "Authorization: Basic ****";
        QTest::newRow("a company") << "admin" << "D:\\OneDrive - Société\\x" << "D:\\OneDrive - cömpany\\x";
    }
    void namesAndSecretsGoHoweverTheyAreWritten() {
        QFETCH(QString, user);
        QFETCH(QString, text);
        Examination state({.clues = Clues()}, {});
        state.clues().health.userNames = QStringList{user};
        QTEST(Scrubber(state).text(text), "scrubbed");
    }

    void aNameGoesFromAStacksTitle() {
        const Stack stack{.kind = Stack::Kind::System, .root = "/home/qlogin/rocm"};
        QCOMPARE(Scrubber(Examination({.clues = Clues()}, {}))
                     .finding(Finding::pass(kinds::runtimeListed, {stack.phrase(), 1}))
                     .message(),
                 "ROCm in /home/user/rocm loads. The number of GPUs that it sees is 1.");
    }

    void aDamagedReportIsRefused() {
        const QTemporaryDir folder;
        const auto refusal = [&](const QByteArray &member) {
            std::ignore =
                realHost({})->writeFile(folder.filePath("report.json"), "{\"gpus\": [], " + member + "}", false);
            return createSandbox(folder.filePath("pc"), folder.filePath("report.json"), binFolder()).error().id;
        };
        QCOMPARE(refusal("\"x\": " + QByteArray(100'000, '[') + QByteArray(100'000, ']')), "file-invalid");
        QCOMPARE(refusal("\"index\": {\"finding\": \"nonsense\"}"), "file-invalid");
    }

    void aGpusNameStaysTextInMarkdown() {
        const Finding finding = Finding::warn(kinds::gpuUnknown, {QStringLiteral("<img> | [a](b)")}, "```\n# x");
        const QString text = markdownOf({.layers = {{"driver", "Driver", {finding}}}, .verdict = {.cause = finding}});
        QVERIFY2(text.contains("\\<img\\> \\| \\[a\\](b)") && !text.contains(" <img>"), qPrintable(text));
        QVERIFY2(text.contains("  ````\n  ```\n  # x\n  ````\n"), qPrintable(text));
    }
};

TANDEM_TEST(DiagnosisTest)
#include "diagnosis_test.moc"
