#pragma once

#include "core/host/host.h"
#include "core/machine/app_facts.h"

/// Changes to the way that one app starts, from resources/remedies.json. docs/reference/cures.md explains its members.
namespace tandem::apps {

struct Remedy {
    QString id;
    bool hidesOtherGpus = false; ///< Whoever makes the command sets the mask, as a shortcut always does.
    bool cleansPath = false;     ///< Of folders that belong to a ROCm other than the app's.
    QStringList removes;
    QMap<QString, QString> sets;
    QString torchSwitch; ///< One of resources/python/switch_torch.py.

    /// A whole sentence that says what it does.
    [[nodiscard]] Phrase phrase() const;
};
using Remedies = QList<Remedy>;

/// In the order of the table, in which a later one overrules an earlier one.
Result<Remedies> remediesNamed(const QStringList &ids);
[[nodiscard]] QStringList idsOf(const Remedies &remedies);
/// Those of the app's pin that this version of Tandem knows.
[[nodiscard]] Remedies keptRemedies(const App &app);
/// All of the table, with one that drops each override among these variables. The gentler ones come first.
[[nodiscard]] Remedies remediesFor(const QStringList &variables);

/// Changes the variables of a command that has all its others already.
void applyRemedies(Command &command, const Remedies &remedies, const Host &host, const App &app);
[[nodiscard]] QStringList switchesOf(const Remedies &remedies, const App &app);
/// Python's arguments, changed so that the script, module or code that they name runs with these switches.
[[nodiscard]] QStringList withSwitches(QStringList arguments, const QStringList &switches);
/// Whether Tandem must start the app's Python itself, since the app's script or launcher would undo a remedy.
[[nodiscard]] bool needsOwnStart(const Remedies &remedies, const App &app);

} // namespace tandem::apps
