#include "core/python/tools.h"

#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/fetch/archive.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/gpu/catalogue.h"
#include "core/host/files.h"
#include "core/host/native.h"
#include "core/python/findings.h"
#include "core/python/project_page.h"
#include "core/python/python.h"
#include "core/python/version.h"

#include <QDirIterator>

namespace tandem {
namespace {

QString versionForHere(const RemoteFile &file) {
    return versionOfFile(file.name, native::platform().wheelTag);
}

std::optional<RemoteFile> newestPipOn(const Host &host, const QString &index, const Task &task) {
    const Result<QList<RemoteFile>> files = listPackage(host, index, "pip", task);
    std::optional<RemoteFile> newest;
    for (const RemoteFile &file : files ? *files : QList<RemoteFile>()) {
        const QString version = file.name.endsWith(".whl") ? versionForHere(file) : QString();
        if (!version.isEmpty() && !isPreRelease(version) &&
            (!newest || isOlderVersion(versionForHere(*newest), version)))
            newest = file;
    }
    return newest;
}

} // namespace

Result<QString> findPipWheel(const Host &host, const Venv &venv, const Release &release, const Task &task) {
    const ProcessResult own =
        host.run(venvCommand(host, venv, "python", isolated({"-B", "-c", *readTextFile(":/python/find_pip.py")})),
                 task.silent());
    if (own.succeeded() && own.lastLine().endsWith(".whl"))
        return own.lastLine();
    const QString cache = cacheFolderOf(host, release.index);
    for (const QString &index :
         release.isOffline ? QStringList{fileUrl(cache)} : QStringList{release.index, catalogue().tritonIndex}) {
        if (const std::optional<RemoteFile> wheel = newestPipOn(host, index, task)) {
            const Result<> fetched = download(host, {*wheel}, cache, task.silent());
            return fetched ? Result<QString>(cache + u'/' + wheel->name) : fetched.error();
        }
    }
    return task.isCancelled() ? Finding::cancelled() : failure(own, kinds::pipMissing, {venv.folder});
}

Result<QString> unpackRocmSource(const Host &host, const Release &release, const Task &task) {
    Result<QList<RemoteFile>> files = listPackage(host, release.index, "rocm", task, [&](const RemoteFile &file) {
        return isSameVersion(versionForHere(file), release.version);
    });
    if (!files)
        return files.error();
    if (files->isEmpty() ||
        std::ranges::any_of(*files, [](const RemoteFile &file) { return file.name.endsWith(".whl"); }))
        return QString();
    const QString folder = cacheFolder(host) + "/source";
    Result<> done = removeTree(folder, task);
    done = done ? download(host, {files->first()}, folder, task.silent()) : done;
    done = done ? unpackArchive(folder + u'/' + files->first().name, folder, task) : done;
    if (!done)
        return done.error();
    return folder + u'/' + QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0);
}

bool lacksPythonHeaders(const Host &host, const Venv &venv) {
    return venv.isEmbedded && !QFileInfo::exists(host.nativePath(winpath::join(venv.folder, R"(include\Python.h)")));
}

bool canAddPythonHeaders(const QVersionNumber &python) {
    return QVersionNumber(python.majorVersion(), python.minorVersion()).isPrefixOf(catalogue().privatePythonVersion);
}

Result<> stagePythonHeaders(Host &host, const QString &nativeRoot, const QString &site, const Task &task) {
    const RemoteFile archive = host.nativeFile(catalogue().privatePython);
    const QString unpacked = nativeRoot + "-python";
    Result<> done = download(host, {archive}, cacheFolder(host), task);
    done = done ? unpackArchive(cacheFolder(host) + u'/' + archive.name, unpacked, task) : done;
    const QDir records(nativeRoot + u'/' + site);
    QString record;
    for (const char *name : {"/include", "/libs"}) {
        done = done ? host.movePath(unpacked + "/python" + name, nativeRoot + name) : done;
        for (QDirIterator files(nativeRoot + name, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            record += records.relativeFilePath(files.next()) + ",,\n";
    }
    const QString version = catalogue().privatePythonVersion.toString();
    const QString info = "tandem_python_headers-" + version + ".dist-info/";
    const QString metadata = "Metadata-Version: 2.1\nName: tandem-python-headers\nVersion: " + version + u'\n';
    done = done ? host.writeFile(records.filePath(info + "METADATA"), metadata.toUtf8(), false) : done;
    record += info + "METADATA,,\n" + info + "RECORD,,\n";
    return done ? host.writeFile(records.filePath(info + "RECORD"), record.toUtf8(), false) : done;
}

} // namespace tandem
