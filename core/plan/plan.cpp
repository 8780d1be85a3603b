#include "core/plan/plan.h"

#include "core/base/contexts.h"
#include "core/base/overloaded.h"
#include "core/env/path_list.h"
#include "core/plan/findings.h"
#include "core/plan/merge.h"

namespace tandem {
namespace {

// Windows counts the name, the "=" and the terminator too.
constexpr int longestVariable = 32767;

VariableChange changeOf(const SetVariable &action, const StoredEnvironment &environment) {
    const MaybeValue before = environment.in(action.scope).value(action.name);
    if (!action.value)
        return {action.scope, action.name, before, std::nullopt};
    const bool isSet = environment.in(action.scope).text(action.name) == *action.value && before;
    return {action.scope, action.name, before, isSet ? before : StoredValue{.text = *action.value}};
}

// An existing Path keeps its type: as REG_EXPAND_SZ, a plain one would have its percent signs read differently.
VariableChange changeOf(const EditPath &action, const StoredEnvironment &environment) {
    const MaybeValue before = environment.in(action.scope).value(pathName);
    const QString text = PathList(environment.in(action.scope).text(pathName))
                             .without(action.remove)
                             .withFront(action.front)
                             .withBack(action.back)
                             .toString();
    if (!before && text.isEmpty())
        return {action.scope, pathName, before, before};
    return {action.scope, pathName, before, StoredValue{before ? before->type : StoredValue::Type::Expand, text}};
}

void addLine(Preview &preview, const Action &action) {
    std::visit(Overloaded{[&](const WriteFile &file) {
                              preview.actions += describe(Change(FileChange{.path = file.path, .after = file.content}));
                              preview.sumUp({ChangeText::tr("Save Tandem's notes and scripts")});
                          },
                          [&](const RemoveFile &file) {
                              preview.actions += describe(Change(FileChange{file.path}));
                              preview.sumUp({ChangeText::tr("Remove some of Tandem's notes and scripts")});
                          },
                          [&](const LockFolder &lock) {
                              preview.actions += describe(Change(FolderLock{.path = lock.path}));
                              preview.sumUp({preview.actions.last()});
                              preview.needsAdministrator = true;
                          },
                          [&](const Operation &operation) {
                              const OperationRecord &record = operation.record();
                              preview.actions += record.sentence.text();
                              preview.sumUp({record.plainSentence.value_or(record.sentence).text(),
                                             record.undo == Undo::Impossible});
                              if (record.undo == Undo::Impossible)
                                  preview.irreversible += preview.actions.last();
                          },
                          // These are described by what they change, which may turn out to be nothing.
                          [](const SetVariable &) {}, [](const EditPath &) {}, [](const UndoEntries &) {},
                          [](const FinishEntries &) {}},
               action);
}

} // namespace

void Preview::sumUp(const Line &line) {
    if (!summary.contains(line))
        summary += line;
}

void Preview::append(const Preview &later) {
    actions += later.actions;
    variables += later.variables;
    commands += later.commands;
    needsAdministrator |= later.needsAdministrator;
    irreversible += later.irreversible;
    for (const Line &line : later.summary)
        sumUp(line);
}

Result<QList<VariableChange>> applyToEnvironment(const Plan &plan, StoredEnvironment &environment) {
    QList<VariableChange> changes;
    for (const Action &action : plan.actions) {
        VariableChange change;
        if (const auto *set = std::get_if<SetVariable>(&action))
            change = changeOf(*set, environment);
        else if (const auto *edit = std::get_if<EditPath>(&action))
            change = changeOf(*edit, environment);
        if (change.before == change.after)
            continue;
        if (change.before && change.before->type == StoredValue::Type::Other)
            return Finding::fail(kinds::variableNotText, {change.name}, scopeId(change.scope));
        if (change.after && change.name.size() + change.after->text.size() + 2 > longestVariable)
            return Finding::fail(kinds::variableTooLong, {change.name, longestVariable}, scopeId(change.scope));
        environment.in(change.scope).set(change.name, change.after);
        changes += change;
    }
    return changes;
}

Result<Preview> previewPlans(const Plans &plans, StoredEnvironment &environment) {
    Preview preview;
    QList<VariableChange> changes;
    for (const Plan &plan : plans) {
        const Result<QList<VariableChange>> made = applyToEnvironment(plan, environment);
        if (!made)
            return made.error();
        changes += *made;
        for (const Action &action : plan.actions)
            addLine(preview, action);
    }
    for (const QList<VariableChange> &chain : chainsOf(changes)) {
        const VariableChange net{chain.first().scope, chain.first().name, chain.first().before, chain.last().after};
        preview.variables += net;
        preview.actions += describe(Change(net));
        preview.sumUp({net.scope == Scope::User ? ChangeText::tr("Change a few Windows settings, for you only")
                                                : ChangeText::tr("Change a few Windows settings, for all users")});
        preview.needsAdministrator |= net.scope == Scope::Machine;
    }
    return preview;
}

} // namespace tandem
