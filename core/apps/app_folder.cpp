#include "core/apps/app_folder.h"

#include "core/apps/findings.h"
#include "core/base/text.h"
#include "core/base/win_path.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>

#include <algorithm>

namespace tandem::apps {
namespace {

using winpath::join;

constexpr qsizetype longestIdName = 20;

bool holds(const Host &host, const QString &folder, const QString &name) {
    return QFileInfo::exists(host.nativePath(join(folder, name)));
}

// Builds that are older than AMD's index have no label in their version.
bool isBuiltForHip(const Host &host, const Venv &python) {
    static const QRegularExpression hip(R"(^hip\b[^=\n]*=\s*['"]\d)", QRegularExpression::MultilineOption);
    const Result<QString> text = readTextFile(host.nativePath(join(python.sitePackages, "torch\\version.py")));
    return text && text->contains(hip);
}

void readOwnScripts(App &app, const Host &host, const Kind &kind) {
    const auto script =
        std::ranges::find_if(kind.scripts, [&](const QString &name) { return holds(host, app.path, name); });
    app.script = script == kind.scripts.end() ? QString() : *script;
    std::optional<QStringList> flags;
    for (const QString &name : app.script.isEmpty() ? kind.settings : QStringList{app.script} + kind.settings) {
        const Result<QString> text = readTextFile(host.nativePath(join(app.path, name)));
        ShellEnvironment known = host.builtInVariables();
        known.insert("CD", winpath::parent(join(app.path, name)));
        const ScriptSettings settings = readScript(
            text ? *text : QString(), winpath::fileName(kind.arguments.value(kind.arguments.size() - 1)), known);
        flags = settings.flags ? settings.flags : flags;
        app.variables.insert(settings.variables);
    }
    app.flags = flags.value_or(kind.usualFlags);
}

} // namespace

