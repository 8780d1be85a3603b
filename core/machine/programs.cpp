#include "core/machine/programs.h"

#include "core/base/win_path.h"
#include "core/env/path_list.h"
#include "core/host/native.h"

#include <QDir>

namespace tandem {

QMap<QString, QString> programsIn(const QString &nativeFolder) {
    QMap<QString, QString> programs;
    const QDir folder(nativeFolder);
    // System lists the Microsoft Store's aliases, which look like broken links.
    const QStringList names = folder.entryList(QDir::Files | QDir::Hidden | QDir::System);
    // From the weakest claim to the strongest, which is the reverse of PATHEXT.
    for (const QLatin1String suffix :
         {QLatin1String(".cmd"), QLatin1String(".bat"), QLatin1String(".exe"), QLatin1String(".com")}) {
        for (const QString &name : names) {
            if (name.endsWith(suffix, Qt::CaseInsensitive))
                programs.insert(name.chopped(suffix.size()).toLower(), name);
        }
    }
    if (native::platform().programSuffix.isEmpty()) {
        for (const QString &name : folder.entryList(QDir::Files | QDir::Executable)) {
            if (!name.contains(u'.'))
                programs.insert(name.toLower(), name);
        }
    }
    return programs;
}

void listPathPrograms(const Host &host, const StoredEnvironment &environment, ProgramListing &programs) {
    for (const QString &folder : PathList(environment.newShell().value("PATH")).folders()) {
        // A relative entry depends on where the shell is, and a network one can take minutes to answer.
        const QString path = winpath::clean(folder);
        if (winpath::hasDrive(path) && !programs.contains(winpath::key(path)))
            programs.insert(winpath::key(path), programsIn(host.nativePath(path)));
    }
}

} // namespace tandem
