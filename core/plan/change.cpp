#include "core/plan/change.h"

#include "core/base/contexts.h"
#include "core/base/overloaded.h"

namespace tandem {
namespace {

QString describeVariable(const VariableChange &change) {
    const bool isOwn = change.scope == Scope::User;
    if (!change.after)
        return (isOwn ? ChangeText::tr("Remove your variable %1") : ChangeText::tr("Remove %1 for all users"))
            .arg(change.name);
    if (isPathName(change.name))
        return isOwn ? ChangeText::tr("Edit your Path") : ChangeText::tr("Edit the Path of all users");
    return (isOwn ? ChangeText::tr("Set your %1 to %2") : ChangeText::tr("Set %1 for all users to %2"))
        .arg(change.name, change.after->text);
}

} // namespace

QString describe(const Change &change) {
    return std::visit(
        Overloaded{[](const VariableChange &variable) { return describeVariable(variable); },
                   [](const FileChange &file) {
                       return (file.after ? ChangeText::tr("Write %1") : ChangeText::tr("Delete %1")).arg(file.path);
                   },
                   [](const NewFolder &folder) { return ChangeText::tr("Create the folder %1").arg(folder.path); },
                   [](const OperationRecord &operation) { return operation.sentence.text(); },
                   [](const FolderLock &lock) {
                       return ChangeText::tr("Lock %1. Changing ROCm will then need an administrator, until Roll back "
                                             "unlocks it")
                           .arg(lock.path);
                   }},
        change);
}

} // namespace tandem
