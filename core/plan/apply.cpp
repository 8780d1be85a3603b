#include "core/plan/proposal.h"

#include "core/base/overloaded.h"
#include "core/plan/executor.h"
#include "core/plan/findings.h"

#include <QSet>

namespace tandem {
namespace {

/// A text for each thing that the plans do. It leaves out what may change without asking anew, such as a size.
QSet<QString> deedsOf(const Plans &plans) {
    QSet<QString> deeds;
    const auto add = [&deeds](const QStringList &words) { deeds += words.join(u'\n'); };
    const auto addEntries = [&](const char *verb, const QList<JournalEntry> &entries) {
        for (const JournalEntry &entry : entries)
            add({verb, QString::number(entry.id)});
    };
    const Overloaded addAction{
        [&](const SetVariable &set) {
            add({set.value ? "set" : "unset", scopeId(set.scope), set.name, set.value.value_or(QString())});
        },
        [&](const EditPath &edit) {
            for (const QString &folder : edit.remove)
                add({"take off Path", scopeId(edit.scope), folder});
            for (const QString &folder : edit.front + edit.back)
                add({"put on Path", scopeId(edit.scope), folder});
        },
        [&](const WriteFile &file) { add({"write", file.path}); },
        [&](const RemoveFile &file) { add({"remove", file.path}); },
        [&](const LockFolder &lock) { add({"lock", lock.path}); },
        [&](const UndoEntries &undoing) { addEntries("undo", undoing.entries); },
        [&](const FinishEntries &finishing) { addEntries("finish", finishing.entries); },
        [&](const Operation &operation) {
            add({operation.record().kind, operation.record().sentence.arguments.value(0)});
        }};
    for (const Plan &plan : plans) {
        for (const Action &action : plan.actions)
            std::visit(addAction, action);
    }
    return deeds;
}

Result<> checkConsent(const Proposal &now, const Proposal &agreed) {
    for (const Finding &loss : now.losses) {
        if (!agreed.losses.contains(loss))
            return loss;
    }
    if (deedsOf(agreed.plans).contains(deedsOf(now.plans)))
        return {};
    return Finding::fail(kinds::planChanged, {}, now.preview.actions.join(u'\n'));
}

Findings applyWithin(const Proposer &proposer, const Proposal *agreed, Host &host, const Task &task) {
    Result<Executor> executor = Executor::open(host, task);
    if (!executor)
        return {executor.error()};
    // What the user saw may be minutes old.
    const Proposal now = proposer.propose(host, task);
    if (!now.hasWork())
        return now.findings;
    if (const Result<> consent = agreed ? checkConsent(now, *agreed) : Result<>(); !consent)
        return {consent.error()};
    Findings done = executor->run(now.plans, task, now.afterUndo);
    if (outcomeOf(done) != Outcome::Done)
        return done;
    // The changes stand, so this is not cancelled.
    const Task toTheEnd = task.toTheEnd();
    return proposer.verify ? proposer.verify(now, done, host, toTheEnd)
                           : done + judgeRemainder(proposer.propose(host, toTheEnd));
}

} // namespace

Findings apply(const Proposer &proposer, const Proposal &agreed, Host &host, const Task &task) {
    return applyWithin(proposer, &agreed, host, task);
}

Findings applyUnasked(const Proposer &proposer, Host &host, const Task &task) {
    return applyWithin(proposer, nullptr, host, task);
}

} // namespace tandem
