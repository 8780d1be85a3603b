#include "core/python/aside.h"

#include "core/base/json_form.h"
#include "core/base/stored_json.h"
#include "core/fetch/cache.h"
#include "core/host/files.h"
#include "core/host/native.h"
#include "core/python/findings.h"

#include <QDir>

#include <algorithm>

namespace tandem {

TANDEM_JSON_FORM(SwapPlan, out, in)
TANDEM_JSON_FORM(Swap, from, to, plan)
TANDEM_JSON_FORM(EarlierVersion, folder, entry, time, python, replaced, before, after, paths, lateFolders)
TANDEM_JSON_FORM(AsideState, kept, onTrial, swap)

namespace {

constexpr int asideVersion = 1;
constexpr qsizetype leastReserve = qsizetype{256} * 1024;
constexpr qint64 roomToSpare = qint64{20} << 30;
constexpr qint64 largestAsideState = qint64{64} << 20;

const QString stateName = QStringLiteral("state.json");
const QString reserveName = QStringLiteral("reserve");

QString discardedFolder(const Host &host) {
    return cacheFolder(host) + "/discarded";
}

bool leadsOutside(const QString &path) {
    return path.isEmpty() || QDir::isAbsolutePath(path) || path.contains(u'\\') || path.split(u'/').contains("..");
}

} // namespace

QStringList AsideState::folders() const {
    QStringList names = swap ? QStringList{swap->from, swap->to} : QStringList();
    for (const std::optional<EarlierVersion> &earlier : {kept, onTrial}) {
        if (earlier)
            names += earlier->folder;
    }
    return names;
}

QString asidePath(const Host &host, const QString &venv, const QString &name) {
    return QDir::cleanPath(host.nativePath(venv) + u'/' + asideName + u'/' + name);
}

PackageTree treeOf(const Host &host, const Venv &venv, const QString &name) {
    const QDir top(host.nativePath(venv.folder));
    return {name.isEmpty() ? top.path() : asidePath(host, venv.folder, name),
            top.relativeFilePath(host.nativePath(venv.sitePackages))};
}

Result<AsideState> readAside(const Host &host, const QString &venv) {
    const QString path = QDir::toNativeSeparators(asidePath(host, venv, stateName));
    if (!QFile::exists(path))
        return AsideState();
    const Result<QByteArray> bytes = readFile(path, largestAsideState);
    if (!bytes)
        return bytes.error();
    Result<AsideState> read =
        readStoredText<AsideState>(QString::fromUtf8(*bytes), path, asideVersion, [](const Json &json) {
            const auto state = json.get<AsideState>();
            const SwapPlan plan = state.swap.value_or(Swap()).plan;
            if (std::ranges::any_of(state.folders() + plan.out + plan.in, leadsOutside))
                throw std::invalid_argument("a path leads out of the venv");
            return state;
        });
    if (!read && read.error().is(kinds::fileInvalid))
        return Finding::fail(kinds::asideInvalid, {path}, read.error().evidence);
    return read;
}

Result<> writeAside(Host &host, const QString &venv, const AsideState &state) {
    const QString path = asidePath(host, venv, stateName);
    if (state.folders().isEmpty())
        return host.removeFile(path);
    Json json{{"version", asideVersion}};
    json.update(Json(state));
    return host.writeFile(path, dumpJson(json), false);
}

// The way back lists about as many paths, beside those of two earlier versions.
Result<> reserveRoom(Host &host, const QString &venv, const Swap &swap) {
    const qsizetype size =
        leastReserve + 4 * dumpJson(Json(swap)).size() + QFileInfo(asidePath(host, venv, stateName)).size();
    return host.writeFile(asidePath(host, venv, reserveName), QByteArray(size, '\0'), false);
}

void releaseRoom(const Host &host, const QString &venv) {
    QFile::remove(asidePath(host, venv, reserveName));
}

Result<> sweepAside(const Host &host, const QString &venv) {
    const Result<AsideState> state = readAside(host, venv);
    if (!state)
        return state.error();
    const QStringList spared = state->folders();
    if (spared.isEmpty())
        return removeTree(asidePath(host, venv), {});
    for (const QFileInfo &entry : entriesOf(asidePath(host, venv))) {
        const QString name = entry.fileName();
        if (spared.contains(name) || name == stateName || name == reserveName)
            continue;
        if (Result<> removed = removeTree(entry.filePath(), {}); !removed)
            return removed;
    }
    return {};
}

void discardLater(const Host &host, const QString &venv, const QString &name) {
    if (host.freeBytes(venv).value_or(0) >= roomToSpare && QDir().mkpath(discardedFolder(host))) {
        std::ignore =
            native::renamePath(asidePath(host, venv, name),
                               discardedFolder(host) + u'/' + QString::number(QDateTime::currentMSecsSinceEpoch()));
    }
}

void deleteDiscarded(const Host &host, const Task &task) {
    std::ignore = removeTree(discardedFolder(host), task);
}

bool canRestore(const Host &host, const Venv &venv, const EarlierVersion &earlier) {
    const QDir folder(asidePath(host, venv.folder, earlier.folder));
    return earlier.python == venv.pythonVersion &&
           std::ranges::all_of(earlier.paths, [&](const QString &path) { return isOnDisk(folder.filePath(path)); });
}

std::optional<EarlierVersion> earlierVersionOf(const Host &host, const Venv &venv) {
    const Result<AsideState> state = readAside(host, venv.folder);
    const bool isThere = state && !state->isUnsettled() && state->kept && canRestore(host, venv, *state->kept);
    return isThere ? state->kept : std::nullopt;
}

} // namespace tandem
