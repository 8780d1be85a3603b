#include "core/update/notes.h"

#include "core/base/stored_json.h"
#include "core/host/host.h"
#include "core/python/version.h"

#include <QDir>

#include <mutex>

namespace tandem {
namespace {

constexpr int notesVersion = 1;

QString notesFileOf(const Host &host) {
    return QDir::toNativeSeparators(host.dataFolder() + "/updates.json");
}

} // namespace

QString UpdateNotes::offerOver(const QString &installed) const {
    return !installed.isEmpty() && isOlderVersion(installed, offered) && !failed.contains(offered) ? offered
                                                                                                   : QString();
}

Result<UpdateNotes> readUpdateNotes(const Host &host) {
    return readStoredFile<UpdateNotes>(notesFileOf(host), notesVersion, [](const Json &json) {
        return UpdateNotes{json.value("asksDaily", true), QDateTime::fromString(textOf(json, "lastAsked"), Qt::ISODate),
                           textOf(json, "offered"), json.value("failed", QStringList())};
    });
}

Result<> editUpdateNotes(Host &host, const std::function<void(UpdateNotes &)> &edit) {
    // The daily question has a thread of its own.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    Result<UpdateNotes> notes = readUpdateNotes(host);
    if (!notes)
        return notes.error();
    edit(*notes);
    const Json json{{"version", notesVersion},
                    {"asksDaily", notes->asksDaily},
                    {"lastAsked", textOrNull(notes->lastAsked.toUTC().toString(Qt::ISODate))},
                    {"offered", textOrNull(notes->offered)},
                    {"failed", notes->failed}};
    return host.writeFile(notesFileOf(host), dumpJson(json, 2), false);
}

} // namespace tandem
