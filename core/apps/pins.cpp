#include "core/apps/pins.h"

#include "core/apps/find.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/apps/remedies.h"
#include "core/apps/start.h"
#include "core/base/stored_json.h"
#include "core/base/win_path.h"
#include "core/host/files.h"
#include "core/launch/run_on_gpu.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tandem::apps {
namespace {

constexpr int pinVersion = 1;
constexpr qsizetype longestShortcutName = 80;

OperationRecord withShortName(OperationRecord record) {
    record.plainSentence = record.sentence;
    record.plainSentence->arguments = QStringList{winpath::fileName(record.sentence.arguments.first()).chopped(4)};
    return record;
}

// Windows may rewrite a shortcut as it follows it, so these are no edits of a file's bytes.
struct MakeShortcut {
    QString path;
    Shortcut shortcut;
};

OperationRecord describe(const MakeShortcut &action) {
    OperationRecord record("make-shortcut", {"Plan", QT_TRANSLATE_NOOP("Plan", "Make the shortcut %1"), {action.path}},
                           Undo::WithSettings);
    return withShortName(record);
}

Findings perform(const MakeShortcut &action, Host &host, const Task & /*task*/) {
    const Result<> written = host.writeShortcut(host.nativePath(action.path), action.shortcut);
    return written ? Findings() : Findings{written.error()};
}

struct RemoveShortcut {
    QString path;
};

OperationRecord describe(const RemoveShortcut &action) {
    OperationRecord record("remove-shortcut",
                           {"Plan", QT_TRANSLATE_NOOP("Plan", "Remove the shortcut %1"), {action.path}},
                           Undo::WithSettings);
    return withShortName(record);
}

Findings perform(const RemoveShortcut &action, Host &host, const Task & /*task*/) {
    const Result<> removed = host.removeFile(host.nativePath(action.path));
    return removed ? Findings() : Findings{removed.error()};
}

QString pinFolder(const ShellEnvironment &builtIn) {
    return winpath::join(builtIn.value("LOCALAPPDATA"), R"(Tandem\pins)");
}

QString pinFileOf(const Machine &machine, const QString &id) {
    return winpath::join(pinFolder(machine.environment.builtIn), id + ".json");
}

Result<AppPin> parsePin(const QString &text, const QString &file) {
    return readStoredText<AppPin>(text, file, pinVersion, [](const Json &json) {
        Json whole{{"remedies", Json::array()}};
        whole.update(json);
        const auto pin = whole.get<AppPin>();
        if (!std::ranges::all_of(pin.shortcuts, [](const QString &path) { return path.endsWith(".lnk"); }))
            throw std::invalid_argument("a shortcut's name ends in .lnk");
        return pin;
    });
}

QByteArray bytesOfPin(const AppPin &pin) {
    Json json{{"version", pinVersion}};
    json.update(Json(pin));
    return dumpJson(json, 2);
}

// It holds only the app's id, so nothing that the user wrote is on its command line.
MakeShortcut shortcutAt(const QString &path, const QString &id, const QString &window, const QStringList &cliCommand) {
    return {path, {window, cliCommand.mid(1) + QStringList{"--start-app", id}}};
}

// Names of apps come from other programs' files.
QString freeShortcutName(const App &app, const AppFacts &facts) {
    static const QRegularExpression unfit(R"([\\/:*?"<>|\x00-\x1f])");
    QSet<QString> taken;
    for (const App &other : facts.apps) {
        if (other.pin)
            taken += winpath::fileName(other.pin->shortcuts.value(0)).toLower();
    }
    const QString stem = QString(app.name).replace(unfit, " ").simplified().left(longestShortcutName);
    QString name = stem + " (Tandem).lnk";
    for (int number = 2; taken.contains(name.toLower()); ++number)
        name = stem + " (Tandem " + QString::number(number) + ").lnk";
    return name;
}

AppPin pinFor(const App &app, const Gpu &gpu, const Machine &machine, const PinRequest &request) {
    const AppPin earlier = app.pin.value_or(AppPin());
    // Its shortcuts keep the id that it had, also when another program has adopted it since.
    AppPin pin{.app = app.pin ? earlier.app : app.id,
               .path = app.path,
               .name = app.name,
               .gpu = gpu.identity(),
               .gpuName = gpu.name,
               .arguments = request.arguments.value_or(earlier.arguments),
               .remedies = request.remedies.value_or(earlier.remedies)};
    for (const Gpu &other : machine.gpus) {
        if (other.identity() != gpu.identity())
            pin.others += other.identity();
    }
    const AppFacts &facts = *machine.apps;
    const QString name = app.pin ? winpath::fileName(earlier.shortcuts.value(0)) : freeShortcutName(app, facts);
    pin.shortcuts += winpath::join(facts.startMenu, name);
    if (request.onDesktop.value_or(earlier.shortcuts.size() > 1))
        pin.shortcuts += winpath::join(facts.desktop, name);
    return pin;
}

Proposal pinningProposal(const Findings &findings, const Plan &plan) {
    Proposal proposal = proposalOf(findings, plan);
    proposal.afterUndo = [](const Host &host, const QList<JournalEntry> &undone) {
        return proposeAfterUndo(host, undone, {}, {}).plans;
    };
    return proposal;
}

