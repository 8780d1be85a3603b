#include "core/apps/find.h"

#include "core/apps/app_folder.h"
#include "core/apps/app_records.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/apps/pins.h"
#include "core/base/contexts.h"
#include "core/base/stored_json.h"
#include "core/base/win_path.h"
#include "core/host/files.h"
#include "core/host/findings.h"
#include "core/machine/settings.h"

#include <QDir>
#include <QMultiHash>
#include <QRegularExpression>

#include <algorithm>

namespace tandem::apps {
namespace {

constexpr int addedVersion = 1;
// Such as Downloads\ComfyUI_windows_portable_amd\ComfyUI_windows_portable, or D:\AI\Forge\webui_forge.
constexpr int deepestLook = 3;

QString addedFileOf(const Host &host) {
    return QDir::toNativeSeparators(host.dataFolder() + "/apps.json");
}

Result<QStringList> readAdded(const Host &host) {
    return readStoredFile<QStringList>(addedFileOf(host), addedVersion,
                                       [](const Json &json) { return json.at("added").get<QStringList>(); });
}

Result<> writeAdded(Host &host, const QStringList &folders) {
    return host.writeFile(addedFileOf(host), dumpJson({{"version", addedVersion}, {"added", folders}}, 2), false);
}

// Two apps may share a venv. But a launcher's record, or a bare Python's folder, is another way to the same app.
bool isSameApp(const App &known, const App &found) {
    const auto isOnlyAWay = [](const App &app) { return app.hasLauncher || app.kind == kindTable().byId({}).id; };
    return winpath::same(known.path, found.path) || (known.hasPython() && (isOnlyAWay(known) || isOnlyAWay(found)) &&
                                                     winpath::same(known.python.folder, found.python.folder));
}

class AppFinder {
public:
    AppFinder(const Host &host, const Task &task) : m_host(host), m_task(task) {}

    AppFacts find() {
        const AppFacts recorded = readRecords(m_host);
        m_facts.notes = recorded.notes;
        for (const App &app : recorded.apps)
            add(app);
        const Places places = m_host.places();
        QStringList folders = places.drives + QStringList{places.desktop, places.documents, places.downloads};
        for (const QString &place : kindTable().places)
            folders += expandReferences(place, m_host.builtInVariables());
        for (const QString &folder : std::as_const(folders))
            lookIn(folder, 1);
        addKnown();
        for (const QString &folder : std::as_const(m_withoutPython)) {
            if (std::ranges::none_of(m_facts.apps, [&](const App &app) {
                    return winpath::isWithin(folder, app.path) || winpath::isWithin(app.path, folder);
                }))
                m_facts.notes += Finding::skipped(kinds::venvNotFound, {folder});
        }
        std::ranges::sort(m_facts.apps, {},
                          [](const App &app) { return std::tuple(!app.hasPython(), app.name, app.path); });
        m_facts.startMenu = places.startMenu;
        m_facts.desktop = places.desktop;
        m_facts.window = m_host.ownProgram("tandem");
        return m_facts;
    }

private:
    App &add(const App &app) {
        const QString key = winpath::key(app.hasPython() ? app.python.folder : app.path);
        for (const qsizetype place : m_places.values(key)) {
            if (isSameApp(m_facts.apps[place], app))
                return m_facts.apps[place];
        }
        m_places.insert(key, m_facts.apps.size());
        return m_facts.apps.emplaceBack(app);
    }

    // Every folder of a place is looked into, and only one with a promising name is looked through.
    void lookIn(const QString &place, int depth) {
        if (!winpath::hasDrive(place))
            return;
        const QDir::Filters plainFolders = QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
        for (const QString &name : QDir(m_host.nativePath(place)).entryList(plainFolders, QDir::Unsorted)) {
            const QString folder = winpath::join(place, name);
            if (m_task.isCancelled())
                return;
            const Kind *kind = kindAt(m_host, folder);
            if (const Result<App> app = kind ? readApp(m_host, folder, *kind) : Finding::cancelled())
                add(*app);
            else if (kind)
                m_withoutPython += folder;
            else if (depth < deepestLook && name.contains(kindTable().promisingFolders))
                lookIn(folder, depth + 1);
        }
    }

    App &addFolder(const QString &folder, const QString &name) {
        // A record may have given it a Python that its folder alone would not show.
        const auto known = std::ranges::find_if(m_facts.apps, [&](const App &app) { return app.path == folder; });
        if (known != m_facts.apps.end())
            return *known;
        const Result<App> app = readAppNear(m_host, folder);
        return add(app ? *app : App{idOf(folder), kindTable().byId({}).id, name, folder, false, true});
    }

