#pragma once

#include <QMap>
#include <QRegularExpression>
#include <QStringList>

/// What resources/apps.json says. docs/reference/apps.md explains its members.
namespace tandem::apps {

/// Its paths start at the app's folder.
struct Kind {
    QString id;
    QString name;        ///< Empty takes the folder's.
    QStringList markers; ///< A folder that has them all is of this kind. None for a kind that only a record names.
    QStringList pythons;
    QStringList zludaMarkers;
    QStringList programs; ///< Where its launcher may be, with %VARIABLES%.
    QStringList scripts;
    bool needsScript = false; ///< Its Python alone does not start it.
    QStringList settings;     ///< Batch files that hold the user's flags, where those are not its scripts.
    QString folder;           ///< Where its Python is started.
    QStringList arguments;
    QStringList usualFlags; ///< For an app whose own files give none.
    QStringList rocmFlags;
    QStringList zludaFlags;
    QStringList gpuFlags;            ///< Those that choose a device.
    QStringList maskFlags;           ///< Those of them that take a GPU's number.
    QStringList plainAttentionFlags; ///< Those with which it does without fused attention.
    QStringList fusedAttentionFlags; ///< Those with which it takes it on any GPU.
    QStringList fusedAttentionArchs; ///< Where it takes it by itself; empty for everywhere.
    bool prefersCard = false;
    QString endpoint;
    QStringList path;                       ///< Folders that its scripts put on Path.
    QMap<QString, QString> ownVariables;    ///< What its code sets before it loads PyTorch, unless it is set.
    QMap<QString, QString> forcedVariables; ///< And what it sets in any case.
    QString miopenSwitch;                   ///< On RDNA 3 and later it turns MIOpen off, unless this variable is 1.
};

struct KindTable {
    QList<Kind> kinds;
    QList<Kind> others; ///< Apps with an engine of their own, which are only listed.
    QStringList places;
    QRegularExpression promisingFolders;
    QString comfyUiLink; ///< The download of its build for AMD.

    /// The kind of any folder with a Python for an id that it lacks.
    [[nodiscard]] const Kind &byId(const QString &id) const;
};

[[nodiscard]] const KindTable &kindTable();

} // namespace tandem::apps
