#include "core/env/commands.h"

#include "core/base/win_path.h"
#include "core/env/path_list.h"

#include <algorithm>

namespace tandem {

QMap<QString, QString> resolveCommands(const StoredEnvironment &environment, const ProgramListing &programs) {
    QMap<QString, QString> commands;
    for (const QString &folder : PathList(environment.newShell().value("PATH")).folders()) {
        const QMap<QString, QString> files = programs.value(winpath::key(folder));
        for (auto file = files.cbegin(); file != files.cend(); ++file) {
            if (!commands.contains(file.key()))
                commands.insert(file.key(), winpath::join(winpath::clean(folder), file.value()));
        }
    }
    return commands;
}

QList<CommandChange> commandChanges(const QMap<QString, QString> &before, const QMap<QString, QString> &after) {
    QMap<QString, QString> both = before;
    both.insert(after);
    QList<CommandChange> changes;
    for (auto name = both.keyBegin(); name != both.keyEnd(); ++name) {
        if (!winpath::same(before.value(*name), after.value(*name)))
            changes += {*name, before.value(*name), after.value(*name)};
    }
    std::stable_partition(changes.begin(), changes.end(), [](const CommandChange &change) {
        return !change.before.isEmpty() && !change.after.isEmpty();
    });
    return changes;
}

} // namespace tandem
