#include "core/ollama/ollama_host.h"

#include "core/base/win_path.h"
#include "core/host/desktop.h"
#include "core/host/host.h"
#include "core/host/process_family.h"
#include "core/ollama/findings.h"

#include <QDir>

#include <algorithm>

namespace tandem {
namespace {

using namespace std::chrono_literals;
using native::ProcessId;

// The tray gives its server five seconds.
constexpr auto timeToQuit = 8s;

QString trayOf(const QString &program) {
    return winpath::join(winpath::parent(program), "ollama app.exe");
}

} // namespace

std::unique_ptr<OllamaHost> ollamaOf(const Host &host) {
    const auto *standIn = dynamic_cast<const OllamaProvider *>(&host);
    return standIn ? standIn->ollama() : std::make_unique<OllamaHost>(host);
}

QString OllamaHost::installFolder() const {
    return native::installFolderOf("{44E83376-CE68-45EB-8FC1-393500EB558C}_is1");
}

bool OllamaHost::isProgram(const QString &program) const {
    return QFileInfo(host().nativePath(program)).isFile();
}

http::Response OllamaHost::send(const http::Request &request, const Task &task) const {
    return http::send(request, task);
}

std::unique_ptr<QIODevice> OllamaHost::openTrayLog() const {
    const QString local = host().builtInVariables().value("LOCALAPPDATA");
    return local.isEmpty() ? nullptr : openLog(host().nativePath(winpath::join(local, "Ollama\\server.log")));
}

QList<ProcessMemory> OllamaHost::runnerMemory(const QString &program) const {
    QList<ProcessMemory> held = parseProcessCounters(native::processGpuMemory());
    const QList<native::RunningProcess> all =
        held.isEmpty() ? QList<native::RunningProcess>() : native::listProcesses();
    held.removeIf([&](const ProcessMemory &memory) {
        return std::ranges::none_of(all, [&](const native::RunningProcess &one) {
            return one.process.id == memory.process && winpath::isWithin(one.program, winpath::parent(program));
        });
    });
    return held;
}

bool OllamaHost::hasTray(const QString &program) const {
    return !native::findProcesses(trayOf(program)).isEmpty();
}

Result<OllamaHost::Stop> OllamaHost::stopTray(const QString &program) {
    const QString folder = winpath::parent(program);
    const QList<ProcessId> trays = native::findProcesses(trayOf(program));
    // A tray opens browsers too, and those stay.
    const QList<ProcessId> family = withDescendants(trays, folder);
    // The tray's own Quit menu does the same.
    for (const ProcessId &tray : trays)
        native::closeWindows(tray, "OllamaClass");
    const bool hasQuit = waitForEnd(trays, timeToQuit);
    // The tray goes first, or it would start its server again. Even one that quit may have left a runner.
    if (!endAll(withDescendants(family, folder)))
        return Finding::fail(kinds::ollamaNotStopped);
    return hasQuit ? Stop::Quit : Stop::Ended;
}

Result<> OllamaHost::startTray(const QString &program) {
    const Result<QProcessEnvironment> environment = native::freshEnvironment();
    if (!environment)
        return environment.error();
    // Hidden without --fast-startup, it would install a pending update.
    const Result<ProcessId> tray = native::startDetached(
        {.program = host().nativePath(trayOf(program)), .arguments = {"--hide", "--fast-startup"}}, *environment, {});
    return tray ? Result<>() : tray.error();
}

} // namespace tandem
