#include "core/sandbox/winget_stand_in.h"

#include "core/gpu/catalogue.h"
#include "core/sandbox/archives.h"
#include "core/sandbox/profile.h"

#include <QFileInfo>

namespace tandem::sandbox {
namespace {

Json installedBy(const QString &id) {
    const Json usual = withDefaults({{"gpus", Json::array()}});
    if (id == catalogue().prerequisites.value("vc-runtime").wingetId)
        return {{"vcRuntime", usual.at("vcRuntime")}};
    if (id == catalogue().prerequisites.value("build-tools").wingetId)
        return {{"msvc", usual.at("msvc")}, {"windowsSdk", usual.at("windowsSdk")}};
    return {{"ollama", Json::object()}};
}

} // namespace

ProcessResult runWingetStandIn(const Command &command, const QString &nativeProfile, const Task &task) {
    const QString id = command.arguments.value(command.arguments.indexOf("--id") + 1);
    const Result<ProcessResult> result = readJsonFile(nativeProfile, [&](Json pc) -> Result<ProcessResult> {
        if (parseProfile(pc).faults.contains("winget-missing"))
            return ProcessResult{.end = ProcessResult::End::NotStarted};
        if (pc.contains("wingetStatus"))
            return ProcessResult{.end = ProcessResult::End::Exited,
                                 .exitCode = static_cast<int>(pc.at("wingetStatus").get<qint64>())};
        pc.merge_patch(installedBy(id));
        const QFileInfo file(nativeProfile);
        if (const Result<> written = unpack({{file.fileName(), dumpJson(pc, 2)}}, file.path()); !written)
            return written.error();
        task.print("Simulated: " + id + " is now on the pretend PC.");
        return ProcessResult{.end = ProcessResult::End::Exited};
    });
    return result ? *result
                  : ProcessResult{.end = ProcessResult::End::Exited, .exitCode = 1, .tail = {result.error().message()}};
}

} // namespace tandem::sandbox
