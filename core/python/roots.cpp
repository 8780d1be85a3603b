#include "core/python/roots.h"

#include "core/base/stored_json.h"
#include "core/base/win_path.h"
#include "core/host/host.h"
#include "core/plan/journal.h"

#include <QDir>

namespace tandem {
namespace {

constexpr int rootsVersion = 1;

QString rootsFileOf(const Host &host) {
    return QDir::toNativeSeparators(host.dataFolder() + "/roots.json");
}

Result<QStringList> notedRoots(const Host &host) {
    return readStoredFile<QStringList>(rootsFileOf(host), rootsVersion,
                                       [](const Json &json) { return json.at("roots").get<QStringList>(); });
}

void addRoot(QStringList &roots, const QString &root) {
    if (winpath::hasDrive(root) &&
        std::ranges::none_of(roots, [&](const QString &one) { return winpath::same(one, root); }))
        roots += root;
}

// A rewire points HIP_PATH into the venv and writes a file there. The helper's scripts lie in the root by default.
QString rootIn(const Change &change) {
    QString path;
    if (const auto *file = std::get_if<FileChange>(&change)) {
        if (winpath::fileName(file->path) == u"activate-dgpu.ps1")
            return winpath::parent(file->path);
        path = file->path;
    } else if (const auto *variable = std::get_if<VariableChange>(&change); variable && variable->name == u"HIP_PATH") {
        path = variable->after.value_or(StoredValue{}).text;
    }
    return path.left(std::max<qsizetype>(path.lastIndexOf(u"\\.venv\\"), 0));
}

} // namespace

Result<QStringList> usedRoots(const Host &host, const QString &present) {
    const Result<QStringList> noted = notedRoots(host);
    const Result<Journal> journal = noted ? Journal::open(host) : noted.error();
    if (!journal)
        return journal.error();
    QStringList roots{present};
    for (const QString &root : *noted)
        addRoot(roots, root);
    for (const JournalEntry &entry : journal->entries()) {
        for (const Change &change :
             entry.step == u"rewire" || entry.step == u"helper" ? entry.changes : QList<Change>())
            addRoot(roots, rootIn(change));
    }
    return roots;
}

Result<> noteRoot(Host &host, const QString &root) {
    const Result<QStringList> noted = notedRoots(host);
    if (!noted)
        return noted.error();
    QStringList roots = *noted;
    addRoot(roots, root);
    const Json json{{"version", rootsVersion}, {"roots", roots}};
    return roots == *noted ? Result<>() : host.writeFile(rootsFileOf(host), dumpJson(json, 2), false);
}

} // namespace tandem
