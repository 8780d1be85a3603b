#include "core/plan/executor.h"
#include "tests/runner/runner.h"
#include "tests/support/checks.h"
#include "tests/support/pc.h"

using namespace tandem;

namespace {

/// An action that core/plan has never heard of.
struct Peek {
    QStringList *seen = nullptr;
    bool fails = false;
};

QString describe(const Peek &) {
    return "Peek";
}

Findings perform(const Peek &peek, Host &host, const Task &) {
    *peek.seen += host.readVariables(Scope::User)->text("EXAMPLE");
    return peek.fails ? Findings{Finding::fail(kinds::stepIncomplete)} : Findings();
}

struct Undescribed {};

[[maybe_unused]] Findings perform(const Undescribed &, Host &, const Task &) {
    return {};
}

static_assert(std::is_constructible_v<Action, Peek> && !std::is_constructible_v<Action, Undescribed>);

SetVariable example(const QString &value) {
    return {Scope::User, "EXAMPLE", value};
}

} // namespace

class OrderTest : public QObject {
    Q_OBJECT

private slots:
    void actionsRunInThePlansOrder() {
        const Pc pc;
        QStringList seen;
        const Plans plans{{"one", {Peek{&seen}, example("a"), Peek{&seen}, example("b")}},
                          {"two", {example("c"), Peek{&seen}}}};
        StoredEnvironment environment;
        QCOMPARE(previewPlans(plans, environment)->actions.count("Peek"), 3);
        Result<Executor> executor = Executor::open(pc.host());
        QCOMPARE(idsOf(executor->run(plans, {})), "");
        QCOMPARE(seen, (QStringList{"", "a", "c"}));
        QCOMPARE(executor->journal().entries().size(), 3);
    }

    void aFailedOperationTakesEarlierEditsBack() {
        const Pc pc;
        const QByteArray before = pc.environment();
        QStringList seen;
        const Findings findings =
            Executor::open(pc.host())->run({{"one", {example("a"), Peek{&seen, true}, example("b"), Peek{&seen}}}}, {});
        QCOMPARE(idsOf(findings) + u' ' + idsOf(findings, Status::Pass), "step-incomplete changes-taken-back");
        QCOMPARE(seen, QStringList{"a"});
        QCOMPARE(pc.environment(), before);
    }
};

TANDEM_TEST(OrderTest)
#include "core/setup/findings.h"
#include "order_test.moc"