ScriptSettings readScript(const QString &text, const QString &entry, ShellEnvironment known) {
    static const QRegularExpression assignment(R"re(^set\s+(?:"(\w+)=(.*)"|(\w+)=(.*))$)re",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression idle(R"(^(rem\b|::|echo\b|title\b|if\b))",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression continuation(R"(\^\r?\n)");
    ScriptSettings settings;
    for (const QString &written : splitLines(QString(text).remove(continuation))) {
        QString line = written.trimmed();
        line.replace("%~dp0", "%CD%\\", Qt::CaseInsensitive);
        known.insert(settings.variables);
        line = expandReferences(line.mid(line.startsWith(u'@') ? 1 : 0), known);
        if (const QRegularExpressionMatch set = assignment.match(line); set.hasMatch()) {
            settings.variables.insert((set.captured(1) + set.captured(3)).toUpper(), set.captured(2) + set.captured(4));
            continue;
        }
        const QStringList words = line.contains(idle) ? QStringList() : QProcess::splitCommand(line);
        const auto named = std::ranges::find_if(words, [&](const QString &word) {
            return QStringList{entry, "webui.bat"}.contains(winpath::fileName(word), Qt::CaseInsensitive);
        });
        if (named != words.end() && !settings.flags) {
            const auto isForCmd = [](const QString &word) {
                return word.contains(QRegularExpression(R"(^\d?[<>|&])"));
            };
            settings.flags = QStringList(named + 1, std::find_if(named + 1, words.end(), isForCmd));
            settings.flags->removeAll("%*");
        }
    }
    // The web UIs read this variable themselves.
    const QStringList own = QProcess::splitCommand(settings.variables.take("COMMANDLINE_ARGS"));
    const QStringList given = settings.flags.value_or(QStringList());
    if (!own.isEmpty() && !given.contains(own.first()))
        settings.flags = given + own;
    return settings;
}

const Kind *kindAt(const Host &host, const QString &folder) {
    // One listing rules out most kinds, and so nearly all folders.
    const QStringList names = QDir(host.nativePath(folder)).entryList(QDir::AllEntries | QDir::Hidden, QDir::Unsorted);
    const auto isThere = [&](const QString &marker) {
        return names.contains(marker.section(u'\\', 0, 0), Qt::CaseInsensitive) && holds(host, folder, marker);
    };
    for (const Kind &kind : kindTable().kinds) {
        if (!kind.markers.isEmpty() && std::ranges::all_of(kind.markers, isThere))
            return &kind;
    }
    return nullptr;
}

QString idOf(const QString &folder) {
    static const QRegularExpression unfit("[^a-z0-9]+");
    const QString name =
        winpath::fileName(folder).toLower().replace(unfit, " ").left(longestIdName).trimmed().replace(u' ', u'-');
    const QByteArray hash = QCryptographicHash::hash(winpath::key(folder).toUtf8(), QCryptographicHash::Sha256);
    return (name.isEmpty() ? QStringLiteral("app") : name) + u'-' + hash.toHex().left(6);
}

Result<App> readApp(const Host &host, const QString &folder, const Kind &kind, const QString &python) {
    App app{idOf(folder), kind.id, kind.name.isEmpty() ? winpath::fileName(folder) : kind.name, folder};
    readOwnScripts(app, host, kind);
    QStringList candidates = python.isEmpty() ? kind.pythons : QStringList{python};
    // A venv in the usual place is then a stale one. A package with a Python of its own makes no venv at all.
    if (const QString named = app.variables.value("VENV_DIR").remove(u'"'); !named.isEmpty() && kind.settings.isEmpty())
        candidates = QStringList{named};
    for (const QString &candidate : std::as_const(candidates)) {
        const QString place = winpath::clean(winpath::hasDrive(candidate) ? candidate : join(folder, candidate));
        if (const Venv found = app.hasPython() ? Venv() : readVenv(host, place); found.exists)
            app.python = found;
    }
    if (!app.hasPython())
        return Finding::fail(kinds::venvNotFound, {folder});
    app.torch = app.python.packages.value("torch");
    app.torchBuild = torchBuildOf(app.python);
    if (app.torchBuild == TorchBuild::Other && isBuiltForHip(host, app.python))
        app.torchBuild = TorchBuild::Rocm;
    app.usesZluda =
        app.torchBuild != TorchBuild::Rocm &&
        (app.flags.contains("--use-zluda") ||
         std::ranges::any_of(kind.zludaMarkers, [&](const QString &name) { return holds(host, folder, name); }));
    // That script would start it through ZLUDA.
    if (kind.needsScript && !app.usesZluda)
        app.script.clear();
    return app;
}

Result<App> readAppNear(const Host &host, const QString &path) {
    const Finding none = Finding::fail(kinds::venvNotFound, {path});
    if (!QFileInfo::exists(host.nativePath(path)))
        return none;
    // Up to three above: python.exe in Scripts in a venv in the app's folder.
    QStringList above{path};
    while (above.size() < 4 && !winpath::parent(above.last()).isEmpty())
        above += winpath::parent(above.last());
    for (const QString &folder : std::as_const(above)) {
        const Kind *kind = kindAt(host, folder);
        Result<App> app = kind ? readApp(host, folder, *kind) : none;
        // Not for a Python of its own that happens to lie in an app's folder.
        if (app && (folder == path || winpath::isWithin(path, app->python.folder) ||
                    (folder == above.value(1) && kindAt(host, path))))
            return app;
    }
    const Kind &any = kindTable().byId({});
    for (const QString &folder : above.mid(0, 3)) {
        Result<App> app = readApp(host, folder, any, folder == path ? QString() : folder);
        if (app)
            return app;
    }
    // As an archive unpacks: one app in a folder of its own.
    QList<App> inside;
    for (const QString &name : QDir(host.nativePath(path)).entryList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, 20)) {
        const Kind *kind = kindAt(host, join(path, name));
        if (const Result<App> app = kind ? readApp(host, join(path, name), *kind) : none)
            inside += *app;
    }
    return inside.size() == 1 ? Result(inside.first()) : none;
}

} // namespace tandem::apps
