#include "app/cli/commands.h"
#include "core/base/log.h"
#include "core/host/console.h"
#include "core/host/sandbox/sandbox.h"
#include "core/plan/elevated.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QLocale>

namespace tandem::cli {
namespace {

int createSandboxCommand(const Arguments &arguments, Output &output) {
    const QString folder = arguments.operands.last();
    const QString profile = arguments.has("profile") ? arguments.value("profile") : defaultProfile;
    if (const Result<> created = createSandbox(folder, profile, QCoreApplication::applicationDirPath()); !created) {
        const int status = refuse(output, created.error());
        return created.error().id == u"write-failed" ? Failed : status;
    }
    output.markSimulated(false);
    output.findings({Finding::pass("sandbox-created", {folder}, profile)});
    return Done;
}

// It opens no log and no settings: they would be in some administrator's profile.
int elevatedCommand(const Arguments &arguments) {
    const Result<QByteArray> request = readFile(arguments.operands.first());
    const bool isIntact = request && arguments.operands.last().toLatin1() ==
                                         QCryptographicHash::hash(*request, QCryptographicHash::Sha256).toHex();
    if (!isIntact || arguments.has("sandbox"))
        return static_cast<int>(ElevatedStatus::Unreadable);
    return static_cast<int>(performElevated(*realHost(QCoreApplication::applicationDirPath()), *request));
}

int dispatch(const QStringList &words, Output &output) {
    const Result<Arguments> arguments = parseArguments(words);
    if (!arguments)
        return refuse(output, arguments.error());
    const QString &command = arguments->command;
    if (command == u"help" || command == u"version") {
        const QString text = command == u"help" ? helpText() : "Tandem " TANDEM_VERSION;
        output.set("version", TANDEM_VERSION);
        output.line(text);
        return Done;
    }
    if (arguments->has("lang"))
        QLocale::setDefault(QLocale(arguments->value("lang")));
    if (command == u"sandbox")
        return createSandboxCommand(*arguments, output);
    if (command == u"elevated")
        return elevatedCommand(*arguments);

    const QString programs = QCoreApplication::applicationDirPath();
    const Result<std::unique_ptr<Host>> opened =
        arguments->has("sandbox") ? openSandbox(arguments->value("sandbox"), programs) : realHost(programs);
    if (!opened)
        return refuse(output, opened.error());
    Host &host = **opened;
    if (command == u"run" || command == u"locate")
        output.useErrorStream();
    if (host.isSimulated())
        output.markSimulated(command != u"locate" && (command != u"report" || arguments->has("out")));
    openLog(host.dataFolder());
    logLine("tandem-cli " TANDEM_VERSION ": " + command);
    return runCommand(*arguments, host, output);
}

} // namespace
} // namespace tandem::cli

int main(int argc, char *argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    tandem::console::takeInputAsBytes();
    // Looked for by hand, so that even a command line that cannot be parsed gets its JSON.
    tandem::cli::Output output(words.mid(0, words.indexOf("--")).contains("--json"));
    const int status = tandem::cli::dispatch(words, output);
    output.finish();
    tandem::closeLog();
    return status;
}
