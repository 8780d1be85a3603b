#include "core/setup/go_back.h"

#include "core/base/win_path.h"
#include "core/machine/machine.h"
#include "core/machine/settings.h"
#include "core/plan/findings.h"
#include "core/python/findings.h"
#include "core/python/records.h"
#include "core/python/replace_packages.h"
#include "core/python/torch.h"
#include "core/python/transaction.h"
#include "core/python/version.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"

#include <algorithm>

namespace tandem {
namespace {

bool isEntryOf(const JournalEntry &entry, const EarlierVersion &earlier) {
    return entry.id == earlier.entry && entry.time.toString(Qt::ISODate) == earlier.time;
}

// The packages that people know by name stand for the many that go with them.
QString changesIn(const Venv &venv, const EarlierVersion &earlier, const QStringList &names) {
    QStringList shown = torchPackages() << "triton-windows";
    shown.prepend("rocm");
    shown.removeIf([&](const QString &name) { return !names.contains(name); });
    QStringList changes;
    for (const QString &name : shown.isEmpty() ? names : shown) {
        const QString none = QStringLiteral("–");
        changes += name + u' ' + venv.packages.value(name, none) + " → " + earlier.before.value(name, none);
    }
    return changes.join(", ");
}

// The packages that came since, and do not accept what comes back.
Findings judgeNewcomers(const Host &host, const Venv &venv, const EarlierVersion &earlier, const QStringList &names) {
    const QDir site(host.nativePath(venv.sitePackages));
    QStringList tied;
    for (const QString &info : site.entryList({"*.dist-info"}, QDir::Dirs)) {
        const QString name = packageOfRecord(info);
        if (names.contains(name) || earlier.after.value(name) == venv.packages.value(name))
            continue;
        const QMap<QString, QString> needs = requirementsOf(site, info);
        for (const auto &[needed, specifier] : needs.asKeyValueRange()) {
            const QString version = earlier.before.value(needed);
            if (names.contains(needed) && (version.isEmpty() || !meetsSpecifier(version, specifier)))
                tied += name + " (" + needed + specifier + u')';
        }
    }
    return tied.isEmpty() ? Findings() : Findings{Finding::warn(kinds::packagesDepend, {tied.join(", ")})};
}

// Without ROCm in Tandem's venv, the variables of a rewire would lead nowhere.
bool strandsRewire(const Host &host, const Venv &venv, const EarlierVersion &earlier) {
    const Result<StoredEnvironment> environment = host.readEnvironment();
    return !earlier.before.contains("rocm") && environment &&
           winpath::isWithin(environment->newShell().value("HIP_PATH"), venv.folder);
}

} // namespace

QStringList changedVenvs(const Host &host, const QList<JournalEntry> &entries) {
    const Result<Settings> settings = readSettings(host);
    QStringList venvs{venvFolder(settings ? settings->root : Settings().root)};
    for (const JournalEntry &entry : entries) {
        for (const Change &change : entry.changes) {
            const auto *operation = std::get_if<OperationRecord>(&change);
            if (operation && !operation->folder.isEmpty() && !venvs.contains(operation->folder, Qt::CaseInsensitive))
                venvs += operation->folder;
        }
    }
    return venvs;
}

void markRestorable(const Host &host, QList<JournalEntry> &entries) {
    QMap<QString, std::optional<EarlierVersion>> kept;
    for (JournalEntry &entry : entries) {
        const QString venv = entry.setAsideIn();
        if (venv.isEmpty())
            continue;
        if (!kept.contains(venv))
            kept.insert(venv, earlierVersionOf(host, readVenv(host, venv)));
        const std::optional<EarlierVersion> &earlier = kept[venv];
        entry.isRestorable = earlier && isEntryOf(entry, *earlier);
    }
}

QStringList unsettledVenvs(const Host &host, const QList<JournalEntry> &entries) {
    QStringList venvs = host.isWindowsPc() ? changedVenvs(host, entries) : QStringList();
    venvs.removeIf([&host](const QString &venv) {
        const Result<AsideState> state = readAside(host, venv);
        return !state || !state->isUnsettled();
    });
    return venvs;
}

Proposal proposeSettling(const Host &host, const QList<JournalEntry> &entries, bool finishes) {
    Plan plan{goBackStep, {}, Plan::Role::Upkeep};
    for (const QString &venv : unsettledVenvs(host, entries))
        plan.actions += SettlePackages{venv, finishes};
    return proposalOf({}, plan);
}

std::optional<Finding> lockOn(const Host &host, const QString &venv) {
    const QString root = winpath::parent(venv);
    const Result<Machine> machine = survey(host, {.root = root}, {}, {});
    return machine && machine->rootLocked ? std::optional(Finding::fail(kinds::venvLocked, {root})) : std::nullopt;
}

Proposal proposeGoingBack(const Host &host, const QString &folder, const Task &task) {
    const Result<AsideState> state = readAside(host, folder);
    const Result<Journal> journal = state ? Journal::open(host, task) : state.error();
    if (!journal || state->isUnsettled())
        return {.findings = {journal ? Finding::fail(kinds::runInterrupted) : journal.error()}};
    const Venv venv = readVenv(host, folder);
    const std::optional<EarlierVersion> earlier = earlierVersionOf(host, venv);
    if (!earlier)
        return {.findings = {Finding::fail(kinds::noEarlierVersion, {folder})}};
    if (const std::optional<Finding> lock = lockOn(host, folder))
        return {.findings = {*lock}};
    if (strandsRewire(host, venv, *earlier))
        return {.findings = {Finding::fail(kinds::goingBackStrandsRewire, {folder})}};
    if (const Result<> unused = checkUnused(host, folder); !unused)
        return {.findings = {unused.error()}};

    const QStringList names = packagesToRestore(host, venv, *earlier);
    Proposal proposal = proposalOf(judgeNewcomers(host, venv, *earlier, names),
                                   {goBackStep, {RestorePackages{folder, changesIn(venv, *earlier, names)}}});
    for (const JournalEntry &entry : journal->entries()) {
        if (isEntryOf(entry, *earlier))
            proposal.plans += Plan{.actions = {UndoEntries{{entry}}}};
    }
    return proposal;
}

// Afterwards there is nothing to go back to, so proposing again would only say that.
Proposer goBackProposer(const QString &venv) {
    return {[venv](const Host &host, const Task &task) { return proposeGoingBack(host, venv, task); }, asItsActionsSay};
}

} // namespace tandem
