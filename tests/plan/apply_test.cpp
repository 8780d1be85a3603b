#include "core/plan/executor.h"
#include "core/plan/findings.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

using namespace tandem;

namespace {

/// An action that core/plan has never heard of. It notes a variable, and the last line of History.
struct Peek {
    QStringList *seen = nullptr;
    QString name = "it";
    bool fails = false;
};

OperationRecord describe(const Peek &peek) {
    return {"peek", {"Test", "Peek at %1", {peek.name}}, Undo::Impossible};
}

Findings perform(const Peek &peek, Host &host, const Task &) {
    *peek.seen +=
        host.readVariables(Scope::User)->text("EXAMPLE") + u'/' + describe(readHistory(host)->last().changes.last());
    return peek.fails ? Findings{Finding::fail(kinds::stepIncomplete)} : Findings();
}

struct Undescribed {};

[[maybe_unused]] Findings perform(const Undescribed &, Host &, const Task &) {
    return {};
}

static_assert(std::is_constructible_v<Action, Peek> && !std::is_constructible_v<Action, Undescribed>);
static_assert(!std::is_constructible_v<OperationRecord, QString, Phrase>, "An operation must say how it is undone.");

SetVariable example(const QString &value) {
    return {Scope::User, "EXAMPLE", value};
}

/// It proposes whatever `plans` holds at that moment.
Proposer proposerOf(const Plans &plans) {
    return {[&plans](const Host &host, const Task &) {
        StoredEnvironment environment = *host.readEnvironment();
        return proposalOf({}, plans, environment);
    }};
}

QString historyOf(const Pc &pc) {
    QStringList entries;
    for (const auto &entry : cli(pc, {"history"}).json().value("history").toArray()) {
        const QJsonObject one = entry.toObject();
        entries += QStringLiteral("%1 %2 %3")
                       .arg(one["step"].toString(), one["state"].toString())
                       .arg(one["changes"].toArray().size()) +
                   (one["canBeUndone"].toBool() ? " undoable" : "");
    }
    return entries.join(", ");
}

} // namespace

class ApplyTest : public QObject {
    Q_OBJECT

private slots:
    void actionsRunInOrderAndAreJournaledFirst() {
        const Pc pc;
        QStringList seen;
        const Plans plans{{"one", {Peek{&seen, "1"}, example("a"), Peek{&seen, "2"}, example("b")}},
                          {"two", {example("c"), Peek{&seen, "3"}}}};
        QCOMPARE(proposerOf(plans).propose(pc.host(), {}).preview.irreversible,
                 (QStringList{"Peek at 1", "Peek at 2", "Peek at 3"}));
        QCOMPARE(idsOf(Executor::open(pc.host())->run(plans, {})), "");
        QCOMPARE(seen, (QStringList{"/Peek at 1", "a/Peek at 2", "c/Peek at 3"}));
        QCOMPARE(historyOf(pc),
                 "one applied 1, one applied 2 undoable, one applied 1 undoable, two applied 2 undoable");
    }

    void aFailedOperationTakesEarlierEditsBack() {
        const Pc pc;
        const QByteArray before = pc.environment();
        QStringList seen;
        const Findings findings = Executor::open(pc.host())->run(
            {{"one", {example("a"), Peek{&seen, "1", true}, example("b"), Peek{&seen}}}}, {});
        QCOMPARE(idsOf(findings) + u' ' + idsOf(findings, Status::Pass), "step-incomplete changes-taken-back");
        QCOMPARE(seen, QStringList{"a/Peek at 1"});
        QCOMPARE(pc.environment(), before);
        QCOMPARE(historyOf(pc), "one undone 2");
    }

    void operationsThatStoppedStandInNobodysWay() {
        const Pc pc;
        QStringList seen;
        QCOMPARE(
            idsOf(Executor::open(pc.host())->run({{"one", {Peek{&seen}, Peek{&seen, "2", true}, Peek{&seen}}}}, {})),
            "step-incomplete");
        QCOMPARE(historyOf(pc), "one stopped 2");
        pc.cutLastJournalLine();
        QCOMPARE(historyOf(pc), "one applying 2");
        QVERIFY(!checkJournal(pc.host()));
        QCOMPARE(idsOf(rollBack(pc.host()), Status::Pass), "nothing-to-undo");
        QCOMPARE(cli(pc, {"rollback", "--entry", "1", "--yes"}).verdict(), "1 history-entry-unknown");
    }

    void doesLessThanWasAgreedButNeverMore() {
        const Pc pc;
        const QByteArray before = pc.environment();
        QStringList seen;
        Plans plans{{"one", {example("a"), SetVariable{Scope::User, "OTHER", "b"}}}};
        const Proposal agreed = proposerOf(plans).propose(pc.host(), {});
        for (const Action &more :
             QList<Action>{example("b"), Peek{&seen}, WriteFile{"C:\\x.txt"}, EditPath{.front = {"C:\\x"}}}) {
            plans = {{"one", {example("a"), more}}};
            QCOMPARE(idsOf(apply(proposerOf(plans), agreed, pc.host(), {})), "plan-changed");
        }
        QCOMPARE(pc.environment(), before);
        QCOMPARE(historyOf(pc), "");
        plans = {{"one", {example("a")}}};
        QCOMPARE(idsOf(apply(proposerOf(plans), agreed, pc.host(), {})), "");
        QCOMPARE(pc.stored().user.text("EXAMPLE"), "a");
    }

    void failsIfWorkIsLeft() {
        const Pc pc;
        QStringList seen;
        const Plans plans{{"one", {Peek{&seen}}}};
        QCOMPARE(idsOf(applyUnasked(proposerOf(plans), pc.host(), {})), "step-incomplete");
        QCOMPARE(seen.size(), 1);
    }

    void installingIsInHistoryAndDeletingSaysThatItCannotBeUndone() {
        const Pc pc;
        pc.usePretendPython();
        QCOMPARE(cli(pc, {"install", "--dry-run"}).json().value("plan")["irreversible"].toArray().size(), 0);
        QCOMPARE(historyOf(pc), "");
        QCOMPARE(cli(pc, {"install", "--yes"}).verdict(), "0");
        const Ran planned = cli(pc, {"clear-cache", "--dry-run"});
        QVERIFY(planned.json().value("plan")["irreversible"][0].toString().startsWith("Delete"));
        QVERIFY(planned.errors.contains("(cannot be undone)"));
        for (const char *command : {"rewire", "clear-cache", "uninstall"})
            QCOMPARE(cli(pc, {command, "--yes"}).verdict(), "0");
        QCOMPARE(historyOf(pc), "install applied 3, rewire undone 5, clear-cache applied 1, uninstall applied 1");
    }

    void aStepPlansAlikeFromItsMachineInJson() {
        const Pc pc;
        pc.usePretendPython();
        SetupRequest request{.torch = true};
        for (const Step step :
             {Step::Preflight, Step::Detect, Step::Install, Step::Rewire, Step::Helper, Step::Ollama}) {
            const StepReport prepared = prepareStep(step, pc.host(), request, {});
            const StepReport again = planStep(step, machineFromJson(toJson(prepared.machine)), request);
            QCOMPARE(again.hasWork(), changesPc(step));
            QCOMPARE(again.preview.actions, prepared.preview.actions);
            QVERIFY(again.findings == prepared.findings && again.preview.commands == prepared.preview.commands);
            QCOMPARE(again.machine.install.has_value(), step == Step::Install);
            QCOMPARE(idsOf(completeStep(again, pc.host(), request, {}).findings), "");
        }
    }
};

TANDEM_TEST(ApplyTest)
#include "apply_test.moc"
