#include "core/python/users_files.h"

#include "core/host/files.h"
#include "core/python/records.h"
#include "core/python/venv.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace tandem {
namespace {

/// Takes a path below the folder, in lower case and with forward slashes. For a folder, true speaks for all in it.
using IsInstalled = std::function<bool(const QString &)>;

IsInstalled installedInVenv(const Host &host, const QString &folder) {
    const Venv venv = readVenv(host, folder);
    const QDir top(host.nativePath(folder));
    const QDir site(host.nativePath(venv.sitePackages));
    const QString prefix = top.relativeFilePath(site.path()) + u'/';
    QSet<QString> recorded;
    bool listsDevel = false;
    for (const QString &info : site.entryList({"*.dist-info"}, QDir::Dirs)) {
        for (const RecordedFile &file : recordOf(site, info).value_or(QList<RecordedFile>())) {
            recorded += QDir::cleanPath(prefix + file.path).toLower();
            listsDevel |= file.path.startsWith(develFolder + u'/') && packageOfRecord(info) == u"rocm-sdk-devel";
        }
    }
    if (!listsDevel)
        recorded += (prefix + develFolder).toLower();
    // A pip that was cut off has not listed what it wrote.
    const QString halfMade = venv.unfinished.isEmpty() ? "" : R"(|site-packages/(_?rocm|(func)?torch|triton)[^/]*$)";
    const QRegularExpression unlisted(
        R"(^(pyvenv\.cfg|\.gitignore|\.tandem|made-without-python|tandem-[a-z-]+\.txt|commands)$|)"
        R"(^(scripts|bin)/(pythonw?[\d.]*(_d)?|(de)?activate|rocm-sdk)(\.(exe|bat|ps1|csh|fish))?$|)"
        R"((^|/)__pycache__$|/\.devel_reconcile\.lock$|)"
        R"(site-packages/(~[^/]*|[^/]*\.(dist|egg)-info)$)" +
        halfMade);
    return [recorded, unlisted](const QString &path) { return recorded.contains(path) || path.contains(unlisted); };
}

bool isInstalledInPython(const QString &path) {
    static const QRegularExpression own(
        R"(^(dlls|lib|libs|include|scripts|tcl|bin|share|unpacking|license\.txt|stands-for-python|)"
        R"((pythonw?[\d.]*|vcruntime[\d_]*)(\.(exe|dll|pdb))?)$)");
    return path.contains(own);
}

void sortInto(FolderContents &contents, const QString &folder, const QString &below, const IsInstalled &isInstalled,
              const Task &task) {
    for (const QFileInfo &entry : task.isCancelled() ? QFileInfoList() : entriesOf(folder)) {
        const QString path = below + entry.fileName().toLower();
        if (path == ownFolderMark)
            continue;
        // Removing a link loses nothing.
        if (isInstalled(path) || isLink(entry)) {
            contents.hasInstalled = true;
            if (path.endsWith(".dist-info") || path == u"pyvenv.cfg")
                contents.records += entry.filePath();
        } else if (entry.isDir()) {
            sortInto(contents, entry.filePath(), path + u'/', isInstalled, task);
        } else {
            contents.usersFiles += entry.filePath();
            contents.usersBytes += entry.size();
        }
    }
}

} // namespace

FolderContents sortContents(const Host &host, const QString &path, RemoveFolder::Kind kind, const Task &task) {
    if (kind == RemoveFolder::Kind::Cache)
        return {.hasInstalled = true};
    FolderContents contents;
    sortInto(contents, host.nativePath(path), {},
             kind == RemoveFolder::Kind::Venv ? installedInVenv(host, path) : IsInstalled(isInstalledInPython), task);
    contents.usersFiles.sort();
    return contents;
}

} // namespace tandem