Proposal proposeUnpin(const Machine &machine, const App &app) {
    if (!app.pin)
        return {.findings = {Finding::pass(kinds::appNotPinned, {app.name})}};
    Plan plan{appsStep, {RemoveFile{pinFileOf(machine, app.pin->app)}}};
    for (const QString &path : app.pin->shortcuts)
        plan.actions += RemoveShortcut{path};
    return pinningProposal({}, plan);
}

} // namespace

QStringList pinFiles(const Host &host) {
    const QString folder = pinFolder(host.builtInVariables());
    QStringList files = QDir(host.nativePath(folder)).entryList({"*.json"}, QDir::Files);
    for (QString &file : files)
        file = winpath::join(folder, file);
    return files;
}

Result<AppPin> readPin(const Host &host, const QString &file) {
    const Result<QString> text = readTextFile(host.nativePath(file), Unicode::Required);
    return text ? parsePin(*text, file) : text.error();
}

App pinnedTo(const Gpu &gpu, App app, const Machine &machine) {
    app.pin = pinFor(app, gpu, machine, {});
    return app;
}

Proposal proposePin(const Machine &machine, const Settings &settings, const App &app, const PinRequest &request) {
    if (request.gpu.isEmpty())
        return proposeUnpin(machine, app);
    const Result<Placement> placement = findGpu(request.gpu, arrange(machine, settings), settings, machine.gpus);
    if (!placement)
        return {.findings = {placement.error()}};
    AppPin pin = pinFor(app, placement->gpu, machine, request);
    const Result<Remedies> remedies = remediesNamed(pin.remedies);
    if (!remedies)
        return {.findings = {remedies.error()}};
    pin.remedies = idsOf(*remedies);
    App pinned = app;
    pinned.pin = pin;
    pinned.missingShortcuts.clear();
    if (const Result<> startable = checkStartable(pinned, pin.arguments); !startable)
        return {.findings = {startable.error()}};

    Findings findings = judgeApp(pinned, machine);
    const QStringList earlier = app.pin.value_or(AppPin()).shortcuts;
    Plan plan{appsStep};
    // The shortcuts of an entry are undone with its file, so one that is only made anew has no entry.
    if (app.pin == pin)
        plan.role = Plan::Role::Upkeep;
    else
        plan.actions += WriteFile{pinFileOf(machine, pin.app), bytesOfPin(pin)};
    for (const QString &path : earlier) {
        if (!pin.shortcuts.contains(path))
            plan.actions += RemoveShortcut{path};
    }
    for (const QString &path : pin.shortcuts) {
        if (!earlier.contains(path) || app.missingShortcuts.contains(path))
            plan.actions += shortcutAt(path, pin.app, machine.apps->window, machine.cliCommand);
    }
    if (plan.actions.isEmpty())
        findings += Finding::pass(kinds::appPinned, {winpath::fileName(pin.shortcuts.first()).chopped(4), pin.gpuName});
    return pinningProposal(findings, plan);
}

Proposer pinProposer(const Settings &settings, const PinRequest &request) {
    Proposer proposer{[settings, request](const Host &host, const Task &task) -> Proposal {
        const Result<Machine> machine = surveyApps(host, settings, task);
        const Result<App> app = machine ? appNamed(host, *machine->apps, request.app) : machine.error();
        if (!app)
            return {.findings = {app.error()}};
        return proposePin(*machine, settings, *app, request);
    }};
    // Only its pin may have kept the app on the list, so it cannot be asked for again.
    if (request.gpu.isEmpty()) {
        proposer.verify = [app = request.app](const Proposal &, const Findings &said, Host &, const Task &) {
            return said + Findings{Finding::pass(kinds::appNotPinned, {app})};
        };
    }
    return proposer;
}

Proposal proposeAfterUndo(const Host &host, const QList<JournalEntry> &entries, const StoredEnvironment &,
                          const Task & /*task*/) {
    QMap<QString, AppPin> restored;
    QStringList made;
    for (const JournalEntry &entry : entries) {
        for (const Change &change : entry.step == appsStep ? entry.changes : QList<Change>()) {
            const auto *file = std::get_if<FileChange>(&change);
            if (!file)
                continue;
            const auto pinIn = [file](const std::optional<QByteArray> &bytes) {
                const Result<AppPin> pin = bytes ? parsePin(QString::fromUtf8(*bytes), file->path) : AppPin();
                return pin ? *pin : AppPin();
            };
            if (!restored.contains(file->path))
                restored.insert(file->path, pinIn(file->before));
            made += pinIn(file->before).shortcuts + pinIn(file->after).shortcuts;
        }
    }
    // A later pin, which stays, may have taken the name of one that was given up.
    for (const QString &file : made.isEmpty() ? QStringList() : pinFiles(host)) {
        if (const Result<AppPin> pin = readPin(host, file); pin && !restored.contains(file))
            made.removeIf([&pin](const QString &path) { return pin->shortcuts.contains(path); });
    }
    Plan plan{appsStep, {}, Plan::Role::AfterUndo};
    for (const AppPin &pin : std::as_const(restored)) {
        for (const QString &path : pin.shortcuts) {
            if (made.removeAll(path) > 0 && !isOnDisk(host.nativePath(path)))
                plan.actions += shortcutAt(path, pin.app, host.ownProgram("tandem"), host.cliCommand());
        }
    }
    made.removeDuplicates();
    for (const QString &path : std::as_const(made)) {
        if (isOnDisk(host.nativePath(path)))
            plan.actions += RemoveShortcut{path};
    }
    return proposalOf({}, plan);
}

} // namespace tandem::apps
