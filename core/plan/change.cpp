#include "core/plan/change.h"

#include "core/base/overloaded.h"

#include <QCoreApplication>

namespace tandem {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Change)
};

QString describeVariable(const VariableChange &change) {
    const bool isOwn = change.scope == Scope::User;
    if (!change.after)
        return (isOwn ? Text::tr("Remove your variable %1") : Text::tr("Remove %1 for all users")).arg(change.name);
    if (isPathName(change.name))
        return isOwn ? Text::tr("Edit your Path") : Text::tr("Edit the Path of all users");
    return (isOwn ? Text::tr("Set your %1 to %2") : Text::tr("Set %1 for all users to %2"))
        .arg(change.name, change.after->text);
}

} // namespace

QString describe(const Change &change) {
    return std::visit(
        Overloaded{[](const VariableChange &variable) { return describeVariable(variable); },
                   [](const FileChange &file) {
                       return (file.after ? Text::tr("Write %1") : Text::tr("Delete %1")).arg(file.path);
                   },
                   [](const NewFolder &folder) { return Text::tr("Create the folder %1").arg(folder.path); },
                   [](const FolderLock &lock) {
                       return Text::tr("Lock %1. Changing the venv will then need an administrator, until Roll back "
                                       "unlocks it")
                           .arg(lock.path);
                   }},
        change);
}

} // namespace tandem
