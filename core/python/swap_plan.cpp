#include "core/python/swap_plan.h"

#include "core/host/files.h"
#include "core/host/native.h"
#include "core/python/records.h"
#include "core/python/venv.h"

#include <QDir>
#include <QSet>

namespace tandem {
namespace {

QString parentOf(const QString &path) {
    return path.left(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

QString below(const QString &folder, const QString &name) {
    return folder.isEmpty() ? name : folder + u'/' + name;
}

QStringList recordFoldersOf(const PackageTree &tree) {
    return QDir(tree.root + u'/' + tree.site).entryList({"*.dist-info", "*.egg-info"}, QDir::Dirs | QDir::Files);
}

// An egg-info's name goes on after the version.
QString ownerOf(const QString &recordFolder) {
    return recordFolder.endsWith(".dist-info") ? packageOfRecord(recordFolder)
                                               : normalisedName(recordFolder.chopped(9).section(u'-', 0, 0));
}

/// The files of some packages. Letter case does not count, as on Windows.
class OwnedPaths {
public:
    OwnedPaths(const PackageTree &tree, const QStringList &packages) {
        const QDir site(tree.root + u'/' + tree.site);
        for (const QString &info : recordFoldersOf(tree)) {
            if (!packages.contains(ownerOf(info)))
                continue;
            add(below(tree.site, info));
            for (const RecordedFile &file : recordOf(site, info).value_or(QList<RecordedFile>()))
                add(QDir::cleanPath(below(tree.site, file.path)));
            // Not every release lists what it unpacks there.
            if (ownerOf(info) == u"rocm-sdk-devel")
                add(below(tree.site, develFolder));
        }
    }

    void add(const QString &path) {
        const QString key = path.toLower();
        m_paths += key;
        for (QString folder = parentOf(key); !folder.isEmpty() && !m_folders.contains(folder);
             folder = parentOf(folder))
            m_folders += folder;
    }

    /// Python compiles a module when it first loads it, so no record need list the result.
    [[nodiscard]] bool has(const QString &path) const {
        const QString key = path.toLower();
        if (m_paths.contains(key))
            return true;
        const QString folder = parentOf(key);
        return folder.endsWith(cacheName) && m_paths.contains(folder.chopped(cacheName.size()) +
                                                              key.mid(folder.size() + 1).section(u'.', 0, 0) + ".py");
    }

    [[nodiscard]] bool hasBelow(const QString &folder) const {
        const QString key = folder.toLower();
        return m_folders.contains(key) || (key.endsWith(cacheName) && m_folders.contains(parentOf(key)));
    }

private:
    static inline const QString cacheName = QStringLiteral("__pycache__");
    QSet<QString> m_paths;
    QSet<QString> m_folders;
};

QStringList without(QStringList names, const QStringList &unwanted) {
    names.removeIf([&](const QString &name) { return unwanted.contains(name); });
    return names;
}

class SwapPlanner {
public:
    SwapPlanner(const PackageTree &venv, const PackageTree &incoming, const SwapRequest &request)
        : m_venv(venv), m_incoming(incoming), m_sparesOthers(request.sparesOthers), m_lateFolders(request.lateFolders),
          m_leaving(venv, request.leaving), m_staying(venv, without(venv.packages(), request.leaving)),
          m_withheld(incoming, request.withheld) {
        for (const QString &note : QDir(venv.root).entryList({"tandem-*.txt"}, QDir::Files))
            m_leaving.add(note);
    }

    SwapPlan plan() {
        takeOut({});
        for (const QString &path : std::as_const(m_plan.out))
            m_gone += path.toLower();
        bringIn({});
        return m_plan;
    }

private:
    // An empty venv has these too.
    [[nodiscard]] bool isFrame(const QString &folder) const {
        if (m_lateFolders.contains(folder.section(u'/', 0, 0), Qt::CaseInsensitive))
            return false;
        return (m_venv.site + u'/').startsWith(folder + u'/', Qt::CaseInsensitive) ||
               QStringList{native::platform().scriptsFolder, "include"}.contains(folder, Qt::CaseInsensitive);
    }

    /// Whether all that is in the folder goes.
    bool takeOut(const QString &folder) {
        bool allGo = true;
        for (const QFileInfo &entry : entriesOf(below(m_venv.root, folder))) {
            const QString path = below(folder, entry.fileName());
            const qsizetype before = m_plan.out.size();
            // Other packages list links in the unpacked compiler, which go with it.
            const bool holdsOthers = (isFrame(path) || m_staying.hasBelow(path)) && entry.fileName() != develFolder;
            bool goes = m_leaving.has(path) && !m_staying.has(path) && !holdsOthers;
            if (!goes && m_leaving.hasBelow(path) && entry.isDir())
                goes = takeOut(path) && !isFrame(path) && !isLink(entry);
            if (goes) {
                m_plan.out.resize(before);
                m_plan.out += path;
            }
            allGo &= goes;
        }
        return allGo;
    }

    void bringIn(const QString &folder, bool isNew = false) {
        for (const QFileInfo &entry : entriesOf(below(m_incoming.root, folder))) {
            const QString path = below(folder, entry.fileName());
            const QFileInfo present(below(m_venv.root, path));
            const bool isTaken = !isNew && !m_gone.contains(path.toLower()) && (present.exists() || isLink(present));
            if (m_withheld.has(path) || (isTaken && m_sparesOthers && m_staying.has(path) && !m_leaving.has(path)))
                continue;
            if (entry.isDir() && (isTaken ? present.isDir() : m_withheld.hasBelow(path))) {
                bringIn(path, !isTaken);
                continue;
            }
            if (isTaken) {
                m_plan.out.removeIf(
                    [&](const QString &one) { return one.startsWith(path + u'/', Qt::CaseInsensitive); });
                m_plan.out += path;
            }
            m_plan.in += path;
        }
    }

    const PackageTree &m_venv;
    const PackageTree &m_incoming;
    bool m_sparesOthers;
    QStringList m_lateFolders;
    OwnedPaths m_leaving;
    OwnedPaths m_staying;
    OwnedPaths m_withheld;
    QSet<QString> m_gone;
    SwapPlan m_plan;
};

} // namespace

QStringList PackageTree::packages() const {
    QStringList names;
    for (const QString &info : recordFoldersOf(*this))
        names += ownerOf(info);
    return names;
}

SwapPlan planSwap(const PackageTree &venv, const PackageTree &incoming, const SwapRequest &request) {
    return SwapPlanner(venv, incoming, request).plan();
}

} // namespace tandem
