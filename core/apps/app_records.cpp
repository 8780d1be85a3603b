#include "core/apps/app_records.h"

#include "core/apps/app_folder.h"
#include "core/apps/findings.h"
#include "core/base/win_path.h"

#include <QProcess>

#include <algorithm>

namespace tandem::apps {
namespace {

QString wordOf(const Json &value) {
    return value.is_string() ? value.get<QString>() : QString::fromStdString(value.dump());
}

ShellEnvironment variablesIn(const Json &object) {
    ShellEnvironment variables;
    for (const auto &member : object.items())
        variables.insert(QString::fromStdString(member.key()).toUpper(), wordOf(member.value()));
    return variables;
}

// A flag of the type Bool stands alone, and an option without a name holds flags as they were typed.
QStringList flagsOfPackage(const Json &package) {
    QStringList flags;
    for (const Json &option : package.value("LaunchArgs", Json::array())) {
        const Json value = option.value("OptionValue", Json());
        if (value.is_boolean() ? value.get<bool>() : !value.is_null() && !wordOf(value).isEmpty())
            flags += QProcess::splitCommand(textOf(option, "Name") + u' ' + (value.is_boolean() ? "" : wordOf(value)));
    }
    return flags;
}

ShellEnvironment variablesOfLibrary(const Json &settings) {
    const Json listed = settings.value("UserEnvironmentVariablesList", Json::array());
    ShellEnvironment variables =
        listed.empty() ? variablesIn(settings.value("EnvironmentVariables", Json::object())) : ShellEnvironment();
    for (const Json &variable : listed) {
        if (variable.value("IsEnabled", true))
            variables.insert(textOf(variable, "Key").toUpper(), textOf(variable, "Value"));
    }
    return variables;
}

class RecordReader {
public:
    explicit RecordReader(const Host &host) : m_host(host), m_builtIn(host.builtInVariables()) {}

    AppFacts read() {
        readComfyDesktop();
        readOldDesktop();
        readStabilityMatrix();
        readComfyCli();
        readOthers();
        return m_facts;
    }

private:
    [[nodiscard]] QString expanded(const QString &path) const { return expandReferences(path, m_builtIn); }
    [[nodiscard]] bool exists(const QString &path) const {
        return winpath::hasDrive(path) && QFileInfo::exists(m_host.nativePath(path));
    }
    [[nodiscard]] QString firstThere(const QStringList &paths) const {
        const auto found = std::ranges::find_if(paths, [this](const QString &path) { return exists(expanded(path)); });
        return found == paths.end() ? QString() : expanded(*found);
    }

    // Its installer lets the user choose any folder, and puts the uninstaller there too.
    [[nodiscard]] QString programOf(const Kind &kind) const {
        if (QString usual = firstThere(kind.programs); !usual.isEmpty() || kind.programs.isEmpty())
            return usual;
        QStringList beside;
        for (const QString &command : m_host.uninstallCommands())
            beside += winpath::join(winpath::parent(QProcess::splitCommand(command).value(0)),
                                    winpath::fileName(kind.programs.first()));
        return firstThere(beside);
    }

    void skip(const QString &record, const QString &why) {
        m_facts.notes += Finding::warn(kinds::appRecordSkipped, {record}, why);
    }

    /// Nothing is said of a file that is not there.
    void withJson(const QString &path, const std::function<void(const Json &)> &use) {
        if (!exists(path))
            return;
        const Result<> used = readJsonFile(m_host.nativePath(path), [&use](const Json &json) {
            use(json);
            return Result<>();
        });
        if (!used)
            skip(path, used.error().evidence.isEmpty() ? used.error().id : used.error().evidence);
    }

    /// `use` gives no app for an entry that is none of this PC's.
    void withEntries(const QString &path, const Json &entries,
                     const std::function<std::optional<Result<App>>(const Json &)> &use) {
        for (const Json &entry : entries.get_ref<const Json::array_t &>()) {
            try {
                if (const std::optional<Result<App>> app = use(entry))
                    take(*app, path);
            } catch (const std::exception &error) {
                skip(path, QString::fromUtf8(error.what()));
            }
        }
    }

    void take(const Result<App> &app, const QString &record) {
        if (app)
            m_facts.apps += *app;
        else
            skip(record, "no Python in " + argumentText(app.error().arguments.first()));
    }

    [[nodiscard]] Result<App> launched(const QString &folder, const Kind &kind, const QString &python = {}) const {
        Result<App> app = winpath::hasDrive(folder) ? readApp(m_host, winpath::clean(folder), kind, python)
                                                    : Finding::fail(kinds::venvNotFound, {folder});
        if (app) {
            app->hasLauncher = true;
            app->launcher = programOf(kind);
            app->flags.clear();
            app->variables.clear();
        }
        return app;
    }

