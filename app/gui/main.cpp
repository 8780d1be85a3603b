#include "app/gui/look/look.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/options.h"
#include "core/apps/start.h"
#include "core/base/advice.h"
#include "core/base/language.h"
#include "core/base/log.h"
#include "core/host/console.h"
#include "core/machine/preferences.h"
#include "core/sandbox/sandbox.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QOperatingSystemVersion>
#include <QTemporaryDir>

namespace tandem {
namespace {

constexpr int failed = 1;
constexpr int badUsage = 2;

/// Why there is no wizard.
struct Refusal {
    QString words;
    int status = badUsage;
};

/// Says something instead of opening the wizard, and gives back `status`. It needs no display.
int say(const QString &text, int status, int argc, char **argv) {
    console::write(status == 0 ? console::Stream::Output : console::Stream::Errors, text + u'\n');
    // A Windows program without a console would otherwise say it to nobody.
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        const QApplication application(argc, argv);
        if (QApplication::platformName() == u"windows") {
            useLanguage(currentLanguage());
            look::apply();
            QMessageBox box(status == 0 ? QMessageBox::Information : QMessageBox::Warning, "Tandem", text);
            box.setTextFormat(Qt::PlainText);
            box.show();
            QApplication::exec();
        }
    }
    return status;
}

QString wordsOf(const Finding &finding) {
    QStringList lines{finding.message(), finding.advice(), finding.evidence};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

// No window is open, so nothing waits for this.
std::variant<int, Refusal> startPinnedApp(const Host &host, const QString &id) {
    const Result<Settings> settings = loadSettings(host);
    const Findings findings = settings ? apps::startApp(host, *settings, id, {}, {}) : Findings{settings.error()};
    if (findings.first().status == Status::Pass)
        return 0;
    logLine(wordsOf(findings.first()));
    return Refusal{wordsOf(findings.first()), outcomeOf(findings) == Outcome::Done ? 0 : failed};
}

/// A demo's PC is first made in `sandbox`.
Result<std::unique_ptr<Host>> openHost(const Options &options, const QString &sandbox) {
    const QString programFolder = QCoreApplication::applicationDirPath();
    if (!options.demoProfile && !options.sandbox)
        return realHost(programFolder);
    if (options.demoProfile) {
        if (const Result<> created = createSandbox(sandbox, *options.demoProfile, programFolder); !created)
            return created.error();
    }
    aimAdviceAt(console::typedWord(QDir::toNativeSeparators(QDir(sandbox).absolutePath())));
    return openSandbox(sandbox, programFolder);
}

/// Gives the exit status, unless there is no window.
std::variant<int, Refusal> runWizard(const Options &options, int argc, char **argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("Tandem"));
    QApplication::setApplicationVersion(QStringLiteral(TANDEM_VERSION));
    useLanguage(chooseLanguage(options.language, {}));

    std::optional<QTemporaryDir> demoFolder;
    if (options.demoProfile && !demoFolder.emplace().isValid())
        return Refusal{Options::tr("Tandem could not make a temporary folder: %1").arg(demoFolder->errorString())};
    const QString sandbox = demoFolder ? demoFolder->path() : options.sandbox.value_or(QString());
    const Result<std::unique_ptr<Host>> host = openHost(options, sandbox);
    if (!host)
        return Refusal{wordsOf(host.error())};

    const Preferences preferences = loadPreferences(**host);
    if (const QString language = chooseLanguage(options.language, preferences); language != currentLanguage())
        useLanguage(language);
    look::apply(preferences.theme);
    openLog((*host)->dataFolder());
    const auto logCloser = qScopeGuard(closeLog);
    if (!options.appToStart.isEmpty())
        return startPinnedApp(**host, options.appToStart);
    MainWindow window(**host, {options.firstStep, options.rollBack, options.diagnose});
    window.show();
    return QApplication::exec();
}

Options readOptions(int argc, char **argv) {
    // Only an application object gets the arguments in Unicode on Windows, and this kind needs no display.
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    Options options = Options::parse(arguments);
    if (options.error.isEmpty() && options.answer.isEmpty())
        return options;
    const std::unique_ptr<Host> host = realHost(QCoreApplication::applicationDirPath());
    useLanguage(chooseLanguage(Options::languageIn(arguments), loadPreferences(*host)));
    options = Options::parse(arguments);
    if (!options.error.isEmpty())
        options.error += u'\n' + Options::tr("Run tandem --help to see the options.");
    return options;
}

} // namespace
} // namespace tandem

int main(int argc, char **argv) {
    using namespace tandem;
    const Options options = readOptions(argc, argv);
    if (!options.error.isEmpty())
        return say(options.error, badUsage, argc, argv);
    if (!options.answer.isEmpty())
        return say(options.answer, 0, argc, argv);
    const std::variant<int, Refusal> ending = runWizard(options, argc, argv);
    if (const auto *refusal = std::get_if<Refusal>(&ending))
        return say(refusal->words, refusal->status, argc, argv);
    return std::get<int>(ending);
}
