#include "core/apps/remedies.h"

#include "core/apps/findings.h"
#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/machine/stacks.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tandem::apps {
namespace {

const QString dropPrefix = QStringLiteral("drop-");

struct RemedyTable {
    Remedies remedies;
    QRegularExpression overrides;
};

const RemedyTable &remedyTable() {
    static const RemedyTable table = [] {
        const Json json = parseJson(*readTextFile(":/remedies.json"));
        RemedyTable read{.overrides = QRegularExpression(textOf(json, "overrides"))};
        for (const Json &one : json.at("remedies")) {
            read.remedies += Remedy{.id = textOf(one, "id"),
                                    .hidesOtherGpus = one.value("hidesOtherGpus", false),
                                    .cleansPath = one.value("cleansPath", false),
                                    .removes = one.value("removes", QStringList()),
                                    .sets = one.value("sets", QMap<QString, QString>()),
                                    .torchSwitch = textOf(one, "switch")};
        }
        return read;
    }();
    return table;
}

// A variable that another remedy removes needs none of its own.
bool isOverride(const QString &name) {
    static const QRegularExpression plainName("^[A-Z0-9_]+$");
    return name.contains(plainName) && name.contains(remedyTable().overrides) &&
           std::ranges::none_of(remedyTable().remedies, [&](const Remedy &one) { return one.removes.contains(name); });
}

} // namespace

Phrase Remedy::phrase() const {
    static const QMap<QString, const char *> sentences{
        {"one-gpu", QT_TRANSLATE_NOOP("Remedy", "The app sees only the GPU that is chosen for it.")},
        {"no-other-rocm", QT_TRANSLATE_NOOP("Remedy", "Any other ROCm on this PC is kept out of the app's sight.")},
        {"no-hipblaslt",
         QT_TRANSLATE_NOOP("Remedy", "hipBLASLt is turned off, so that rocBLAS multiplies the matrices.")},
        {"quick-miopen", QT_TRANSLATE_NOOP("Remedy", "MIOpen chooses its kernels without trying them all first.")},
        {"no-miopen", QT_TRANSLATE_NOOP("Remedy", "MIOpen is turned off, so that PyTorch uses kernels of its own.")},
        {"plain-attention",
         QT_TRANSLATE_NOOP("Remedy",
                           "Fused attention is turned off. The plain kind is slower and takes more memory.")}};
    if (id.startsWith(dropPrefix)) {
        //: %1 is the name of an environment variable
        return {"Remedy", QT_TRANSLATE_NOOP("Remedy", "The app starts without the variable %1."), removes};
    }
    return {"Remedy", sentences.value(id)};
}

Remedies remediesFor(const QStringList &variables) {
    Remedies remedies;
    for (const Remedy &remedy : remedyTable().remedies) {
        if (!remedy.id.startsWith(dropPrefix)) {
            remedies += remedy;
            continue;
        }
        QStringList names = variables;
        names.removeIf([](const QString &name) { return !isOverride(name); });
        names.sort();
        names.removeDuplicates();
        for (const QString &name : std::as_const(names))
            remedies += Remedy{.id = dropPrefix + name, .removes = {name}};
    }
    return remedies;
}

Result<Remedies> remediesNamed(const QStringList &ids) {
    QStringList variables;
    for (const QString &id : ids)
        variables += id.mid(dropPrefix.size()).toUpper();
    Remedies named = remediesFor(variables);
    named.removeIf([&](const Remedy &remedy) { return !ids.contains(remedy.id, Qt::CaseInsensitive); });
    for (const QString &id : ids) {
        if (!idsOf(named).contains(id, Qt::CaseInsensitive))
            return Finding::fail(kinds::remedyUnknown, {id, idsOf(remedyTable().remedies).join(", ")});
    }
    return named;
}

QStringList idsOf(const Remedies &remedies) {
    QStringList ids;
    for (const Remedy &remedy : remedies)
        ids += remedy.id;
    return ids;
}

Remedies keptRemedies(const App &app) {
    const Result<Remedies> kept = remediesNamed(app.pin ? app.pin->remedies : QStringList());
    return kept ? *kept : Remedies();
}

void applyRemedies(Command &command, const Remedies &remedies, const Host &host, const App &app) {
    const auto isOwn = [&](const QString &nativePath) {
        const QString path = host.windowsPath(nativePath);
        return winpath::isWithin(path, app.python.folder) || winpath::isWithin(path, app.path);
    };
    for (const Remedy &remedy : remedies) {
        const QProcessEnvironment given = command.environmentOver(host.desktopEnvironment());
        for (const QString &name : remedy.hidesOtherGpus ? QStringList() : remedy.removes) {
            if (given.contains(name) && !(remedy.cleansPath && isOwn(given.value(name))))
                command.variables.emplaceBack(name, std::nullopt);
        }
        for (const auto &[name, value] : remedy.sets.asKeyValueRange())
            command.variables.emplaceBack(name, value);
        QStringList path = given.value("PATH").split(QDir::listSeparator());
        const auto isForeign = [&](const QString &folder) {
            return !folder.isEmpty() && looksLikeRocm(host.windowsPath(folder)) && !isOwn(folder);
        };
        if (remedy.cleansPath && path.removeIf(isForeign) > 0) {
            command.pathFront.clear();
            command.variables.emplaceBack("PATH", path.join(QDir::listSeparator()));
        }
    }
}

QStringList switchesOf(const Remedies &remedies, const App &app) {
    QStringList switches;
    for (const Remedy &remedy : remedies) {
        // Through a launcher only the variables arrive, so they are tried alone.
        if (!remedy.torchSwitch.isEmpty() && (!app.hasLauncher || remedy.sets.isEmpty()))
            switches += remedy.torchSwitch;
    }
    return switches;
}

QStringList withSwitches(QStringList arguments, const QStringList &switches) {
    qsizetype start = 0;
    while (arguments.value(start).startsWith(u'-') && arguments[start] != u"-m" && arguments[start] != u"-c")
        start += arguments[start] == u"-X" || arguments[start] == u"-W" ? 2 : 1;
    if (switches.isEmpty())
        return arguments;
    return arguments.mid(0, start) + QStringList{"-c", *readTextFile(":/python/switch_torch.py"), switches.join(u',')} +
           arguments.mid(start);
}

bool needsOwnStart(const Remedies &remedies, const App &app) {
    const auto isUndone = [&app](const Remedy &remedy) {
        const bool isSetAgain = std::ranges::any_of(remedy.removes + remedy.sets.keys(),
                                                    [&](const QString &name) { return app.variables.contains(name); });
        return isSetAgain || (remedy.cleansPath && app.variables.contains("PATH"));
    };
    return !switchesOf(remedies, app).isEmpty() || std::ranges::any_of(remedies, isUndone);
}

} // namespace tandem::apps
