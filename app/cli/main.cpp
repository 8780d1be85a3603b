#include "app/cli/commands.h"
#include "app/cli/findings.h"
#include "app/cli/help.h"
#include "app/cli/suggestion.h"
#include "core/base/language.h"
#include "core/base/log.h"
#include "core/host/console.h"
#include "core/host/findings.h"
#include "core/machine/preferences.h"
#include "core/plan/elevated.h"
#include "core/sandbox/findings.h"
#include "core/sandbox/sandbox.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace tandem::cli {
namespace {

Finding withSuggestion(const Finding &error, const QString &profile) {
    const QString meant = error.is(kinds::profileUnknown) ? closest(profile, profileNames()) : QString();
    return meant.isEmpty() ? error
                           : Finding::fail(kinds::profileUnknownMistyped, {profile, profileNames().join(", "), meant});
}

int createSandboxCommand(const Arguments &arguments, Output &output, const std::stop_token &stop) {
    const QString folder = arguments.operands.last();
    const QString profile = arguments.has("profile") ? arguments.value("profile") : defaultProfile;
    inviteInput(output, profile);
    if (const Result<> created = createSandbox(folder, profile, QCoreApplication::applicationDirPath()); !created) {
        if (stop.stop_requested())
            return show(output, {Finding::cancelled()});
        const int status = refuse(output, withSuggestion(created.error(), profile));
        return created.error().is(kinds::writeFailed) ? Failed : status;
    }
    output.markSimulated(false);
    output.findings({Finding::pass(kinds::sandboxCreated, {folder}, profile)});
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

int helpCommand(const QString &topic, Output &output) {
    const HelpLook look{output.columns(), [&](const QString &text) { return output.strong(text); }};
    const std::optional<Verb> verb = findVerb(topic);
    output.line(verb && !verb->purpose.isEmpty() ? verbHelp(*verb, look) : overviewHelp(look));
    if (!verb && !topic.isEmpty() && topic != u"help") {
        Finding unknown = unknownCommand(topic);
        unknown.status = Status::Warn;
        output.line({});
        output.findings({unknown});
    }
    return Done;
}

int dispatch(const QStringList &words, Output &output) {
    const Arguments seen = preparse(words);
    if (seen.command == u"elevated") {
        if (const Result<Arguments> arguments = parseArguments(words); arguments && arguments->command == seen.command)
            return elevatedCommand(*arguments);
    }
    const std::stop_token stop = console::watchForInterrupt();

    // The PC comes first, because it remembers the language in which to give help or refuse the rest.
    const QString programs = QCoreApplication::applicationDirPath();
    const Result<std::unique_ptr<Host>> opened =
        seen.has("sandbox") ? openSandbox(seen.value("sandbox"), programs) : realHost(programs);
    const bool remembers = opened && seen.command != u"elevated";
    useLanguage(chooseLanguage(seen.value("lang"), remembers ? loadPreferences(**opened) : Preferences()));

    const Result<Arguments> arguments = parseArguments(words);
    if (!arguments)
        return refuse(output, arguments.error());
    output.setVerbosity(arguments->has("quiet")     ? Output::Verbosity::Quiet
                        : arguments->has("verbose") ? Output::Verbosity::Verbose
                                                    : Output::Verbosity::Usual);
    output.setWillAsk(!arguments->has("yes") || arguments->has("dry-run"));
    const QString &command = arguments->command;
    if (command == u"help" || command == u"version")
        output.set("version", TANDEM_VERSION);
    if (command == u"help")
        return helpCommand(arguments->operands.first(), output);
    if (command == u"version") {
        output.line("Tandem " TANDEM_VERSION);
        return Done;
    }
    if (command == u"sandbox")
        return createSandboxCommand(*arguments, output, stop);
    if (!opened)
        return refuse(output, opened.error());
    Host &host = **opened;
    if (command == u"run" || command == u"locate")
        output.useErrorStream();
    if (host.isSimulated())
        output.markSimulated(command != u"locate" && (command != u"report" || arguments->has("out")));
    Output::adviseFor(arguments->value("sandbox"));
    if (command != u"report")
        output.findings(checkPreferences(host));
    openLog(host.dataFolder());
    logLine("tandem-cli " TANDEM_VERSION ": " + command);
    return runCommand(*arguments, host, output, stop);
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