    void addKnown() {
        const Result<QStringList> added = readAdded(m_host);
        if (!added)
            m_facts.notes += Finding::warn(kinds::appRecordSkipped, {addedFileOf(m_host)}, added.error().evidence);
        for (const QString &folder : added ? *added : QStringList())
            addFolder(folder, winpath::fileName(folder)).isAdded = true;
        for (const QString &file : pinFiles(m_host)) {
            const Result<AppPin> pin = readPin(m_host, file);
            if (!pin)
                m_facts.notes += Finding::warn(kinds::appRecordSkipped, {file}, pin.error().evidence);
            if (App *app = pin ? &addFolder(pin->path, pin->name) : nullptr) {
                app->pin = *pin;
                app->missingShortcuts = pin->shortcuts;
                app->missingShortcuts.removeIf(
                    [this](const QString &path) { return isOnDisk(m_host.nativePath(path)); });
            }
        }
    }

    const Host &m_host;
    const Task &m_task;
    AppFacts m_facts;
    QMultiHash<QString, qsizetype> m_places; ///< In the list of apps, by their Python.
    QStringList m_withoutPython;
};

} // namespace

AppFacts findApps(const Host &host, const Task &task) {
    return AppFinder(host, task).find();
}

Result<Machine> surveyApps(const Host &host, const Settings &settings, const Task &task) {
    if (!host.isWindowsPc())
        return Finding::fail(kinds::needsWindows);
    task.report(AppsText::tr("Looking for your apps"));
    Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
    if (machine)
        machine->apps = findApps(host, task);
    return task.isCancelled() ? Finding::cancelled() : machine;
}

Result<App> appNamed(const Host &host, const AppFacts &facts, const QString &typed) {
    QList<App> named = facts.apps;
    named.removeIf([&](const App &app) { return typed.isEmpty() || !app.id.startsWith(typed, Qt::CaseInsensitive); });
    const QString folder = host.typedPath(typed);
    for (const App &app : facts.apps) {
        if (app.id == typed || (app.pin && app.pin->app == typed) || winpath::same(app.path, folder))
            return app;
    }
    // An app's folder goes before another app whose id only starts with that name.
    Result<App> found = readAppNear(host, folder);
    if (!found && named.size() == 1)
        return named.first();
    if (!typed.contains(u'\\') && !typed.contains(u'/') && !QFileInfo::exists(typed))
        return Finding::fail(kinds::appUnknown, {typed});
    for (const App &app : found ? facts.apps : QList<App>()) {
        if (isSameApp(app, *found))
            return app;
    }
    return found;
}

std::optional<App> appOfPaths(const Host &host, const QStringList &paths, const Task &task) {
    static const QRegularExpression inPython(
        R"(\\(?:Lib\\(?:python[\d.]*\\)?site-packages|(?:Scripts\\)?python\.exe).*)",
        QRegularExpression::CaseInsensitiveOption);
    if (paths.isEmpty() || !host.isWindowsPc())
        return std::nullopt;
    const AppFacts facts = findApps(host, task);
    for (const QString &path : paths) {
        for (const App &app : facts.apps) {
            if (canBeChecked(app) && (winpath::isWithin(path, app.python.folder) || winpath::isWithin(path, app.path)))
                return app;
        }
    }
    for (const QString &path : paths) {
        const QString python = winpath::clean(path).remove(inPython);
        const Result<App> app = python == winpath::clean(path) ? Finding::cancelled() : readAppNear(host, python);
        if (app && canBeChecked(*app))
            return *app;
    }
    return std::nullopt;
}

QString titleAmong(const App &app, const QList<App> &all) {
    return std::ranges::count(all, app.name, &App::name) > 1 ? app.name + " (" + app.path + u')' : app.name;
}

Result<QString> checkedAppFolder(const Host &host, const QString &typed) {
    const Result<App> app = readAppNear(host, host.typedPath(typed));
    return app ? Result(app->path) : app.error();
}

Findings addApp(Host &host, const QString &typed) {
    const Result<App> app = readAppNear(host, host.typedPath(typed));
    Result<QStringList> added = app ? readAdded(host) : app.error();
    if (!added)
        return {added.error()};
    const Result<> written =
        added->contains(app->path, Qt::CaseInsensitive) ? Result<>() : writeAdded(host, *added << app->path);
    return {written ? Finding::pass(kinds::appAdded, {app->name, app->id}) : written.error()};
}

Findings forgetApp(Host &host, const QString &typed) {
    Result<QStringList> added = readAdded(host);
    if (!added)
        return {added.error()};
    const auto named = std::ranges::find_if(*added, [&](const QString &folder) {
        return idOf(folder) == typed || winpath::same(folder, host.typedPath(typed));
    });
    if (named == added->end())
        return {Finding::fail(kinds::appNotAdded, {typed})};
    const QString folder = added->takeAt(named - added->begin());
    const Result<> written = writeAdded(host, *added);
    return {written ? Finding::pass(kinds::appForgotten, {folder}) : written.error()};
}

} // namespace tandem::apps