    void readComfyDesktop() {
        const QString path = expanded(R"(%APPDATA%\Comfy Desktop\installations.json)");
        const auto use = [this](const Json &entry) -> std::optional<Result<App>> {
            // The old Desktop has its own record, and the other two run elsewhere.
            if (QStringList{"desktop", "cloud", "remote"}.contains(textOf(entry, "sourceId")))
                return std::nullopt;
            const QString adopted = textOf(entry, "adoptedPythonPath");
            const QString python =
                adopted.isEmpty() ? textOf(entry, "venvPath") : winpath::parent(winpath::parent(adopted));
            Result<App> app =
                launched(entry.at("installPath").get<QString>(), kindTable().byId("comfy-desktop"), python);
            if (app) {
                if (const QString name = textOf(entry, "name"); !name.isEmpty())
                    app->name += " – " + name;
                app->flags = QProcess::splitCommand(textOf(entry, "launchArgs").replace(u'\'', u'"'));
                app->variables = variablesIn(entry.value("envVars", Json::object()));
            }
            return app;
        };
        withJson(path, [&](const Json &json) { withEntries(path, json, use); });
    }

    void readOldDesktop() {
        const QString path = expanded(R"(%APPDATA%\ComfyUI\config.json)");
        withJson(path, [&](const Json &json) {
            const QString base = textOf(json, "basePath");
            if (base.isEmpty())
                return;
            Result<App> app = launched(base, kindTable().byId("comfyui-desktop"));
            withJson(winpath::join(base, R"(user\default\comfy.settings.json)"), [&app](const Json &settings) {
                const Json flags = settings.value("Comfy.Server.LaunchArgs", Json::object());
                for (const auto &flag : flags.items()) {
                    if (app)
                        app->flags += QProcess::splitCommand("--" + QString::fromStdString(flag.key()) + u' ' +
                                                             wordOf(flag.value()));
                }
            });
            take(app, path);
        });
    }

    void readStabilityMatrix() {
        const QString program = QProcess::splitCommand(m_host.protocolCommand("stabilitymatrix")).value(0);
        QString library = expanded(R"(%APPDATA%\StabilityMatrix)");
        if (const QString data = winpath::join(winpath::parent(program), "Data"); exists(data + "\\.sm-portable")) {
            library = data;
        } else {
            withJson(library + "\\library.json", [&](const Json &json) {
                library = exists(textOf(json, "LibraryPath")) ? textOf(json, "LibraryPath") : library;
            });
        }
        const QString path = winpath::join(library, "settings.json");
        withJson(path, [&](const Json &settings) {
            withEntries(path, settings.value("InstalledPackages", Json::array()), [&](const Json &package) {
                const QString folder = winpath::join(library, package.at("LibraryPath").get<QString>());
                const Kind *kind = kindAt(m_host, folder);
                Result<App> app = launched(folder, kind ? *kind : kindTable().byId({}));
                if (app) {
                    const QString name = textOf(package, "DisplayName");
                    app->name = (name.isEmpty() ? app->name : name) + " – Stability Matrix";
                    app->launcher = exists(program) ? program : QString();
                    app->launcherArguments = QStringList{"--launch-package", package.at("Id").get<QString>()};
                    app->flags = flagsOfPackage(package);
                    app->variables = variablesOfLibrary(settings);
                    app->usesZluda |=
                        app->torchBuild != TorchBuild::Rocm &&
                        (textOf(package, "PackageName") + app->flags.join(u' ')).contains("zluda", Qt::CaseInsensitive);
                }
                return std::optional(app);
            });
        });
    }

    // Python writes it in the system's code page, and with no escapes, which QSettings would look for.
    void readComfyCli() {
        static const QRegularExpression workspace(R"(^(?:default|recent)_workspace *= *(\S.*?)\s*$)",
                                                  QRegularExpression::MultilineOption);
        const QString path = expanded(R"(%USERPROFILE%\AppData\Local\comfy-cli\config.ini)");
        const Result<QByteArray> bytes = exists(path) ? readFile(m_host.nativePath(path)) : QByteArray();
        QStringList folders;
        for (const QRegularExpressionMatch &match :
             workspace.globalMatch(bytes ? QString::fromLocal8Bit(*bytes) : QString()))
            folders += winpath::clean(match.captured(1));
        folders.removeDuplicates();
        for (const QString &folder : std::as_const(folders))
            take(readAppNear(m_host, folder), path);
    }

    void readOthers() {
        withJson(lmStudioHome(m_host) + R"(\.internal\app-install-location.json)",
                 [this](const Json &json) { addOther("lm-studio", "LM Studio", firstThere({textOf(json, "path")})); });
        for (const Kind &kind : kindTable().others)
            addOther(kind.id, kind.name, firstThere(kind.programs));
    }

    void addOther(const QString &id, const QString &name, const QString &program) {
        if (!program.isEmpty())
            m_facts.apps += App{id, id, name, winpath::parent(program)};
    }

    const Host &m_host;
    ShellEnvironment m_builtIn;
    AppFacts m_facts;
};

} // namespace

QString lmStudioHome(const Host &host) {
    const QString user = host.builtInVariables().value("USERPROFILE");
    const Result<QString> pointer = readTextFile(host.nativePath(winpath::join(user, ".lmstudio-home-pointer")));
    for (const QString &home : {pointer ? pointer->trimmed() : QString(), winpath::join(user, R"(.cache\lm-studio)"),
                                winpath::join(user, ".lmstudio")}) {
        if (winpath::hasDrive(home) && QFileInfo::exists(host.nativePath(home)))
            return home;
    }
    return {};
}

AppFacts readRecords(const Host &host) {
    return RecordReader(host).read();
}

} // namespace tandem::apps
