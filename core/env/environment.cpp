#include "core/env/environment.h"

#include <algorithm>

namespace tandem {
namespace {

auto named(const QString &name) {
    return [&name](const Variables::Entry &entry) { return entry.first.compare(name, Qt::CaseInsensitive) == 0; };
}

// Windows takes the plain values first, then expands the others against what it knows so far.
void addScope(ShellEnvironment &shell, const Variables &variables) {
    for (const StoredValue::Type type : {StoredValue::Type::String, StoredValue::Type::Expand}) {
        for (const auto &[name, value] : variables.entries()) {
            if (value.type != type || value.text.isEmpty())
                continue;
            const QString text = type == StoredValue::Type::Expand ? expandReferences(value.text, shell) : value.text;
            QString &slot = shell[name.toUpper()];
            if (isPathName(name) && !slot.isEmpty())
                slot += slot.endsWith(u';') ? text : u';' + text;
            else
                slot = text;
        }
    }
}

} // namespace

MaybeValue Variables::value(const QString &name) const {
    const auto entry = std::ranges::find_if(m_entries, named(name));
    return entry == m_entries.end() ? MaybeValue() : entry->second;
}

QString Variables::text(const QString &name) const {
    const MaybeValue stored = value(name);
    return stored && stored->type != StoredValue::Type::Other ? stored->text : QString();
}

void Variables::set(const QString &name, const MaybeValue &value) {
    const auto entry = std::ranges::find_if(m_entries, named(name));
    if (!value)
        m_entries.removeIf(named(name));
    else if (entry == m_entries.end())
        m_entries.append({name, *value});
    else
        entry->second = *value;
}

ShellEnvironment StoredEnvironment::newShell() const {
    ShellEnvironment shell = builtIn;
    addScope(shell, machine);
    addScope(shell, user);
    return shell;
}

QString StoredEnvironment::expandedMachinePath() const {
    ShellEnvironment shell = builtIn;
    addScope(shell, machine);
    return expandReferences(machine.text(pathName), shell);
}

bool isPathName(const QString &name) {
    return name.compare(pathName, Qt::CaseInsensitive) == 0;
}

QString expandReferences(const QString &text, const ShellEnvironment &known) {
    QString expanded;
    qsizetype done = 0;
    while (true) {
        const qsizetype open = text.indexOf(u'%', done);
        const qsizetype close = open < 0 ? -1 : text.indexOf(u'%', open + 1);
        if (close < 0)
            return expanded + text.mid(done);
        const auto value = known.constFind(text.mid(open + 1, close - open - 1).toUpper());
        // After an unknown name, its closing sign may open the next reference.
        expanded += value == known.cend() ? text.mid(done, close - done) : text.mid(done, open - done) + *value;
        done = value == known.cend() ? close : close + 1;
    }
}

QString scopeId(Scope scope) {
    return scope == Scope::User ? QStringLiteral("user") : QStringLiteral("machine");
}

} // namespace tandem
