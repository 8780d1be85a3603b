#pragma once

#include "core/python/swap_plan.h"
#include "core/python/venv.h"

#include <QDateTime>

/// The folder in a venv where new packages wait and replaced ones are kept, and the file that says what is in it.
/// docs/reference/updates.md gives the format.
namespace tandem {

/// It is inside the venv, so it is on the same drive and is locked with it. Its name is short, because some of ROCm's
/// paths come near Windows' limit.
inline const QString asideName = QStringLiteral(".tandem");

using Versions = QMap<QString, QString>;

/// What one replacement of packages has set aside.
struct EarlierVersion {
    QString folder; ///< Its name in the aside folder.
    int entry = 0;  ///< With `time`, the journal's entry of that replacement.
    QString time;
    QVersionNumber python;
    QStringList replaced; ///< The packages that came, went, or were exchanged.
    Versions before;      ///< Every package of the venv.
    Versions after;
    QStringList paths;       ///< What `folder` holds.
    QStringList lateFolders; ///< What came in at the top of the venv.
};

/// Renames that are under way.
struct Swap {
    QString from; ///< A name in the aside folder, as `to` is.
    QString to;
    SwapPlan plan;
};

struct AsideState {
    std::optional<EarlierVersion> kept;
    std::optional<EarlierVersion> onTrial; ///< Its successor is in place, and has not passed its checks yet.
    std::optional<Swap> swap;

    /// Outside a running Tandem, this means that one was cut off.
    [[nodiscard]] bool isUnsettled() const { return onTrial || swap; }
    /// The names in the aside folder that it speaks of.
    [[nodiscard]] QStringList folders() const;
};

/// The native path of the aside folder, or of a name in it.
[[nodiscard]] QString asidePath(const Host &host, const QString &venv, const QString &name = {});
/// The venv's own packages, or those in a folder of its aside folder.
[[nodiscard]] PackageTree treeOf(const Host &host, const Venv &venv, const QString &name = {});

Result<AsideState> readAside(const Host &host, const QString &venv);
/// In one step. An empty state has no file.
Result<> writeAside(Host &host, const QString &venv, const AsideState &state);
/// Takes up a little room, so that the way back can be written down on a disk that has filled.
Result<> reserveRoom(Host &host, const QString &venv, const Swap &swap);
void releaseRoom(const Host &host, const QString &venv);
/// Deletes all in the aside folder that the stored state does not speak of.
Result<> sweepAside(const Host &host, const QString &venv);

/// Moves a folder of the aside folder into the cache, where it waits to be deleted: that takes far longer than going
/// back does. It does nothing where the cache is on another drive, or room is short.
void discardLater(const Host &host, const QString &venv, const QString &name);
/// Deletes what waits there. What cannot be deleted now goes with the cache.
void deleteDiscarded(const Host &host, const Task &task);

/// Whether its files are still there, and suit the venv's Python.
[[nodiscard]] bool canRestore(const Host &host, const Venv &venv, const EarlierVersion &earlier);
/// The version that the venv can go back to, if any.
[[nodiscard]] std::optional<EarlierVersion> earlierVersionOf(const Host &host, const Venv &venv);

} // namespace tandem
