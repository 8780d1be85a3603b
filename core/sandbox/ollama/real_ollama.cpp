#include "core/sandbox/ollama/real_ollama.h"

#include "core/base/win_path.h"
#include "core/host/findings.h"
#include "core/host/host.h"
#include "core/ollama/findings.h"
#include "core/ollama/variables.h"
#include "core/sandbox/findings.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace tandem::sandbox {
namespace {

using native::ProcessId;

class RealOllama : public OllamaHost {
public:
    RealOllama(const Host &pc, QString folder, QString program)
        : OllamaHost(pc), m_folder(std::move(folder)), m_program(std::move(program)) {}

    QString installFolder() const override { return {}; }
    bool isProgram(const QString &program) const override { return winpath::same(program, m_program); }
    bool mayStartPrograms() const override { return true; }
    QList<ProcessMemory> runnerMemory(const QString &) const override { return {}; }
    bool hasTray(const QString &) const override { return isAlive(tray()); }

    http::Response send(const http::Request &request, const Task &task) const override {
        return isOwnAddress(stored()) ? OllamaHost::send(request, task)
                                      : http::Response{.end = http::Response::End::NotConnected};
    }

    std::unique_ptr<QIODevice> openTrayLog() const override { return openLog(m_folder + "/server.log"); }

    Result<Stop> stopTray(const QString &) override {
        return stopServer(tray()) ? Result(Stop::Quit) : Finding::fail(kinds::ollamaNotStopped);
    }

    Result<> startTray(const QString &) override {
        const Result<ProcessId> server = serve({}, m_folder + "/server.log");
        if (!server)
            return server.error();
        QSaveFile file(m_folder + "/tray.txt");
        if (file.open(QIODevice::WriteOnly) &&
            file.write(QByteArray::number(server->id) + ' ' + QByteArray::number(server->started)) > 0 && file.commit())
            return {};
        std::ignore = stopServer(*server);
        return Finding::fail(kinds::writeFailed, {file.fileName(), file.errorString()});
    }

    Result<ProcessId> startServer(const ServerCommand &command) override {
        return serve(command.variables, serverLogFile(command.port));
    }

private:
    static bool isOwnAddress(const ShellEnvironment &variables) {
        const ollama::Address address = ollama::Address::parse(variables.value(ollama::hostName));
        return address.isLoopback() && !address.bindsEverything && address.port != ollama::Address::parse({}).port;
    }

    [[nodiscard]] ShellEnvironment stored() const {
        const Result<StoredEnvironment> environment = host().readEnvironment();
        return environment ? environment->newShell() : ShellEnvironment();
    }

    [[nodiscard]] ProcessId tray() const {
        QFile file(m_folder + "/tray.txt");
        const QByteArrayList numbers = file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList();
        return {numbers.value(0).toLongLong(), numbers.value(1).toLongLong()};
    }

    // A profile may come from a stranger, so it names neither the program nor any variable that could load code.
    Result<ProcessId> serve(const ShellEnvironment &over, const QString &log) const {
        ShellEnvironment variables = stored();
        variables.insert(over);
        const QString program = qEnvironmentVariable("TANDEM_OLLAMA", QStandardPaths::findExecutable("ollama"));
        if (!isOwnAddress(variables) || !QFileInfo(program).isExecutable())
            return Finding::fail(kinds::sandboxRealOllama);
        QProcessEnvironment environment = host().childEnvironment();
        for (const QString &name : environment.keys()) {
            if (name.startsWith("OLLAMA_"))
                environment.remove(name);
        }
        const QStringList others{ollama::hostName, "OLLAMA_KEEP_ALIVE", "OLLAMA_LOAD_TIMEOUT", "OLLAMA_NOPRUNE",
                                 "OLLAMA_NUM_PARALLEL"};
        for (const QString &name : ollama::managedNames + others) {
            if (!variables.value(name).isEmpty())
                environment.insert(name, variables.value(name));
        }
        QDir().mkpath(m_folder);
        QDir().mkpath(host().dataFolder());
        return native::startDetached({.program = program,
                                      .arguments = {"serve"},
                                      .variables = {{"HOME", m_folder},
                                                    {"USERPROFILE", m_folder},
                                                    {ollama::modelsName, m_folder + "/models"},
                                                    {"OLLAMA_NO_CLOUD", QStringLiteral("1")}}},
                                     environment, log);
    }

    QString m_folder;
    QString m_program;
};

} // namespace

std::unique_ptr<OllamaHost> realOllama(const Host &host, const QString &nativeFolder, const QString &program) {
    return std::make_unique<RealOllama>(host, nativeFolder, program);
}

bool isRealOllama(const OllamaHost &system) {
    return dynamic_cast<const RealOllama *>(&system) != nullptr;
}

} // namespace tandem::sandbox
